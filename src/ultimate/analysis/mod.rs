//! Judging a position.
//!
//! `threats` answers from the board alone. `small_grid` judges one grid, and a
//! `judged_board` keeps that for all nine, for the shared searches. `opponent`
//! runs those for `candidates`, and `analyze` for `analyze`.

mod analyze;
mod judged_board;
mod opponent;
mod small_grid;
mod threats;
