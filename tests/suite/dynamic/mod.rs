mod notation;
mod puzzles;
mod rules;
