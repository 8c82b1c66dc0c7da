mod grid_code;
mod solver;

mod canonical;
mod index;

pub use solver::Evaluation;
pub(crate) use solver::Score;
