mod board;
mod from_cells;
mod game;
mod move_error;

pub use board::Board;
pub use from_cells::PositionError;
pub use game::Game;
pub use move_error::MoveError;
