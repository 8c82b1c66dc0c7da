use core::{fmt, ops::Not, str::FromStr};

use crate::trim::trimmed;

/// One of the two players, or that player's mark.
///
/// Its text is `X` or `O`, read in either case.
///
/// ```
/// use tictactoe_core::Player;
///
/// assert_eq!(Player::X.other(), Player::O);
/// assert_eq!(!Player::O, Player::X);
/// assert_eq!(Player::X.to_string(), "X");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Player {
    /// Crosses, who open unless you say otherwise.
    X,
    /// Noughts.
    O,
}

impl Player {
    /// X, then O.
    pub const ALL: [Self; 2] = [Self::X, Self::O];

    /// The opponent. `!player` is the same.
    #[inline]
    #[must_use]
    pub const fn other(self) -> Self {
        match self {
            Self::X => Self::O,
            Self::O => Self::X,
        }
    }

    /// The player whose mark is stored as `letter`, if any.
    #[inline]
    pub(crate) const fn with_letter(letter: u8) -> Option<Self> {
        match letter {
            b'X' => Some(Self::X),
            b'O' => Some(Self::O),
            _ => None,
        }
    }

    pub(crate) const fn letter(self) -> &'static str {
        match self {
            Self::X => "X",
            Self::O => "O",
        }
    }
}

impl Not for Player {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        self.other()
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.letter())
    }
}

/// Reads `X` or `O`, in either case. White space around it and a byte-order mark are ignored.
impl FromStr for Player {
    type Err = ParsePlayerError;

    fn from_str(text: &str) -> Result<Self, ParsePlayerError> {
        match trimmed(text) {
            "X" | "x" => Ok(Self::X),
            "O" | "o" => Ok(Self::O),
            _ => Err(ParsePlayerError::Unknown),
        }
    }
}

/// Why text could not be read as a [`Player`].
///
/// ```
/// let error = "0".parse::<tictactoe_core::Player>().unwrap_err();
/// assert_eq!(error.to_string(), "a player is the letter X or O");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum ParsePlayerError {
    /// The text is neither `X` nor `O`.
    #[error("a player is the letter X or O")]
    #[non_exhaustive]
    Unknown,
}
