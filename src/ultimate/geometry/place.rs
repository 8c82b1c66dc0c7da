use core::{fmt, str::FromStr};

use crate::classic::geometry::Square;
use crate::text::{Buffer, read_coordinates, write_coordinates};

/// One of the 81 places, ordered by grid and then by square.
///
/// Its text is as in a spreadsheet: the column from `a`, then the row from 1 at the top.
///
/// ```
/// use tictactoe_core::Square::{Right, TopLeft};
/// use tictactoe_core::ultimate::Move;
///
/// let place = Move { grid: TopLeft, square: Right };
/// assert_eq!(Move::from_row_col(1, 2), Ok(place));
/// assert_eq!(place.to_string(), "c2");
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Move {
    /// Which of the nine small grids.
    pub grid: Square,
    /// Which square in that grid.
    pub square: Square,
}

impl Move {
    /// The place in `row` from the top and `col` from the left of the 9×9 board.
    ///
    /// # Errors
    ///
    /// [`RowColError::OffBoard`] unless both are 0 to 8.
    #[inline]
    pub const fn from_row_col(row: usize, col: usize) -> Result<Self, RowColError> {
        match (
            Square::from_row_col(row / 3, col / 3),
            Square::from_row_col(row % 3, col % 3),
        ) {
            (Ok(grid), Ok(square)) => Ok(Self { grid, square }),
            _ => Err(RowColError::OffBoard { row, col }),
        }
    }

    /// Its row from the top of the 9×9 board, 0 to 8.
    #[inline]
    pub const fn row(self) -> usize {
        3 * self.grid.row() + self.square.row()
    }

    /// Its column from the left of the 9×9 board, 0 to 8.
    #[inline]
    pub const fn col(self) -> usize {
        3 * self.grid.col() + self.square.col()
    }

    pub(crate) fn text(self) -> Buffer<3> {
        write_coordinates(self.row(), self.col())
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.text().as_str())
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Reads `a1` to `i9`, in either case.
impl FromStr for Move {
    type Err = ParseMoveError;

    fn from_str(text: &str) -> Result<Self, ParseMoveError> {
        let place = read_coordinates(text).and_then(|(row, col)| Self::from_row_col(row, col).ok());
        place.ok_or(ParseMoveError::Unknown)
    }
}

/// Why a row and a column are not a [`Move`].
///
/// ```
/// assert!(tictactoe_core::ultimate::Move::from_row_col(9, 0).is_err());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum RowColError {
    /// The row or the column is not 0 to 8.
    #[error("there is no place at row {row}, column {col}: both run from 0 to 8")]
    #[non_exhaustive]
    OffBoard {
        /// The row given.
        row: usize,
        /// The column given.
        col: usize,
    },
}

/// Why text could not be read as a [`Move`].
///
/// ```
/// assert!("j1".parse::<tictactoe_core::ultimate::Move>().is_err());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum ParseMoveError {
    /// The text is not one of `a1` to `i9`.
    #[error("a move is a column from a to i and a row from 1 to 9, like c2")]
    #[non_exhaustive]
    Unknown,
}
