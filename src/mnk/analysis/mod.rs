//! Judging a position.
//!
//! `threats` answers simple questions from the board alone. Every search runs on
//! `open_lines` instead, which keeps count of the lines that can still be completed
//! and knows the `near_wins` among them. On that stand:
//!
//! - `estimate`, which guesses at a position for alpha-beta.
//! - `prospect`, which tells the prover what shows at a glance.
//! - `forced_wins`, which has the prover try only threats, on a board of any size.
//! - `replies`, which finds the moves that do not lose to such a win.
//! - `solver`, which has the prover try every move of a small board or an ending.
//!
//! `opponent` puts them together for `candidates`, and `analyze` for `analyze`.

mod analyze;
mod estimate;
mod forced_wins;
mod near_wins;
mod open_lines;
mod opponent;
mod prospect;
mod replies;
mod solver;
mod threats;
