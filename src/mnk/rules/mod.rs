//! Boards, moves and games.
//!
//! - `board`: a position, and the move from one to the next. Start here.
//! - `move_error`: why a move is refused.
//! - `from_cells`: which grids of marks a real game can reach.
//! - `game`: a start position and the moves played from it.
//! - `playout`: playing to the end quickly, for tree search.

mod board;
mod from_cells;
mod game;
mod move_error;
mod playout;

pub use board::Board;
pub use from_cells::PositionError;
pub use game::Game;
pub use move_error::MoveError;
