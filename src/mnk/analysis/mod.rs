mod opponent;
mod prospects;
mod solver;
mod threats;
