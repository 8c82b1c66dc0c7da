#![doc = include_str!("../README.md")]
#![no_std]
#![forbid(unsafe_code)]
#![warn(missing_docs, missing_debug_implementations, unnameable_types)]
#![warn(clippy::missing_errors_doc)]

// Geometry. Each group of modules imports only from itself and the groups before it.
mod line;
mod player;
mod square;
mod square_set;

// Rules.
mod board;
mod game;
mod outcome;
mod position;

// Notation and analysis.
mod grid_code;
mod index;
mod level;
mod notation;
mod solver;
mod symmetry;

// Integrations.
#[cfg(feature = "serde")]
mod serde_impls;
#[cfg(feature = "proptest")]
pub mod strategies;

pub use board::{Board, MoveError};
pub use game::Game;
pub use level::Level;
pub use line::Line;
pub use notation::{
    Location, ParseBoardError, ParseGameError, ParseLevelError, ParsePlayerError, ParseSquareError,
};
pub use outcome::Outcome;
pub use player::Player;
pub use position::PositionError;
pub use solver::Evaluation;
pub use square::{Square, SquareError};
pub use square_set::{SquareSet, Squares};
pub use symmetry::Symmetry;
