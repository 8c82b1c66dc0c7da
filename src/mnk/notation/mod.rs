//! Boards and games as text.
//!
//! `write` writes both, and `read_game` reads a shape and its moves, or has `read_position`
//! read a start position. `read_board` settles the shape, has `layout` read the cells, and
//! may end in a `board_error`.

mod board_error;
mod read_board;
mod read_game;
mod read_position;
mod write;

pub use board_error::ParseBoardError;
pub(crate) use read_board::read_cells_and_opener;
#[cfg(feature = "serde")]
pub(crate) use read_board::read_stored_text;
pub use read_game::ParseGameError;
pub(crate) use read_position::{read_position, read_rows, split_leading_position};
pub(crate) use write::GameText;
