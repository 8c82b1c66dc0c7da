//! Ultimate tic-tac-toe, which is played on nine small 3×3 grids.
//!
//! Three in a row wins a small grid, and three won grids in a row win the game. Each move decides
//! where the opponent must play: a mark in the top left square of any grid sends them to the top
//! left grid. A grid that is won or full is closed, and a player who is sent to a closed grid may
//! play in any open one.
//!
//! A drawn grid counts for nobody, and the game is drawn when no grid is open. These are the rules
//! of OpenSpiel and of the `board-game` crate. If you prefer to give a drawn game to the player
//! with more grids, [`Board::won_grids`] shows how.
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
//! An ultimate [`Board`] can be made only by playing moves, because there is no quick way to check
//! that a given position can arise in a game. So to save or send a position, use its [`Game`].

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
