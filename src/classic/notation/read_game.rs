//! Reading a game from its moves.

use core::str::FromStr;

use crate::classic::rules::{Board, Game, MoveError};
use crate::player::Player;
use crate::text::{
    COMMA_ADVICE, Limit, Location, MoveFault, SUFFIX_ADVICE, Span, Spelling, read_moves,
    split_opener,
};

/// Reads square numbers with spaces, tabs, line ends or single commas between them.
///
/// X opened unless the text ends with `first=O`. Empty text is a new game.
///
/// ```
/// use tictactoe_core::{Game, Player};
///
/// let game: Game = "5, 1, 9 first=O".parse()?;
/// assert_eq!(game.board().turn(), Some(Player::X));
/// assert_eq!(game.to_string(), "5 1 9 first=O");
/// # Ok::<(), tictactoe_core::ParseGameError>(())
/// ```
///
/// # Errors
///
/// A [`ParseGameError`] that says which move failed, where and why.
impl FromStr for Game {
    type Err = ParseGameError;

    fn from_str(text: &str) -> Result<Self, ParseGameError> {
        let too_long = ParseGameError::TooLong { bytes: text.len() };
        let text = Span::new(text, Limit::Classic).ok_or(too_long)?;
        let (body, first) = split_opener(text).map_err(|at| ParseGameError::Suffix { at })?;
        let first = first.unwrap_or(Player::X);
        match read_moves(Board::starting_with(first), body, Spelling::Digits) {
            Ok(history) => Ok(Self(history)),
            Err(MoveFault::Missing(number, at)) => Err(ParseGameError::MissingMove { number, at }),
            Err(MoveFault::Unreadable(number, at) | MoveFault::Misnumbered(number, at)) => {
                Err(ParseGameError::NotASquare { number, at })
            }
            Err(MoveFault::Illegal(number, at, source)) => {
                Err(ParseGameError::IllegalMove { number, at, source })
            }
        }
    }
}

/// Why text could not be read as a [`Game`].
///
/// ```
/// let error = "5 1 5".parse::<tictactoe_core::Game>().unwrap_err();
/// assert_eq!(
///     error.to_string(),
///     "move 3 at line 1, column 5: square 5 is already taken by X"
/// );
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum ParseGameError {
    /// The text is over 1,024 bytes.
    #[error("the text has {bytes} bytes, over {}", Limit::Classic)]
    #[non_exhaustive]
    TooLong {
        /// Its length.
        bytes: usize,
    },
    /// The `first=` suffix is misspelt or misplaced.
    #[error("{at}: {SUFFIX_ADVICE}")]
    #[non_exhaustive]
    Suffix {
        /// Where it starts.
        at: Location,
    },
    /// A comma has no move on one side.
    #[error("move {number} at {at} is missing: {COMMA_ADVICE}")]
    #[non_exhaustive]
    MissingMove {
        /// Which move, counted from 1.
        number: usize,
        /// Where it should be.
        at: Location,
    },
    /// A move is not one of the digits `1` to `9`.
    #[error(
        "move {number} at {at} is not a square: write digits from 1 to 9, with a space or comma between them"
    )]
    #[non_exhaustive]
    NotASquare {
        /// Which move, counted from 1.
        number: usize,
        /// Where it starts.
        at: Location,
    },
    /// The rules refuse a move.
    #[error("move {number} at {at}: {source}")]
    #[non_exhaustive]
    IllegalMove {
        /// Which move, counted from 1.
        number: usize,
        /// Where it is.
        at: Location,
        /// Why it was refused.
        source: MoveError,
    },
}
