//! Boards, moves and games.
//!
//! - `board`: a position, and the move from one to the next. Start here.
//! - `move_error`: why a move is refused.
//! - `game`: a board with the moves that led to it.
//! - `playout`: playing to the end quickly, for tree search.

mod board;
mod game;
mod move_error;
mod playout;

pub use board::Board;
pub use game::Game;
pub use move_error::MoveError;
