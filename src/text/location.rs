use core::fmt;

/// Where in a text a fault is.
///
/// ```
/// use tictactoe_core::{Board, ParseBoardError};
///
/// let Err(ParseBoardError::Character { at, .. }) = "XO.\n.Z.\n...".parse::<Board>() else {
///     panic!("Z is not a mark");
/// };
/// assert_eq!((at.line, at.column), (2, 2));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Location {
    /// The line, counted from 1.
    pub line: usize,
    /// The column, counted in characters from 1. A byte-order mark does not count.
    pub column: usize,
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}", self.line, self.column)
    }
}
