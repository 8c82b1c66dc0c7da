//! Reading a board from its rows.

use core::str::FromStr;

use super::board_error::ParseBoardError;
use super::empty_cells::check_empty_cells;
use super::lone_row::check_lone_row;
use super::rows::Rows;
use super::symbols::symbols;
use crate::mnk::geometry::{Cell, CellSet, Shape, split_k};
use crate::mnk::rules::Board;
use crate::player::Player;
use crate::text::{Limit, Span, split_opener};

/// Reads rows of `X`, `O` and `.`, then `k=` and the line length. It refuses
/// what it would have to guess.
///
/// - Rows are split by `/` or line ends, and cells may have spaces between
///   them. Letter case, a byte-order mark and CRLF make no difference.
/// - Spaces never split rows. A lone row without labels is refused if they cut it
///   into equal groups of cells, as in `XO. .X. ...`.
/// - An empty cell is `.`, `-` or `_`, and never a space. Where the rows are on
///   several lines, spell it in one way, and draw no borders or lines.
/// - A full board must not look as if its spaces were cells. From 3×3 up, pad and
///   space its rows alike, with gaps of up to two and no blank lines. A smaller
///   one has no spaces in or around its rows, except around slashes. There they
///   must not line three or more rows up, as in `X  / O /  X`. Under column letters, any
///   spacing will do.
/// - Column letters may stand above the rows, below them or both. Row numbers
///   count from 1 at the top, as `1`, `1.`, `1:` or `1)`, and may be repeated at
///   the end of the row.
/// - X opened unless the text ends with `first=O`.
///
/// Prefer `.` for empty cells. Where `-` is the empty cell, no reader can tell a border of
/// dashes from one more row. And any text with blanks for cells may be read as a smaller
/// board that is full and padded. For example:
///
/// - `"XO /OX /XO  k=3"`, with a blank column, is read as 2×3.
/// - `"X/ O/  X k=3"`, whose rows were trimmed, is read as 1×3.
/// - `"XO / OX/OX  k=3"` is refused, but with one more space before or after its rows it
///   is read as 2×3.
///
/// So replace blanks with `.` before parsing, or use [`from_cells`](Board::from_cells).
///
/// ```
/// use tictactoe_core::mnk::Board;
///
/// for text in ["xo--/--x- k=3", "1 X O . .\n2 . . X .\nk=3"] {
///     assert_eq!(text.parse::<Board>()?.to_string(), "XO../..X. k=3");
/// }
/// assert!("----\nXO..\n..X.\n----\nk=3".parse::<Board>().is_err());
/// # Ok::<(), tictactoe_core::mnk::ParseBoardError>(())
/// ```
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
        let (before_k, k, _) = parts.ok_or(ParseBoardError::MissingK)?;

        let rows = Rows::of(before_k)?;
        let marks = read_marks(&rows)?;
        check_empty_cells(&rows, k)?;
        check_lone_row(&rows)?;
        let shape = Shape::new(rows.width()?, rows.height(), k)
            .map_err(|cause| ParseBoardError::Shape { cause })?;
        Self::from_sides(shape, first, marks).map_err(|cause| ParseBoardError::Position {
            cause,
            needs_first_o: Self::from_sides(shape, Player::O, marks).is_ok(),
        })
    }
}

/// X's and O's marks. It refuses any character that is not a cell.
fn read_marks(rows: &Rows<'_>) -> Result<[CellSet; 2], ParseBoardError> {
    let mut marks = [CellSet::EMPTY; 2];
    for (row, cells) in rows.iter().enumerate() {
        for (col, (found, span)) in symbols(cells).enumerate() {
            let player = match found {
                'X' | 'x' => Player::X,
                'O' | 'o' => Player::O,
                '.' | '-' | '_' => continue,
                _ => {
                    return Err(ParseBoardError::Character {
                        found,
                        at: span.at(),
                    });
                }
            };
            // Past the longest side there is no cell, and the shape will be refused.
            marks[player as usize].extend(Cell::from_row_col(row, col).ok());
        }
    }
    Ok(marks)
}
