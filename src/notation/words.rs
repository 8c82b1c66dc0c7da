//! Reading the values whose text is a single word.

use core::str::FromStr;

use crate::{Player, Square};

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
