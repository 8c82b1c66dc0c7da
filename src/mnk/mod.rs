//! Larger boards, such as gomoku: `k` or more in a row wins.
//!
//! The width, the height and `k` are chosen at run time, with sides of up to 19
//! cells. The rest works as in the 3×3 game.
//!
//! ```
//! use tictactoe_core::mnk::{Board, Cell, Shape};
//! use tictactoe_core::{Outcome, Player};
//!
//! let mut board = Board::new(Shape::new(4, 3, 3)?);
//! for text in ["b2", "a1", "c2", "a2", "d2"] {
//!     board = board.play(text.parse::<Cell>()?)?;
//! }
//! assert_eq!(board.to_string(), "O.../OXXX/.... k=3");
//! assert_eq!(board.outcome(), Some(Outcome::Win(Player::X)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// Four layers, each of which imports only from those before it.

// Where things are, and sets of them.
pub(crate) mod geometry;

// Boards, moves and games.
pub(crate) mod rules;

// Threats, opponents and proofs.
mod analysis;

// Boards and games as text.
pub(crate) mod notation;

// The shared traits, answered from those layers.
mod playable;

pub use geometry::{
    Cell, CellError, CellSet, Cells, ParseCellError, ParseShapeError, Shape, ShapeError,
};
pub use notation::{ParseBoardError, ParseGameError};
pub use rules::{Board, Game, MoveError, PositionError};
