//! Reading a board, of a shape that the caller gives or the text shows.

use core::str::FromStr;

use super::board_error::ParseBoardError;
use super::write::usual_height;
use crate::layout::{
    self, Cells, LONGEST_SIDE, Suffix, shown_size, stray_character, without_json_quotes,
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
        let (body, stated) = without_opener(text)?;
        if let Some(found) = stated.filter(|&found| found != first) {
            return Err(ParseBoardError::OtherOpener { found });
        }
        let cells = &mut [None; MAX_SIDE * MAX_SIDE][..shape.area()];
        let suffix = Suffix::of(body);
        read_cells(shape, &suffix, stored_size(suffix.body.text()), cells)?;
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
/// - rows with column letters, unless they have no numbers and an empty one could be a rule;
/// - several rows of marks and `.`, with any padding or row numbers. Where slashes join
///   them on one line, `-` or `_` may stand for the `.`. Blank lines need a `.` beside a mark;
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
        parse(text, |width| usual_height(width) > 1)
    }
}

/// Like `parse`, but a lone row is always one row: release 0.1 stored them all without a size.
#[cfg(feature = "serde")]
pub(crate) fn read_stored_board(text: &str) -> Result<Board, ParseBoardError> {
    parse(text, |_| false)
}

fn parse(text: &str, could_be_a_run: fn(usize) -> bool) -> Result<Board, ParseBoardError> {
    let (body, first) = without_opener(text)?;
    let suffix = Suffix::of(body);
    let k = suffix.k.ok_or(ParseBoardError::MissingK)?;
    let rows = suffix.body.text();
    let stored = stored_size(rows).filter(|_| suffix.before_k.text().ends_with(' '));
    let size = suffix
        .size
        .or(stored)
        .or_else(|| shown_size(suffix.before_k));
    let Size { width, height } = size.ok_or_else(|| why_no_size(suffix.body, k))?;
    if suffix.size.is_none() && stored.is_some() && height == 1 && could_be_a_run(width) {
        return Err(ParseBoardError::RowOrRun { cells: width, k });
    }
    let shape = Shape::new(width, height, k).map_err(|cause| ParseBoardError::Shape { cause })?;
    let cells = &mut [None; MAX_SIDE * MAX_SIDE][..shape.area()];
    read_cells(shape, &suffix, stored, cells)?;
    board_of(shape, cells, first.unwrap_or(Player::X))
}

pub(super) fn board_of(
    shape: Shape,
    cells: &Cells,
    first: Player,
) -> Result<Board, ParseBoardError> {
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

/// A lone line has no title, so a stray character in it is a slip that no size would mend.
fn why_no_size(body: Span<'_>, k: usize) -> ParseBoardError {
    match stray_character(body).filter(|_| body.lines().count() == 1) {
        Some((found, span)) => ParseBoardError::Character {
            found,
            at: span.at(),
        },
        None => ParseBoardError::MissingSize { k },
    }
}

/// The size of `rows`, if they are exactly as `Display` writes them.
fn stored_size(rows: &str) -> Option<Size> {
    let mut rows = rows.as_bytes().split(|&byte| byte == b'/').peekable();
    let (width, mut height) = (rows.peek()?.len(), 0);
    for row in rows {
        if row.len() != width || !row.iter().all(|byte| matches!(byte, b'X' | b'O' | b'.')) {
            return None;
        }
        height += 1;
    }
    (1..=MAX_SIDE)
        .contains(&width)
        .then_some(Size { width, height })
}

/// `stored` is the size of the rows, if they are in the stored form.
fn read_cells(
    shape: Shape,
    suffix: &Suffix<'_>,
    stored: Option<Size>,
    cells: &mut Cells,
) -> Result<(), ParseBoardError> {
    let (width, height) = (shape.width(), shape.height());
    let size = Size { width, height };
    if stored == Some(size) && suffix.check(size, shape.k()).is_ok() {
        // A short cut, since servers read this form on every request.
        let letters = suffix.body.text().bytes().filter(|&byte| byte != b'/');
        for (cell, letter) in cells.iter_mut().zip(letters) {
            *cell = Player::with_letter(letter);
        }
        return Ok(());
    }
    layout::read(suffix, size, shape.k(), cells).map_err(ParseBoardError::of)
}
