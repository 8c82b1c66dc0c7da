//! `analyze` and `analyze_until`, in every game.

mod guesses;
mod last_block;
mod manual;
mod open_boards;
mod proofs;
mod until;
