#[cfg(feature = "serde")]
mod referee;
mod tictactoe;
