mod board;
mod game;
mod position;

pub use board::{Board, MoveError};
pub use game::Game;
pub use position::PositionError;
