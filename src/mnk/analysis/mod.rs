mod opponent;
mod prospects;
mod solver;
