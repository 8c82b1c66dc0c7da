//! Judging a position.
//!
//! `threats` answers simple questions from the board alone. Every search runs on
//! `open_lines` instead, which keeps count of the lines that can still be completed
//! and knows the `near_wins` among them. On that stand:
//!
//! - `estimate`, which guesses at a position for alpha-beta.
//! - `forced_wins`, which proves wins that keep the opponent answering threats.
//! - `defence`, which finds the moves that do not lose to such a win.
//! - `solver`, which proves any outcome of a small board or an ending.
//!
//! `opponent` puts them together for `candidates`, and `analyze` for `analyze`.

mod analyze;
mod defence;
mod estimate;
mod forced_wins;
mod near_wins;
mod open_lines;
mod opponent;
mod solver;
mod threats;
