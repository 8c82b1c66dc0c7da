use core::{fmt, str::FromStr};

use crate::text::{Buffer, read_coordinates, write_coordinates};

pub(crate) const MAX_SIDE: usize = 19;

/// How far apart the indices of two rows are. The spare column between them is
/// never marked, so no line wraps round the edge.
pub(crate) const STRIDE: usize = MAX_SIDE + 1;

/// The length of a table with an entry for each index.
pub(crate) const INDEX_COUNT: usize = MAX_SIDE * STRIDE;

/// A place on a board of up to 19×19, ordered as they are read.
///
/// Its text is as in a spreadsheet: the column from `a`, then the row from 1 at the top.
///
/// ```
/// use tictactoe_core::mnk::Cell;
///
/// let cell = Cell::from_row_col(1, 2)?;
/// assert_eq!(cell.to_string(), "c2");
/// assert_eq!("C2".parse(), Ok(cell));
/// # Ok::<(), tictactoe_core::mnk::CellError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Cell(u16);

impl Cell {
    pub(crate) const FIRST: Self = Self(0);

    /// The cell in `row` from the top and `col` from the left.
    ///
    /// # Errors
    ///
    /// [`CellError::RowCol`] unless both are 0 to 18.
    #[inline]
    pub const fn from_row_col(row: usize, col: usize) -> Result<Self, CellError> {
        if row < MAX_SIDE && col < MAX_SIDE {
            Ok(Self::from_index(row * STRIDE + col))
        } else {
            Err(CellError::RowCol { row, col })
        }
    }

    /// Its row from the top, 0 to 18.
    #[inline]
    pub const fn row(self) -> usize {
        self.index() / STRIDE
    }

    /// Its column from the left, 0 to 18.
    #[inline]
    pub const fn col(self) -> usize {
        self.index() % STRIDE
    }

    /// Unchecked: the caller knows that a cell has this index.
    #[inline]
    pub(crate) const fn from_index(index: usize) -> Self {
        Self(index as u16)
    }

    #[inline]
    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    /// Whether `k` cells in a row could hold both this cell and `other`.
    #[inline]
    pub(crate) fn shares_a_line_with(self, other: Self, k: usize) -> bool {
        let (down, across) = (
            self.row().abs_diff(other.row()),
            self.col().abs_diff(other.col()),
        );
        (down == 0 || across == 0 || down == across) && down.max(across) < k
    }

    pub(crate) fn text(self) -> Buffer<3> {
        write_coordinates(self.row(), self.col())
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.text().as_str())
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Reads `a1` to `s19`, in either case.
impl FromStr for Cell {
    type Err = ParseCellError;

    fn from_str(text: &str) -> Result<Self, ParseCellError> {
        let cell = read_coordinates(text).and_then(|(row, col)| Self::from_row_col(row, col).ok());
        cell.ok_or(ParseCellError::Unknown)
    }
}

/// Why a row and a column are not a [`Cell`].
///
/// ```
/// assert!(tictactoe_core::mnk::Cell::from_row_col(19, 0).is_err());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum CellError {
    /// The row or the column is not 0 to 18.
    #[error("there is no cell at row {row}, column {col}: both run from 0 to 18")]
    #[non_exhaustive]
    RowCol {
        /// The row given.
        row: usize,
        /// The column given.
        col: usize,
    },
}

/// Why text could not be read as a [`Cell`].
///
/// ```
/// assert!("2c".parse::<tictactoe_core::mnk::Cell>().is_err());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum ParseCellError {
    /// The text is not one of `a1` to `s19`.
    #[error("a cell is a column from a to s and a row from 1 to 19, like c2")]
    #[non_exhaustive]
    Unknown,
}
