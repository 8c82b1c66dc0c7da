//! Boards and games as text: `write` writes both, and `read_game` reads a game back.

mod read_game;
mod write;

pub use read_game::ParseGameError;
