//! Ultimate tic-tac-toe: nine small grids, and three won grids in a line win.
//!
//! The square played names the grid in which the opponent must play. A grid that
//! is won or full is closed, and a player sent to a closed grid may play in any
//! open one. A drawn grid counts for nobody, and the game is drawn when no grid
//! is open. These are the rules of OpenSpiel and of the `board-game` crate.
//!
//! ```
//! use tictactoe_core::Square::{Center, TopLeft};
//! use tictactoe_core::ultimate::{Board, Move};
//!
//! let board = Board::new().play(Move { grid: Center, square: TopLeft })?;
//! assert_eq!(board.playable_grids(), TopLeft.into());
//! assert_eq!(board.legal_moves().len(), 9);
//! # Ok::<(), tictactoe_core::ultimate::MoveError>(())
//! ```
//!
//! There is no quick way to check that a game reaches a position, so a [`Board`] comes
//! only from moves. Store and send a [`Game`].

// Four layers, each of which imports only from those before it.

// Where things are, and sets of them.
pub(crate) mod geometry;

// Boards, moves and games.
pub(crate) mod rules;

// Threats, opponents and proofs.
mod analysis;

// Boards and games as text.
mod notation;

// The shared traits, answered from those layers.
mod playable;

pub use geometry::{Move, MoveSet, Moves, ParseMoveError, RowColError};
pub use notation::ParseGameError;
pub use rules::{Board, Game, MoveError};
