//! Reading a board.

use core::str::FromStr;

use crate::classic::rules::{Board, PositionError};
use crate::layout::{self, Fault, LayoutError, NOT_A_CELL_ADVICE, StoredRows, suffix_at_end};
use crate::player::Player;
use crate::text::{Limit, Location, OPENER_ADVICE, SUFFIX_ADVICE, Size, Span};

type Cells = [Option<Player>; 9];

const SIZE: Size = Size {
    width: 3,
    height: 3,
};

/// Reads both written forms, and boards as people type, paste and save them: [`layout`]
/// lists the ways. X opened unless the text ends with `first=O`.
///
/// # Errors
///
/// A [`ParseBoardError`] for any other text, for text over 1,024 bytes, and for
/// a position that no game reaches.
impl FromStr for Board {
    type Err = ParseBoardError;

    fn from_str(text: &str) -> Result<Self, ParseBoardError> {
        match cells_of_stored_text(text) {
            Some((cells, first)) => board_of(cells, first),
            None => read_any_layout(text),
        }
    }
}

/// Reads exactly what `Display` writes, and links none of the other layouts.
#[cfg(feature = "serde")]
pub(crate) fn read_stored_text(text: &str) -> Result<Board, ParseBoardError> {
    let not_stored = || ParseBoardError::of(LayoutError::not_stored(text));
    let (cells, first) = cells_of_stored_text(text).ok_or_else(not_stored)?;
    board_of(cells, first)
}

/// Reads the start position of a game, whose `rows` must be in the stored form.
pub(super) fn read_position(rows: Span<'_>, first: Player) -> Result<Board, ParseBoardError> {
    let mut cells = [None; 9];
    let rows = StoredRows::of_position(rows, SIZE).map_err(ParseBoardError::of)?;
    rows.fill(&mut cells);
    board_of(cells, first)
}

#[inline]
fn board_of(cells: Cells, first: Player) -> Result<Board, ParseBoardError> {
    Board::from_cells(cells, first).map_err(|cause| ParseBoardError::Position {
        cause,
        needs_first_o: Board::from_cells(cells, Player::O).is_ok(),
    })
}

/// Servers read this form on every request, and with a fixed size it is quicker than `StoredRows`.
#[inline]
fn cells_of_stored_text(text: &str) -> Option<(Cells, Player)> {
    let (rows, first) = match text.strip_suffix(" first=O") {
        Some(rows) => (rows, Player::O),
        None => (text, Player::X),
    };
    let &[a, b, c, b'/', d, e, f, b'/', g, h, i] = rows.as_bytes() else {
        return None;
    };
    let letters = [a, b, c, d, e, f, g, h, i];
    let cells = letters.map(Player::with_letter);
    let is_stored = letters
        .iter()
        .all(|letter| matches!(letter, b'X' | b'O' | b'.'));
    is_stored.then_some((cells, first))
}

fn read_any_layout(text: &str) -> Result<Board, ParseBoardError> {
    let too_long = ParseBoardError::TooLong { bytes: text.len() };
    let text = Span::new(text, Limit::Classic).ok_or(too_long)?;
    let suffix = suffix_at_end(text).map_err(ParseBoardError::of)?;
    let (mut cells, k) = ([None; 9], 3);
    let opener = layout::read(suffix, SIZE, k, &mut cells).map_err(ParseBoardError::of)?;
    let first = opener.stated.unwrap_or(Player::X);
    let board = board_of(cells, first)?;
    opener
        .check_assumed(first, board.turn())
        .map_err(ParseBoardError::of)?;
    Ok(board)
}

/// Why text could not be read as a [`Board`].
///
/// ```
/// let error = "789/4X6/123".parse::<tictactoe_core::Board>().unwrap_err();
/// assert_eq!(
///     error.to_string(),
///     "line 1, column 1: 7 stands in square 1, but squares are numbered in reading order"
/// );
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum ParseBoardError {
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
    /// A character has no meaning in a board.
    #[error("{at}: unexpected {found:?}; {NOT_A_CELL_ADVICE}")]
    #[non_exhaustive]
    Character {
        /// The character.
        found: char,
        /// Where it is.
        at: Location,
    },
    /// The text does not show nine cells beyond doubt.
    #[error("{cause}")]
    #[non_exhaustive]
    Layout {
        /// Why not.
        cause: LayoutError,
    },
    /// The text is well formed, but no game reaches its position.
    #[error("{cause}{}", if *.needs_first_o { OPENER_ADVICE } else { "" })]
    #[non_exhaustive]
    Position {
        /// Why no game reaches it.
        cause: PositionError,
        /// Whether the text would be accepted if it ended with `first=O`.
        needs_first_o: bool,
    },
}

impl ParseBoardError {
    fn of(fault: impl Into<Fault>) -> Self {
        match fault.into() {
            Fault::Character(found, at) => Self::Character { found, at },
            Fault::Suffix(at) => Self::Suffix { at },
            Fault::Layout(cause) => Self::Layout { cause },
        }
    }
}
