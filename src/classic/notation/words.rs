//! The values whose text is a single word.

use core::{fmt, str::FromStr};

use crate::classic::geometry::Square;
use crate::level::Level;
use crate::player::Player;

/// Reads `X` or `O`, in either case.
impl FromStr for Player {
    type Err = ParsePlayerError;

    fn from_str(text: &str) -> Result<Self, ParsePlayerError> {
        match text {
            "X" | "x" => Ok(Self::X),
            "O" | "o" => Ok(Self::O),
            _ => Err(ParsePlayerError::Unknown),
        }
    }
}

/// Why a text is no [`Player`].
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

/// Reads one digit, `1` to `9`.
impl FromStr for Square {
    type Err = ParseSquareError;

    fn from_str(text: &str) -> Result<Self, ParseSquareError> {
        match text.as_bytes() {
            [digit @ b'1'..=b'9'] => Ok(Self::ALL[usize::from(digit - b'1')]),
            _ => Err(ParseSquareError::Unknown),
        }
    }
}

/// Why a text is no [`Square`].
///
/// ```
/// let error = "12".parse::<tictactoe_core::Square>().unwrap_err();
/// assert_eq!(error.to_string(), "a square is one digit from 1 to 9");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum ParseSquareError {
    /// The text is not one of the digits `1` to `9`.
    #[error("a square is one digit from 1 to 9")]
    #[non_exhaustive]
    Unknown,
}

impl Level {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Perfect => "perfect",
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Reads a level's name, in any case.
impl FromStr for Level {
    type Err = ParseLevelError;

    fn from_str(text: &str) -> Result<Self, ParseLevelError> {
        let is_named = |level: &Self| level.name().eq_ignore_ascii_case(text);
        Self::ALL
            .into_iter()
            .find(is_named)
            .ok_or(ParseLevelError::Unknown)
    }
}

/// Why a text is no [`Level`].
///
/// ```
/// let error = "expert".parse::<tictactoe_core::Level>().unwrap_err();
/// assert_eq!(error.to_string(), "a level is random, easy, medium, hard or perfect");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum ParseLevelError {
    /// The text is no level's name.
    #[error("a level is random, easy, medium, hard or perfect")]
    #[non_exhaustive]
    Unknown,
}
