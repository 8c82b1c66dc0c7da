use core::{fmt, str::FromStr};

use super::cell::{Cell, MAX_SIDE, STRIDE};
use super::cell_set::CellSet;
use crate::symmetry::Symmetry;
use crate::text::{Buffer, Limit, Size, Span, read_number, read_size};

/// The width and height of a board, and the length `k` of a winning line.
///
/// ```
/// use tictactoe_core::mnk::Shape;
///
/// let shape = Shape::new(7, 6, 4)?;
/// assert_eq!(shape.to_string(), "7x6 k=4");
/// assert_eq!(shape.cells().len(), 42);
/// # Ok::<(), tictactoe_core::mnk::ShapeError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shape {
    width: u8,
    height: u8,
    k: u8,
}

/// The cells of the first `n` columns, and those of the first `n` rows.
#[derive(Clone, Copy)]
struct Band {
    columns: CellSet,
    rows: CellSet,
}

/// The band for each `n`. A shape's cells are those in both its columns and its rows.
static BANDS: [Band; MAX_SIDE + 1] = {
    let mut table = [Band {
        columns: CellSet::EMPTY,
        rows: CellSet::EMPTY,
    }; MAX_SIDE + 1];
    let mut n = 0;
    while n < MAX_SIDE {
        let mut band = table[n];
        let mut along = 0;
        while along < MAX_SIDE {
            band.columns.insert(Cell::from_index(along * STRIDE + n));
            band.rows.insert(Cell::from_index(n * STRIDE + along));
            along += 1;
        }
        n += 1;
        table[n] = band;
    }
    table
};

impl Shape {
    /// Five or more in a row on 15×15: freestyle gomoku.
    pub const GOMOKU: Self = Self {
        width: 15,
        height: 15,
        k: 5,
    };

    /// The shape with `width` columns and `height` rows, on which `k` in a row wins.
    ///
    /// # Errors
    ///
    /// A [`ShapeError`] unless both sides are 1 to 19, and `k` is from 1 to the longer side.
    pub const fn new(width: usize, height: usize, k: usize) -> Result<Self, ShapeError> {
        let longer_side = if width > height { width } else { height };
        if width == 0 || height == 0 || longer_side > MAX_SIDE {
            Err(ShapeError::Sides { width, height })
        } else if k == 0 || k > longer_side {
            Err(ShapeError::LineLength { k, longer_side })
        } else {
            Ok(Self {
                width: width as u8,
                height: height as u8,
                k: k as u8,
            })
        }
    }

    /// How many columns it has.
    #[inline]
    pub const fn width(self) -> usize {
        self.width as usize
    }

    /// How many rows it has.
    #[inline]
    pub const fn height(self) -> usize {
        self.height as usize
    }

    /// How many marks in a row win.
    #[inline]
    pub const fn k(self) -> usize {
        self.k as usize
    }

    /// Every cell of a board of this shape.
    #[inline]
    pub fn cells(self) -> CellSet {
        BANDS[self.width()].columns & BANDS[self.height()].rows
    }

    #[inline]
    pub(crate) fn area(self) -> usize {
        self.width() * self.height()
    }

    pub(crate) fn size(self) -> Size {
        Size {
            width: self.width(),
            height: self.height(),
        }
    }

    pub(crate) fn transformed(self, symmetry: Symmetry) -> Self {
        if symmetry.swaps_sides() {
            Self {
                width: self.height,
                height: self.width,
                k: self.k,
            }
        } else {
            self
        }
    }

    /// Where `symmetry` takes `cell`, which is on this shape.
    #[inline]
    pub(crate) fn image_of(self, cell: Cell, symmetry: Symmetry) -> Cell {
        let (row, col) = symmetry.apply((cell.row(), cell.col()), (self.height(), self.width()));
        Cell::from_index(row * STRIDE + col)
    }

    pub(crate) fn text(self) -> Buffer<10> {
        let mut text = Buffer::new();
        text.push_display(format_args!("{}x{} k={}", self.width, self.height, self.k));
        text
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.text().as_str())
    }
}

/// Reads the width, the height and `k`, as in `7x6 k=4`.
impl FromStr for Shape {
    type Err = ParseShapeError;

    fn from_str(text: &str) -> Result<Self, ParseShapeError> {
        let too_long = ParseShapeError::TooLong { bytes: text.len() };
        match read_shape(Span::new(text, Limit::Larger).ok_or(too_long)?)? {
            (shape, rest) if rest.is_blank() => Ok(shape),
            _ => Err(ParseShapeError::Malformed),
        }
    }
}

/// The shape that `text` starts with, and what follows it.
pub(crate) fn read_shape(text: Span<'_>) -> Result<(Shape, Span<'_>), ParseShapeError> {
    let (sides, k, rest) = split_k(text).ok_or(ParseShapeError::Malformed)?;
    let Size { width, height } = read_size(sides).ok_or(ParseShapeError::Malformed)?;
    let shape = Shape::new(width, height, k).map_err(|cause| ParseShapeError::Shape { cause })?;
    Ok((shape, rest))
}

/// What stands before `k=3`, its number, and what follows.
pub(crate) fn split_k(text: Span<'_>) -> Option<(&str, usize, Span<'_>)> {
    let (key, value) = text.split_once(|c| c == '=')?;
    let before = key.text().trim_ascii_end().strip_suffix(['k', 'K'])?;
    let (number, rest) = value
        .trim()
        .split_while(|c| !c.is_ascii_whitespace() && c != ',');
    Some((before, read_number(number.text())?, rest))
}

/// Why three numbers are not a [`Shape`].
///
/// ```
/// let error = tictactoe_core::mnk::Shape::new(4, 3, 5).unwrap_err();
/// assert_eq!(error.to_string(), "k is 5, but must be from 1 to the longer side, which is 4");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum ShapeError {
    /// A side is not 1 to 19.
    #[error("there is no {width}x{height} board: each side is from 1 to 19")]
    #[non_exhaustive]
    Sides {
        /// The width given.
        width: usize,
        /// The height given.
        height: usize,
    },
    /// `k` is 0, or no line of that length fits.
    #[error("k is {k}, but must be from 1 to the longer side, which is {longer_side}")]
    #[non_exhaustive]
    LineLength {
        /// The length given.
        k: usize,
        /// The most that it can be.
        longer_side: usize,
    },
}

/// Why text could not be read as a [`Shape`].
///
/// ```
/// assert!("7x6".parse::<tictactoe_core::mnk::Shape>().is_err());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum ParseShapeError {
    /// The text is over 8,192 bytes.
    #[error("the text has {bytes} bytes, over {}", Limit::Larger)]
    #[non_exhaustive]
    TooLong {
        /// Its length.
        bytes: usize,
    },
    /// The text does not have the form `7x6 k=4`.
    #[error("write a shape as its width, height and line length, like 7x6 k=4")]
    #[non_exhaustive]
    Malformed,
    /// The numbers are out of range.
    #[error("{cause}")]
    #[non_exhaustive]
    Shape {
        /// Which of them is.
        cause: ShapeError,
    },
}
