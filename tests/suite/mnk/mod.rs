mod geometry;
mod notation;
mod opponent;
mod rules;
mod solver;
