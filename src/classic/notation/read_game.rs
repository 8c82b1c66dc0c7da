//! Reading a game from its moves.

use core::str::FromStr;

use super::read_board::{ParseBoardError, read_position};
use crate::classic::rules::{Board, Game, MoveError};
use crate::text::{
    COMMA_ADVICE, Limit, Location, MoveFault, RESULT_ADVICE, SUFFIX_ADVICE, Spelling, read_moves,
    split_game, split_position, without_first_comma,
};

/// Reads square numbers with spaces, tabs, line ends or single commas between them.
///
/// A start position may stand before them, as in `XO./.X./... 9 3`. It must be in a board's
/// stored form, and in no other [`layout`](crate::layout). X opened unless the text ends
/// with `first=O`. Empty text is a new game.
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
/// A [`ParseGameError`] that says which move failed, where and why, or what is wrong with the
/// position. Moves count from the first that was played.
impl FromStr for Game {
    type Err = ParseGameError;

    fn from_str(text: &str) -> Result<Self, ParseGameError> {
        let (body, first) = split_game(text, Limit::Classic).map_err(ParseGameError::of)?;
        let (start, moves) = match split_position(body, 3) {
            Some((rows, rest)) => {
                let start = read_position(rows, first)
                    .map_err(|cause| ParseGameError::Position { cause })?;
                (start, without_first_comma(rest))
            }
            None => (Board::starting_with(first), body),
        };
        let history = read_moves(start, moves, Spelling::Digits);
        history.map(Self).map_err(ParseGameError::of)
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
    /// The start position is not in the stored form, or no game reaches it.
    #[error("in the start position: {cause}")]
    #[non_exhaustive]
    Position {
        /// What is wrong with it.
        cause: ParseBoardError,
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
    /// The moves end with a result, such as `1-0` or `#`.
    #[error("{at}: {RESULT_ADVICE}")]
    #[non_exhaustive]
    EndsWithResult {
        /// Where it starts.
        at: Location,
    },
}

impl ParseGameError {
    fn of(fault: MoveFault<MoveError>) -> Self {
        match fault {
            MoveFault::TooLong(bytes) => Self::TooLong { bytes },
            MoveFault::Suffix(at) => Self::Suffix { at },
            MoveFault::Missing(number, at) => Self::MissingMove { number, at },
            MoveFault::Unreadable(number, at) | MoveFault::Misnumbered(number, at) => {
                Self::NotASquare { number, at }
            }
            MoveFault::Illegal(number, at, cause) => Self::IllegalMove { number, at, cause },
            MoveFault::Result(at) => Self::EndsWithResult { at },
        }
    }
}
