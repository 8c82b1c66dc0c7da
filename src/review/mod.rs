//! Judging a move. It stands on `Playable` alone, and knows no game and no search.
//!
//! `judge` compares a `study` of the positions before and after the move, each with its
//! proved `prospects`, and may look for a `way_out` among the other moves. Its
//! `judgement` may name a `mistake`. `backwards` does that along a game, and `sentence` puts
//! the result into words.

mod backwards;
mod judge;
mod judgement;
mod mistake;
mod prospects;
mod sentence;
mod study;
mod way_out;

pub(crate) use backwards::Backwards;
pub(crate) use judge::review;
pub use judgement::Review;
pub use mistake::Mistake;
