mod coach;
mod larger_games;
mod learn;
mod minimal;
#[cfg(feature = "serde")]
mod referee;
mod tictactoe;
