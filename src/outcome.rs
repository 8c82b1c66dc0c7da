use core::fmt;

use crate::player::Player;

/// How a game ended.
///
/// Its text is for people: it may be reworded, and is not read back.
///
/// ```
/// use tictactoe_core::{Outcome, Player};
///
/// assert_eq!(Outcome::Win(Player::X).to_string(), "X wins");
/// assert_eq!(Outcome::Draw.to_string(), "draw");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// This player completed a line.
    Win(Player),
    /// No move is left, and nobody has a line.
    Draw,
}

impl Outcome {
    /// Who won, or `None` for a draw.
    #[inline]
    pub const fn winner(self) -> Option<Player> {
        match self {
            Self::Win(winner) => Some(winner),
            Self::Draw => None,
        }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Win(Player::X) => "X wins",
            Self::Win(Player::O) => "O wins",
            Self::Draw => "draw",
        })
    }
}
