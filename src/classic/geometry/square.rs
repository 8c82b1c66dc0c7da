use core::{fmt, str::FromStr};

use crate::trim::trimmed;

/// One of the nine squares, ordered as they are read.
///
/// ```text
///  number      index       row, col
///  1 2 3       0 1 2       0,0  0,1  0,2
///  4 5 6       3 4 5       1,0  1,1  1,2
///  7 8 9       6 7 8       2,0  2,1  2,2
/// ```
///
/// Its text is its number. There is no `TryFrom<integer>`, which would not say
/// whether it counts from 0 or from 1.
///
/// ```
/// use tictactoe_core::Square;
///
/// assert_eq!(Square::from_number(6), Ok(Square::Right));
/// assert_eq!(Square::from_index(5), Ok(Square::Right));
/// assert_eq!(Square::from_row_col(1, 2), Ok(Square::Right));
/// assert_eq!(Square::Right.to_string(), "6");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Square {
    /// Number 1.
    TopLeft,
    /// Number 2.
    Top,
    /// Number 3.
    TopRight,
    /// Number 4.
    Left,
    /// Number 5.
    Center,
    /// Number 6.
    Right,
    /// Number 7.
    BottomLeft,
    /// Number 8.
    Bottom,
    /// Number 9.
    BottomRight,
}

impl Square {
    /// Every square, in reading order.
    pub const ALL: [Self; 9] = [
        Self::TopLeft,
        Self::Top,
        Self::TopRight,
        Self::Left,
        Self::Center,
        Self::Right,
        Self::BottomLeft,
        Self::Bottom,
        Self::BottomRight,
    ];

    /// The square that people know by `number`.
    ///
    /// # Errors
    ///
    /// [`SquareError::Number`] unless `number` is 1 to 9.
    #[inline]
    pub const fn from_number(number: u8) -> Result<Self, SquareError> {
        match number {
            1..=9 => Ok(Self::ALL[number as usize - 1]),
            _ => Err(SquareError::Number { number }),
        }
    }

    /// The square at `index` in reading order.
    ///
    /// # Errors
    ///
    /// [`SquareError::Index`] unless `index` is 0 to 8.
    #[inline]
    pub const fn from_index(index: usize) -> Result<Self, SquareError> {
        // Spelt out, this compiles to a range check where `ALL[index]` would be a load.
        match index {
            0 => Ok(Self::TopLeft),
            1 => Ok(Self::Top),
            2 => Ok(Self::TopRight),
            3 => Ok(Self::Left),
            4 => Ok(Self::Center),
            5 => Ok(Self::Right),
            6 => Ok(Self::BottomLeft),
            7 => Ok(Self::Bottom),
            8 => Ok(Self::BottomRight),
            _ => Err(SquareError::Index { index }),
        }
    }

    /// The square in `row` from the top and `col` from the left.
    ///
    /// # Errors
    ///
    /// [`SquareError::RowCol`] unless both are 0 to 2.
    #[inline]
    pub const fn from_row_col(row: usize, col: usize) -> Result<Self, SquareError> {
        match (row, col) {
            (0..=2, 0..=2) => Ok(Self::ALL[3 * row + col]),
            _ => Err(SquareError::RowCol { row, col }),
        }
    }

    /// Its number as people see it, 1 to 9.
    #[inline]
    pub const fn number(self) -> u8 {
        self as u8 + 1
    }

    /// Its place in reading order, 0 to 8.
    #[inline]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// Its row from the top, 0 to 2.
    #[inline]
    pub const fn row(self) -> usize {
        self.index() / 3
    }

    /// Its column from the left, 0 to 2.
    #[inline]
    pub const fn col(self) -> usize {
        self.index() % 3
    }

    pub(crate) fn digit(self) -> &'static str {
        &"123456789"[self.index()..=self.index()]
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.digit())
    }
}

/// Why a number, an index, or a row and a column is not a [`Square`].
///
/// ```
/// use tictactoe_core::{Square, SquareError};
///
/// let error = Square::from_number(0).unwrap_err();
/// assert!(matches!(error, SquareError::Number { number: 0, .. }));
/// assert_eq!(error.to_string(), "there is no square 0: squares are numbered 1 to 9");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum SquareError {
    /// The number is not 1 to 9.
    #[error("there is no square {number}: squares are numbered 1 to 9")]
    #[non_exhaustive]
    Number {
        /// The number given.
        number: u8,
    },
    /// The index is not 0 to 8.
    #[error("there is no square at index {index}: indices run from 0 to 8")]
    #[non_exhaustive]
    Index {
        /// The index given.
        index: usize,
    },
    /// The row or the column is not 0 to 2.
    #[error("there is no square at row {row}, column {col}: both run from 0 to 2")]
    #[non_exhaustive]
    RowCol {
        /// The row given.
        row: usize,
        /// The column given.
        col: usize,
    },
}

/// Reads one digit, `1` to `9`. White space around it and a byte-order mark are ignored.
impl FromStr for Square {
    type Err = ParseSquareError;

    fn from_str(text: &str) -> Result<Self, ParseSquareError> {
        match trimmed(text).as_bytes() {
            [digit @ b'1'..=b'9'] => Ok(Self::ALL[usize::from(digit - b'1')]),
            _ => Err(ParseSquareError::Unknown),
        }
    }
}

/// Why text could not be read as a [`Square`].
///
/// ```
/// let error = "12".parse::<tictactoe_core::Square>().unwrap_err();
/// assert_eq!(error.to_string(), "a square is one digit from 1 to 9");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum ParseSquareError {
    /// The text is not one of the digits `1` to `9`.
    #[error("a square is one digit from 1 to 9")]
    #[non_exhaustive]
    Unknown,
}
