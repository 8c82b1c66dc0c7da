mod board_error;
mod cut;
mod frame;
mod list;
mod read_board;
mod read_game;
mod style;
mod title;
mod write;

pub use board_error::ParseBoardError;
pub use read_game::ParseGameError;
