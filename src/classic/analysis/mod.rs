//! Judging and numbering boards. Nothing here searches at run time, but for `can_win`.
//!
//! `grid_code` turns a grid into a number. By that number, `solver` looks up perfect
//! play and gives it as an `evaluation`, `index` numbers the boards without gaps, and
//! `canonical` picks one of eight mirror images. `opponent` derives the levels from
//! the solver, `analyze` follows the best of them, and `threats` needs only the board.

mod evaluation;
pub(crate) mod grid_code;
mod solver;

mod analyze;
mod opponent;
mod threats;

mod canonical;
mod index;

pub use evaluation::Evaluation;
