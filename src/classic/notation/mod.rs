//! Reading and writing text.

mod board_error;
mod layout;
mod read_board;
mod read_game;
mod write;

pub use board_error::ParseBoardError;
pub use read_game::ParseGameError;
#[cfg(feature = "serde")]
pub(crate) use write::Text;
