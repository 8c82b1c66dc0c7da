//! Reading a board, of a shape that the caller gives or the text shows.

use core::str::FromStr;

use super::board_error::ParseBoardError;
use super::write::usual_height;
use crate::layout::{
    self, Cells, LONGEST_SIDE, Opener, StoredRows, Suffix, shown_size, slip_in_lone_line,
    suffix_above_caption, suffix_at_end,
};
use crate::mnk::geometry::{MAX_SIDE, Shape};
use crate::mnk::rules::Board;
use crate::player::Player;
use crate::text::{Limit, Size, Span};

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
        let opener = read_cells_and_opener(shape, text, cells)?;
        if let Some(found) = opener.stated.filter(|&found| found != first) {
            return Err(ParseBoardError::OtherOpener { found });
        }
        let board = Self::from_cells(shape, cells.iter().copied(), first)
            .map_err(ParseBoardError::with_known_opener)?;
        opener
            .check_given(first, board.turn())
            .map_err(ParseBoardError::of)?;
        Ok(board)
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
        let suffix = suffix_at_end(span_of(text)?).map_err(ParseBoardError::of)?;
        let stored = StoredRows::of(suffix.body.text());
        let shape = match suffix.k {
            Some(k) => shape_of(size_before_k(&suffix, stored, k)?, k)?,
            None => shape_above_caption(suffix.body)?,
        };
        let cells = &mut [None; MAX_SIDE * MAX_SIDE][..shape.area()];
        let opener = read_cells(shape, suffix, stored, cells)?;
        let first = opener.stated.unwrap_or(Player::X);
        let board = board_of(shape, cells, first)?;
        opener
            .check_assumed(first, board.turn())
            .map_err(ParseBoardError::of)?;
        Ok(board)
    }
}

/// Fills `cells`, which has one for each of this `shape`. Tells what the text says of who opened.
pub(crate) fn read_cells_and_opener(
    shape: Shape,
    text: &str,
    cells: &mut Cells,
) -> Result<Opener, ParseBoardError> {
    let suffix = suffix_at_end(span_of(text)?).map_err(ParseBoardError::of)?;
    read_cells(shape, suffix, StoredRows::of(suffix.body.text()), cells)
}

/// Reads the stored form, and links none of the other layouts. A lone row is always one row:
/// release 0.1 stored them all without a size.
#[cfg(feature = "serde")]
pub(crate) fn read_stored_text(text: &str) -> Result<Board, ParseBoardError> {
    let suffix = Suffix::with_opener(span_of(text)?).map_err(ParseBoardError::of)?;
    let k = suffix.k.ok_or(ParseBoardError::MissingK)?;
    let rows = StoredRows::of(suffix.body.text())
        .ok_or_else(|| ParseBoardError::of(layout::LayoutError::not_stored(text)))?;
    suffix.check(rows.size, k).map_err(ParseBoardError::of)?;
    board_of_rows(
        rows,
        shape_of(rows.size, k)?,
        suffix.first.unwrap_or(Player::X),
    )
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

fn span_of(text: &str) -> Result<Span<'_>, ParseBoardError> {
    Span::new(text, Limit::Larger).ok_or(ParseBoardError::TooLong { bytes: text.len() })
}

/// The size that the `suffix` states, or else the one that the text before it shows.
fn size_before_k(
    suffix: &Suffix<'_>,
    stored: Option<StoredRows<'_>>,
    k: usize,
) -> Result<Size, ParseBoardError> {
    match (suffix.size, stored) {
        (Some(size), _) => Ok(size),
        (None, Some(rows)) => size_of_stored_rows(rows, k),
        (None, None) => shown_size(suffix.body.text()).ok_or_else(|| why_no_size(suffix.body, k)),
    }
}

/// A caption or a closing code fence is passed over only where the size is stated.
fn shape_above_caption(text: Span<'_>) -> Result<Shape, ParseBoardError> {
    let suffix = suffix_above_caption(text).ok_or(ParseBoardError::MissingK)?;
    let suffix = suffix.map_err(ParseBoardError::of)?;
    let k = suffix.k.ok_or(ParseBoardError::MissingK)?;
    shape_of(suffix.size.ok_or(ParseBoardError::MissingSize { k })?, k)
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
    suffix: Suffix<'_>,
    stored: Option<StoredRows<'_>>,
    cells: &mut Cells,
) -> Result<Opener, ParseBoardError> {
    let (size, k) = (shape.size(), shape.k());
    match stored {
        // A short cut, since servers read this form on every request.
        Some(rows) if rows.size == size && suffix.check(size, k).is_ok() => {
            rows.fill(cells);
            Ok(Opener::stated(suffix.first))
        }
        _ => layout::read(suffix, size, k, cells).map_err(ParseBoardError::of),
    }
}
