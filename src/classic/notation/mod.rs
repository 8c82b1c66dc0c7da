//! Boards and games as text.
//!
//! `write` writes both, and `read_game` reads a list of moves. `read_board` has a short
//! cut for the stored form, and hands any other text to `layout`.

mod read_board;
mod read_game;
mod write;

pub use read_board::ParseBoardError;
#[cfg(feature = "serde")]
pub(crate) use read_board::read_stored_text;
pub use read_game::ParseGameError;
