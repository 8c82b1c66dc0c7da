mod forced_wins;
mod geometry;
mod layouts;
mod notation;
mod opponent;
mod rules;
mod solver;
mod threats;
