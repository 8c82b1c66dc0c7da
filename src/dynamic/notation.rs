//! Writing and reading games. Their text is a storage format: it never changes.

use core::{fmt, str::FromStr};

use super::board::Board;
use super::game::Game;
use super::kind::{ParseKindError, has_a_shape_after_its_name, read_kind};
use super::move_error::MoveError;
use crate::mnk::geometry::ParseCellError;
use crate::mnk::notation::GameText;
use crate::player::Player;
use crate::record::Record;
use crate::text::{
    COMMA_ADVICE, Limit, Location, MoveFault, NUMBERING_ADVICE, SUFFIX_ADVICE, Span, Spelling,
    read_moves, split_opener, without_first_comma, write_debug,
};

impl Game {
    pub(crate) fn text(self) -> GameText {
        let mut text = GameText::new();
        text.push_display(self.kind());
        text.with_moves(self.0)
    }
}

/// Writes the kind and the moves, as in `classic b2 a1`, then `first=O` if O opened.
impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.text().as_str())
    }
}

/// Writes the moves, and with `{:#?}` draws the board too.
impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_debug(f, "Game", self.text().as_str(), self.board())
    }
}

/// Reads a [`Kind`](super::Kind) and then moves, as in `classic b2 a1`, `ultimate e5 d4`
/// or `15x15 k=5 h8`.
///
/// The moves are cells, in any form that an [`mnk::Game`](crate::mnk::Game) reads. X
/// opened unless the text ends with `first=O`.
///
/// # Errors
///
/// A [`ParseGameError`] that says which move failed, where and why. Text without a
/// kind is refused.
impl FromStr for Game {
    type Err = ParseGameError;

    fn from_str(text: &str) -> Result<Self, ParseGameError> {
        let too_long = ParseGameError::TooLong { bytes: text.len() };
        let text = Span::new(text, Limit::Larger).ok_or(too_long)?;
        let (body, first) = split_opener(text).map_err(|at| ParseGameError::Suffix { at })?;
        let first = first.unwrap_or(Player::X);
        let (kind, moves) = read_kind(body).map_err(|cause| ParseGameError::Kind { cause })?;
        let empty = Board::starting_with(kind, first);
        match read_moves(empty, without_first_comma(moves), Spelling::Coordinates) {
            Ok(history) => Ok(Self(history)),
            Err(_) if has_a_shape_after_its_name(body) => Err(ParseGameError::ShapeAfterName),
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
/// let error = "classic b2 d1".parse::<tictactoe_core::dynamic::Game>().unwrap_err();
/// assert_eq!(error.to_string(), "move 2 at line 1, column 12: d1 is off the board");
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
    /// The text does not start with a kind.
    #[error("a game starts with its kind: {cause}")]
    #[non_exhaustive]
    Kind {
        /// What is wrong with it.
        cause: ParseKindError,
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
    /// A size or a `k=` follows the name of a kind, as in `gomoku k=6`.
    #[error(
        "classic, ultimate and gomoku take no shape; for another board, write its whole shape in place of the name, like 19x19 k=5 h8"
    )]
    #[non_exhaustive]
    ShapeAfterName,
}
