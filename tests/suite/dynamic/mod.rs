mod notation;
mod puzzles;
mod room;
mod rules;
