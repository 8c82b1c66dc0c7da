//! Reading a board, of a shape that the caller gives or the text shows.

use core::str::FromStr;

use super::board_error::ParseBoardError;
use super::write::usual_height;
use crate::layout::{
    self, Cells, LONGEST_SIDE, StoredRows, Suffix, shown_size, slip_in_lone_line,
    without_json_quotes,
};
use crate::mnk::geometry::{MAX_SIDE, Shape};
use crate::mnk::rules::Board;
use crate::player::Player;
use crate::text::{Limit, Size, Span, split_opener};

const _: () = assert!(MAX_SIDE <= LONGEST_SIDE);

impl Board {
    /// Imports a board of this `shape`, in a game that `first` opened. It takes drawn grids,
    /// CSV, JSON and the other ways that [`layout`] lists.
    ///
    /// ```
    /// use tictactoe_core::Player;
    /// use tictactoe_core::mnk::{Board, Shape};
    ///
    /// for text in ["XO....X.", "x;o;;\n;;x;", " X | O |   |   \n   |   | X |   "] {
    ///     let board = Board::from_text(Shape::new(4, 2, 3)?, text, Player::X)?;
    ///     assert_eq!(board.to_string(), "XO../..X. k=3");
    /// }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// A [`ParseBoardError`] for any other text, for text over 8,192 bytes, and for a
    /// position that no game reaches. If the text states a size, a `k=` or a `first=`,
    /// they must agree with the arguments.
    pub fn from_text(shape: Shape, text: &str, first: Player) -> Result<Self, ParseBoardError> {
        let cells = &mut [None; MAX_SIDE * MAX_SIDE][..shape.area()];
        let stated = read_cells_and_opener(shape, text, cells)?;
        if let Some(found) = stated.filter(|&found| found != first) {
            return Err(ParseBoardError::OtherOpener { found });
        }
        Self::from_cells(shape, cells.iter().copied(), first).map_err(|cause| {
            ParseBoardError::Position {
                cause,
                needs_first_o: false,
            }
        })
    }
}

/// Reads a board whose text ends with its shape, as in `XO...X.......... 4x4 k=4`, just as
/// [`from_text`](Board::from_text) does. X opened unless `first=O` follows.
///
/// The `k=` alone is enough where the text shows its size beyond doubt:
///
/// - what `Display` and `{:#}` write;
/// - column letters above labelled rows;
/// - several rows of marks and `.`, with any padding or row labels, also under column letters.
///   Where slashes join them on one line, `-` or `_` may stand for the `.`. Blank lines need
///   a `.` beside a mark;
/// - a full board of 3×3 or more without padding, tight or with single spaces.
///
/// ```
/// use tictactoe_core::mnk::Board;
///
/// for text in ["xo--/--x- k=3", "1 X O . .\n2 . . X .\nk=3", "X,O,,\n,,X,\n4x2 k=3"] {
///     assert_eq!(text.parse::<Board>()?.to_string(), "XO../..X. k=3");
/// }
/// assert!("X,O,,\n,,X,\nk=3".parse::<Board>().is_err());
/// # Ok::<(), tictactoe_core::mnk::ParseBoardError>(())
/// ```
///
/// # Errors
///
/// Those of `from_text`, and a [`ParseBoardError`] that asks for the size or the `k=`.
impl FromStr for Board {
    type Err = ParseBoardError;

    fn from_str(text: &str) -> Result<Self, ParseBoardError> {
        let (body, first) = without_opener(text)?;
        let suffix = Suffix::of(body);
        let k = suffix.k.ok_or(ParseBoardError::MissingK)?;
        let stored = StoredRows::of(suffix.body.text());
        let size = match (suffix.size, stored) {
            (Some(size), _) => size,
            (None, Some(rows)) => size_of_stored_rows(rows, k)?,
            (None, None) => {
                shown_size(suffix.body.text()).ok_or_else(|| why_no_size(suffix.body, k))?
            }
        };
        let shape = shape_of(size, k)?;
        let cells = &mut [None; MAX_SIDE * MAX_SIDE][..shape.area()];
        read_cells(shape, &suffix, stored, cells)?;
        board_of(shape, cells, first.unwrap_or(Player::X))
    }
}

