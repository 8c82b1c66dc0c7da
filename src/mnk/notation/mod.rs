//! Boards and games as text.
//!
//! `write` writes both, and `read_game` reads a shape and its moves. A board's text
//! is read by `read_board`, in these steps:
//!
//! 1. The `first=O` and the `k=` come off its end.
//! 2. `rows` cuts the rest into rows of `symbols`, and takes off their `labels`.
//! 3. The marks are collected.
//! 4. `empty_cells` refuses borders and spaces that could be taken for cells. In one
//!    line, it first works out the `joint` between the rows.
//! 5. `lone_row` refuses one row that could be several.
//!
//! Any step can end in a `board_error`.

mod board_error;
mod empty_cells;
mod joint;
mod labels;
mod lone_row;
mod read_board;
mod read_game;
mod rows;
mod symbols;
mod write;

pub use board_error::ParseBoardError;
pub use read_game::ParseGameError;
pub(crate) use write::GameText;
