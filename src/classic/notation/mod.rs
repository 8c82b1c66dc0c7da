//! Boards and games as text.
//!
//! `write` writes both, and `read_game` reads a list of moves. All the rest reads a
//! board. `read_board` has a short cut for the stored form, and takes any other text
//! through these steps, of which each can end in a `board_error`:
//!
//! 1. The `first=O` comes off the end, and `title` takes any heading off the top.
//! 2. `style` looks at the whole text to tell what separates its cells.
//! 3. `cut` cuts it into rows and cells, and keeps the `first_few` of each.
//! 4. `frame` deals with bars and separators at the sides of the rows.
//! 5. `read_board` checks the characters and the counts, and reads the marks.

mod board_error;
mod cut;
mod first_few;
mod frame;
mod read_board;
mod read_game;
mod style;
mod title;
mod write;

pub use board_error::ParseBoardError;
pub use read_game::ParseGameError;
