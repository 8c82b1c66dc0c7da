//! Any of the three games, chosen at run time.
//!
//! A server with rooms, a database column or a binding needs one concrete type. These
//! give it, and add no rule of their own. In every [`Kind`] a move is a
//! [`Cell`](crate::mnk::Cell), and a [`Game`]'s text says which kind it is.
//!
//! To train or to search, use the game's own `Board`, whose moves are quicker.
//! `benches/README.md` says by how much.
//!
//! ```
//! use tictactoe_core::Playable;
//! use tictactoe_core::dynamic::{Game, MoveError};
//!
//! for kind in ["classic", "ultimate", "7x6 k=4"] {
//!     let cell = "b2".parse()?;
//!     let game = Game::new(kind.parse()?).play(cell)?;
//!     assert_eq!(game.to_string(), format!("{kind} b2"));
//!     assert!(game.play(cell).is_err());
//!
//!     let cell = "j1".parse()?;
//!     assert_eq!(game.play(cell), Err(MoveError::OffBoard { cell }));
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// Which game it is.
mod kind;

// A board of any kind, which passes each question on, and a game of such boards.
mod board;
mod cells;
mod game;
mod move_error;

// Games and puzzles as text.
mod puzzle;
mod read_game;
mod write;

pub use board::Board;
pub use game::Game;
pub use kind::{Kind, ParseKindError};
pub use move_error::MoveError;
pub use puzzle::PuzzleError;
pub use read_game::ParseGameError;
