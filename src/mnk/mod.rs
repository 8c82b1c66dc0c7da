//! Larger boards, such as gomoku.
//!
//! The name comes from "m,n,k-game": the board is m cells wide and n high, and `k` or more marks
//! in a row win. A [`Shape`] holds these three numbers, which you choose at run time. A side may
//! have up to 19 cells. Gomoku is 15×15 with `k` = 5.
//!
//! A move is a [`Cell`], named as in a spreadsheet: `c2` is in the third column and the second row
//! from the top. [`Board`] and [`Game`] work as they do in the 3×3 game.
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
