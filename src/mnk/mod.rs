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

// Geometry.
mod cell;
mod cell_set;
mod lines;
mod shape;

// Rules.
mod board;
mod game;
mod move_error;
mod position;

// Analysis.
mod opponent;
mod prospects;
mod solver;

// Notation.
mod read_board;
mod read_game;
mod write;

pub use board::Board;
pub use cell::{Cell, CellError, ParseCellError};
pub use cell_set::{CellSet, Cells};
pub use game::Game;
pub use move_error::MoveError;
pub use position::PositionError;
pub use read_board::ParseBoardError;
pub use read_game::ParseGameError;
pub use shape::{ParseShapeError, Shape, ShapeError};
