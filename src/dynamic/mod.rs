//! Any of the three games, chosen at run time.
//!
//! Use this module where one variable must hold whichever game a user picks, as in a server, a
//! database column or a binding to another language. A [`Kind`] names the game, and a [`Game`] or
//! [`Board`] plays it by that game's own rules.
//!
//! In every kind, a move is a [`Cell`](crate::mnk::Cell) such as `b2`. A saved game starts with its
//! kind, so `parse` can load it without being told. Most methods come from the traits
//! [`Playable`](crate::Playable) and [`Record`](crate::Record), so import those. The guide has
//! [a whole room for a server](crate::guide#a-room-on-a-server).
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
//!
//! To train an agent or to search a tree, use each game's own `Board`. A move on a
//! `dynamic::Board` takes about two to ten times as long.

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
