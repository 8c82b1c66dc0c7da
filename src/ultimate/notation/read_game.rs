//! Reading a game from its moves.

use core::str::FromStr;

use crate::player::Player;
use crate::text::{
    COMMA_ADVICE, Limit, Location, MoveFault, NUMBERING_ADVICE, SUFFIX_ADVICE, Span, Spelling,
    read_moves, split_opener,
};
use crate::ultimate::geometry::ParseMoveError;
use crate::ultimate::rules::{Board, Game, MoveError};

/// Reads moves, as in `e5 d4`. Empty text is a new game.
///
/// Spaces, line ends, single commas or nothing at all stand between the moves, in
/// either letter case. Numbers may count the moves or the pairs of moves, as in
/// `1. e5 d4 2. a1`; a gap or a repeat in them is refused, since it shows a lost
/// move. X opened unless the text ends with `first=O`.
///
/// # Errors
///
/// A [`ParseGameError`] that says which move failed, where and why.
impl FromStr for Game {
    type Err = ParseGameError;

    fn from_str(text: &str) -> Result<Self, ParseGameError> {
        let too_long = ParseGameError::TooLong { bytes: text.len() };
        let text = Span::new(text, Limit::Larger).ok_or(too_long)?;
        let (body, first) = split_opener(text).map_err(|at| ParseGameError::Suffix { at })?;
        let first = first.unwrap_or(Player::X);
        match read_moves(Board::starting_with(first), body, Spelling::Coordinates) {
            Ok(history) => Ok(Self(history)),
            Err(MoveFault::Missing(number, at)) => Err(ParseGameError::MissingMove { number, at }),
            Err(MoveFault::Unreadable(number, at)) => Err(ParseGameError::NotAMove { number, at }),
            Err(MoveFault::Misnumbered(number, at)) => {
                Err(ParseGameError::Misnumbered { number, at })
            }
            Err(MoveFault::Illegal(number, at, cause)) => {
                Err(ParseGameError::IllegalMove { number, at, cause })
            }
        }
    }
}

/// Why text could not be read as a [`Game`].
///
/// ```
/// let error = "e5 e5".parse::<tictactoe_core::ultimate::Game>().unwrap_err();
/// assert_eq!(error.to_string(), "move 2 at line 1, column 4: e5 is already taken by X");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum ParseGameError {
    /// The text is over 8,192 bytes.
    #[error("the text has {bytes} bytes, over {}", Limit::Larger)]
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
    /// A move is not one of `a1` to `i9`.
    #[error("move {number} at {at}: {}", ParseMoveError::Unknown)]
    #[non_exhaustive]
    NotAMove {
        /// Which move, counted from 1.
        number: usize,
        /// Where it starts.
        at: Location,
    },
    /// The rules refuse a move.
    #[error("move {number} at {at}: {cause}")]
    #[non_exhaustive]
    IllegalMove {
        /// Which move, counted from 1.
        number: usize,
        /// Where it is.
        at: Location,
        /// Why it was refused.
        cause: MoveError,
    },
    /// The numbers in the list skip or repeat, or have too many or too few moves between them.
    #[error("move {number} at {at}: {NUMBERING_ADVICE}")]
    #[non_exhaustive]
    Misnumbered {
        /// Which move comes next, counted from 1.
        number: usize,
        /// Where the fault shows.
        at: Location,
    },
}
