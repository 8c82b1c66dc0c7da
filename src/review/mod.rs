//! Judging a move. It stands on `Playable` alone, and knows no game and no search.
//!
//! `judge` compares a `study` of the positions before and after the move, each with its
//! proved `prospects`, and may look for a `way_out` among the other moves. `backwards`
//! does that along a game, and `sentence` puts the result into words.

mod backwards;
mod judge;
mod prospects;
mod sentence;
mod study;
mod verdict;
mod way_out;

pub(crate) use backwards::Backwards;
pub(crate) use judge::review;
pub use verdict::{Mistake, Review};
