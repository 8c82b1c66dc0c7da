mod forced_wins;
mod geometry;
mod notation;
mod opponent;
mod rules;
mod solver;
mod threats;
