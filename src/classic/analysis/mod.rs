mod evaluation;
pub(crate) mod grid_code;
mod solver;

mod opponent;
mod threats;

mod canonical;
mod index;

pub use evaluation::Evaluation;
