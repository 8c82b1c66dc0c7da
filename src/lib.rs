// The README's examples use both features, so they run only with both.
#![cfg_attr(
    any(not(doctest), all(feature = "serde", feature = "proptest")),
    doc = include_str!("../README.md")
)]
//!
//! ## Where to go next
//!
//! - [`guide`]: recipes, the finer limits, and what version 1 promises.
//! - [`Game`] and [`Board`]: the 3×3 game. [`mnk`], [`ultimate`] and [`dynamic`] have the others.
//! - [`layout`]: the ways to write a board that you import.
//! - [`stored_forms`]: how values are saved, as text and with serde.
#![no_std]
#![cfg_attr(docsrs, feature(doc_cfg))]
#![forbid(unsafe_code)]
#![warn(missing_docs, missing_debug_implementations, unnameable_types)]
#![warn(clippy::missing_errors_doc)]
#![allow(
    clippy::test_attr_in_doctest,
    reason = "the README shows a whole test file, which .ci/readme runs"
)]

#[cfg(feature = "proptest")]
extern crate alloc;

// What every game shares. `playable`, `record` and `place_set` are the traits, `history`
// is the inside of every `Game`, and `search` serves the larger games.
mod analysis;
mod history;
mod level;
mod move_list;
mod outcome;
mod place_set;
mod playable;
mod player;
mod record;
mod review;
mod search;
mod set_operators;
mod symmetry;
mod text;
mod trim;

// The games.
mod classic;
pub mod mnk;
pub mod ultimate;

// Any of them, chosen at run time.
pub mod dynamic;

// Pages of the manual. `layout` is also the reader of boards.
pub mod guide;
pub mod layout;
pub mod stored_forms;

// The optional features.
#[cfg(feature = "serde")]
mod serde_impls;
#[cfg(feature = "proptest")]
pub mod strategies;

pub use analysis::Analysis;
pub use classic::analysis::Evaluation;
pub use classic::geometry::{Line, ParseSquareError, Square, SquareError, SquareSet, Squares};
pub use classic::notation::{ParseBoardError, ParseGameError};
pub use classic::rules::{Board, Game, MoveError, PositionError};
pub use level::{Level, ParseLevelError};
pub use outcome::Outcome;
pub use place_set::PlaceSet;
pub use playable::Playable;
pub use player::{ParsePlayerError, Player};
pub use record::Record;
pub use review::{Mistake, Review};
pub use symmetry::Symmetry;
pub use text::Location;
