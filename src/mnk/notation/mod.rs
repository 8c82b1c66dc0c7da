mod read_board;
mod read_game;
mod write;

pub use read_board::ParseBoardError;
pub use read_game::ParseGameError;