/// Fills `cells`, which has one for each of this `shape`. Tells who opened, if the text does.
pub(crate) fn read_cells_and_opener(
    shape: Shape,
    text: &str,
    cells: &mut Cells,
) -> Result<Option<Player>, ParseBoardError> {
    let (body, first) = without_opener(text)?;
    let suffix = Suffix::of(body);
    read_cells(shape, &suffix, StoredRows::of(suffix.body.text()), cells)?;
    Ok(first)
}

/// Reads the stored form, and links none of the other layouts. A lone row is always one row:
/// release 0.1 stored them all without a size.
#[cfg(feature = "serde")]
pub(crate) fn read_stored_text(text: &str) -> Result<Board, ParseBoardError> {
    let (body, first) = without_opener(text)?;
    let suffix = Suffix::of(body);
    let k = suffix.k.ok_or(ParseBoardError::MissingK)?;
    let cause = layout::LayoutError::NotStored;
    let rows = StoredRows::of(suffix.body.text()).filter(|rows| suffix.check(rows.size, k).is_ok());
    let rows = rows.ok_or(ParseBoardError::Layout { cause })?;
    board_of_rows(rows, shape_of(rows.size, k)?, first.unwrap_or(Player::X))
}

/// The `rows` have the size of this `shape`.
pub(super) fn board_of_rows(
    rows: StoredRows<'_>,
    shape: Shape,
    first: Player,
) -> Result<Board, ParseBoardError> {
    let cells = &mut [None; MAX_SIDE * MAX_SIDE][..shape.area()];
    rows.fill(cells);
    board_of(shape, cells, first)
}

pub(super) fn shape_of(size: Size, k: usize) -> Result<Shape, ParseBoardError> {
    Shape::new(size.width, size.height, k).map_err(|cause| ParseBoardError::Shape { cause })
}

fn board_of(shape: Shape, cells: &Cells, first: Player) -> Result<Board, ParseBoardError> {
    let opened_by = |first: Player| Board::from_cells(shape, cells.iter().copied(), first);
    opened_by(first).map_err(|cause| ParseBoardError::Position {
        cause,
        needs_first_o: opened_by(Player::O).is_ok(),
    })
}

fn without_opener(text: &str) -> Result<(Span<'_>, Option<Player>), ParseBoardError> {
    let too_long = ParseBoardError::TooLong { bytes: text.len() };
    let text = Span::new(text, Limit::Larger).ok_or(too_long)?;
    split_opener(without_json_quotes(text)).map_err(|at| ParseBoardError::Suffix { at })
}

/// A lone row may be several in one run.
fn size_of_stored_rows(rows: StoredRows<'_>, k: usize) -> Result<Size, ParseBoardError> {
    let Size { width, height } = rows.size;
    if height == 1 && width > MAX_SIDE {
        Err(ParseBoardError::MissingSize { k })
    } else if height == 1 && usual_height(width) > 1 {
        Err(ParseBoardError::RowOrRun { cells: width, k })
    } else {
        Ok(rows.size)
    }
}

fn why_no_size(body: Span<'_>, k: usize) -> ParseBoardError {
    slip_in_lone_line(body).map_or(ParseBoardError::MissingSize { k }, ParseBoardError::of)
}

/// `stored` has the rows before the `suffix`, if they are in the stored form.
fn read_cells(
    shape: Shape,
    suffix: &Suffix<'_>,
    stored: Option<StoredRows<'_>>,
    cells: &mut Cells,
) -> Result<(), ParseBoardError> {
    let (size, k) = (shape.size(), shape.k());
    match stored {
        // A short cut, since servers read this form on every request.
        Some(rows) if rows.size == size && suffix.check(size, k).is_ok() => {
            rows.fill(cells);
            Ok(())
        }
        _ => layout::read(suffix, size, k, cells).map_err(ParseBoardError::of),
    }
}
