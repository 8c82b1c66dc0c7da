//! `review` and `review_backwards`, in every game.

mod exact;
mod open_boards;
mod sentences;
mod whole_games;

/// The budget that the manual starts with.
const NODES: u32 = 60_000;
