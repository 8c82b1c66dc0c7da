//! Reading a board from its rows.

use core::str::FromStr;

use crate::mnk::geometry::{Cell, CellSet, MAX_SIDE, Shape, ShapeError, split_k};
use crate::mnk::rules::{Board, PositionError};
use crate::player::Player;
use crate::text::{
    Counted, Limit, Location, SUFFIX_ADVICE, Span, column_letter, read_number, split_opener,
};

/// Reads rows of `X`, `O` and `.`, then `k=` and the line length.
///
/// Rows are split by `/` or line ends, and `-` or `_` may stand for `.`. A space
/// is never a cell. Letter case, a byte-order mark and CRLF make no difference.
/// Column letters may head the rows, and then row numbers start them, as in `{:#}`.
/// X opened unless the text ends with `first=O`.
///
/// # Errors
///
/// A [`ParseBoardError`] for any other text, for text over 8,192 bytes, and for
/// a position that no game reaches.
impl FromStr for Board {
    type Err = ParseBoardError;

    fn from_str(text: &str) -> Result<Self, ParseBoardError> {
        let too_long = ParseBoardError::TooLong { bytes: text.len() };
        let text = Span::new(text, Limit::Larger).ok_or(too_long)?;
        let (body, first) = split_opener(text).map_err(|at| ParseBoardError::Suffix { at })?;
        let parts = split_k(body).filter(|(_, _, rest)| rest.is_blank());
        let (rows, k, _) = parts.ok_or(ParseBoardError::MissingK)?;
        let (width, height, marks) = read_rows(rows)?;
        let shape =
            Shape::new(width, height, k).map_err(|cause| ParseBoardError::Shape { cause })?;
        Self::from_sides(shape, first, marks).map_err(|cause| ParseBoardError::Position {
            cause,
            needs_first_o: Self::from_sides(shape, Player::O, marks).is_ok(),
        })
    }
}

/// The width, the height, and X's and O's marks.
fn read_rows(text: Span<'_>) -> Result<(usize, usize, [CellSet; 2]), ParseBoardError> {
    let mut lines = text.lines().filter(|line| !line.is_blank()).peekable();
    let is_header = |line: &Span<'_>| line.trim().text().starts_with(['a', 'A']);
    let mut width = lines.next_if(is_header).map(read_header).transpose()?;
    let is_labelled = width.is_some();
    let (mut height, mut marks) = (0, [CellSet::EMPTY; 2]);
    for row in lines
        .flat_map(|line| line.split(|c| c == '/'))
        .map(Span::trim)
    {
        let cells = if is_labelled {
            without_label(row, height)?
        } else {
            row
        };
        let found = read_row(cells, height, &mut marks)?;
        let needed = *width.get_or_insert(found);
        if found != needed {
            return Err(ParseBoardError::RowLength {
                found,
                needed,
                at: row.at(),
            });
        }
        height += 1;
    }
    Ok((width.unwrap_or(0), height, marks))
}

/// How many columns `header` names.
fn read_header(header: Span<'_>) -> Result<usize, ParseBoardError> {
    for (col, (letter, place)) in symbols(header).enumerate() {
        if !letter.is_ascii_alphabetic() {
            return Err(ParseBoardError::Character {
                found: letter,
                at: place.at(),
            });
        }
        if col == MAX_SIDE || letter.to_ascii_lowercase() != column_letter(col) {
            return Err(ParseBoardError::Label { at: place.at() });
        }
    }
    Ok(symbols(header).count())
}

fn without_label(text: Span<'_>, row: usize) -> Result<Span<'_>, ParseBoardError> {
    let (label, cells) = text.split_at(text.text().bytes().take_while(u8::is_ascii_digit).count());
    if label.is_blank() || read_number(label.text()) == Some(row + 1) {
        Ok(cells)
    } else {
        Err(ParseBoardError::Label { at: label.at() })
    }
}

/// Adds the marks in `cells` to `marks`, and tells how many cells there are.
fn read_row(
    cells: Span<'_>,
    row: usize,
    marks: &mut [CellSet; 2],
) -> Result<usize, ParseBoardError> {
    for (col, (found, place)) in symbols(cells).enumerate() {
        let player = match found {
            'X' | 'x' => Player::X,
            'O' | 'o' => Player::O,
            '.' | '-' | '_' => continue,
            _ => {
                return Err(ParseBoardError::Character {
                    found,
                    at: place.at(),
                });
            }
        };
        // Past the longest side there is no cell, and the shape will be refused.
        marks[player as usize].extend(Cell::from_row_col(row, col).ok());
    }
    Ok(symbols(cells).count())
}

/// The characters other than spaces.
fn symbols(text: Span<'_>) -> impl Iterator<Item = (char, Span<'_>)> {
    text.chars().filter(|&(c, _)| c != ' ' && c != '\t')
}

/// Why text could not be read as a [`Board`].
///
/// ```
/// let error = "X.../... k=3".parse::<tictactoe_core::mnk::Board>().unwrap_err();
/// assert_eq!(error.to_string(), "line 1, column 6: a row of 3 cells on a board 4 wide");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum ParseBoardError {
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
    /// The line length is missing or misplaced.
    #[error("write the line length after the rows, like XO../..../.... k=3")]
    #[non_exhaustive]
    MissingK,
    /// A character is not a cell.
    #[error("{at}: unexpected {found:?}; write X, O or . for a cell")]
    #[non_exhaustive]
    Character {
        /// The character.
        found: char,
        /// Where it is.
        at: Location,
    },
    /// A column letter or a row number is out of order.
    #[error("{at}: columns are labelled from a to s, and rows from 1 at the top")]
    #[non_exhaustive]
    Label {
        /// Where it is.
        at: Location,
    },
    /// A row is not as long as the line above it.
    #[error("{at}: a row of {} on a board {needed} wide", Counted(*.found, "cell"))]
    #[non_exhaustive]
    RowLength {
        /// How many cells it has.
        found: usize,
        /// The width of the board.
        needed: usize,
        /// Where the row starts.
        at: Location,
    },
    /// The width, the height or `k` is out of range.
    #[error("{cause}")]
    #[non_exhaustive]
    Shape {
        /// Which of them is.
        cause: ShapeError,
    },
    /// The text is well formed, but no game reaches its position.
    #[error("{cause}{}", if *.needs_first_o { "; add first=O if O opened" } else { "" })]
    #[non_exhaustive]
    Position {
        /// Why no game reaches it.
        cause: PositionError,
        /// Whether the text would be accepted if it ended with `first=O`.
        needs_first_o: bool,
    },
}
