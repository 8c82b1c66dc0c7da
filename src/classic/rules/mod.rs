mod board;
mod game;
mod move_error;
mod position;

pub use board::Board;
pub use game::Game;
pub use move_error::MoveError;
pub use position::PositionError;
