mod coach;
mod larger_games;
mod learn;
mod minimal;
#[cfg(feature = "serde")]
mod puzzle_sessions;
mod puzzles;
mod referee;
mod tictactoe;
