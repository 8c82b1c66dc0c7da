mod index;
mod levels;
mod solver;
mod symmetry;
mod threats;
