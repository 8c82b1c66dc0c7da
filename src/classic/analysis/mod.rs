mod grid_code;
mod solver;

mod opponent;

mod canonical;
mod index;

pub use solver::Evaluation;
