//! Judging a position.
//!
//! `threats` answers from the board alone. `chances` judges one small grid, and
//! `grid_chances` judges a board by all nine, for the shared searches. `opponent`
//! runs those for `candidates`, and `analyze` for `analyze`.

mod analyze;
mod chances;
mod grid_chances;
mod opponent;
mod threats;
