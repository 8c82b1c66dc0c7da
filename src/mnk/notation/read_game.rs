//! Reading a game from its shape and moves.

use core::str::FromStr;

use crate::mnk::geometry::{ParseCellError, ParseShapeError, read_shape};
use crate::mnk::rules::{Board, Game, MoveError};
use crate::player::Player;
use crate::text::{
    COMMA_ADVICE, Limit, Location, MoveFault, NUMBERING_ADVICE, SUFFIX_ADVICE, Span, Spelling,
    read_moves, split_opener, without_first_comma,
};

/// Reads a shape and then moves, as in `4x3 k=3 b2 a1`.
///
/// Spaces, line ends, single commas or nothing at all stand between the moves, in
/// either letter case. Numbers may count the moves or the pairs of moves; a gap or
/// a repeat in them is refused, since it shows a lost move. X opened unless the
/// text ends with `first=O`.
///
/// ```
/// use tictactoe_core::mnk::Game;
///
/// for moves in ["h8h7i7", "1. h8 h7 2. i7", "1.H8 2.H7 3.I7", ",h8,h7,i7"] {
///     let game: Game = format!("15x15 k=5 {moves}").parse()?;
///     assert_eq!(game.to_string(), "15x15 k=5 h8 h7 i7");
/// }
/// # Ok::<(), tictactoe_core::mnk::ParseGameError>(())
/// ```
///
/// Rows count from the top here, and every letter is a column. No reader can see
/// that a list was written otherwise. Most gomoku programs count rows from the
/// bottom, which only mirrors the game. Go boards have no column `i`, which changes
/// the game: move each letter from `j` on one back before you read such a list.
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
        let (shape, moves) = read_shape(body).map_err(|cause| ParseGameError::Shape { cause })?;
        let empty = Board::starting_with(shape, first);
        match read_moves(empty, without_first_comma(moves), Spelling::Coordinates) {
            Ok(history) => Ok(Self(history)),
            Err(MoveFault::Missing(number, at)) => Err(ParseGameError::MissingMove { number, at }),
            Err(MoveFault::Unreadable(number, at)) => Err(ParseGameError::NotACell { number, at }),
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
/// let error = "4x3 k=3 b2 e1".parse::<tictactoe_core::mnk::Game>().unwrap_err();
/// assert_eq!(error.to_string(), "move 2 at line 1, column 12: e1 is off the board");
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
    /// The text does not start with a shape.
    #[error("a game starts with its shape: {cause}")]
    #[non_exhaustive]
    Shape {
        /// What is wrong with it.
        cause: ParseShapeError,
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
    /// A move is not one of `a1` to `s19`.
    #[error("move {number} at {at}: {}", ParseCellError::Unknown)]
    #[non_exhaustive]
    NotACell {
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
