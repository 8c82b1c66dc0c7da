use core::fmt;

use crate::mnk::geometry::ShapeError;
use crate::mnk::rules::PositionError;
use crate::text::{Counted, Limit, Location, SUFFIX_ADVICE, ZERO_ADVICE};

/// Why text could not be read as a [`Board`](crate::mnk::Board).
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
    #[error("{at}: {}", NotACell(*.found))]
    #[non_exhaustive]
    Character {
        /// The character.
        found: char,
        /// Where it is.
        at: Location,
    },
    /// A column letter or a row number is missing or out of order.
    #[error("{at}: label the columns in order from a to s, and every row from 1 at the top")]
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
    /// Empty cells are spelt in two ways, or one of the two is a border or a line.
    #[error(
        "{at}: {found:?} in a text that also has {first:?}; write every empty cell alike, and leave out borders and lines between cells"
    )]
    #[non_exhaustive]
    MixedEmpties {
        /// The first spelling.
        first: char,
        /// The other one.
        found: char,
        /// Where the other one is.
        at: Location,
    },
    /// Dashes or underscores could be empty cells, or could be borders or lines.
    #[error(
        "{at}: {found:?} could be an empty cell, a border or a line between cells; write . for an empty cell, and leave out the lines"
    )]
    #[non_exhaustive]
    Lines {
        /// The character.
        found: char,
        /// Where the first one is.
        at: Location,
    },
    /// No empty cell is spelt out, and spaces or a blank line could stand for some.
    #[error(
        "{at}: this blank space could be empty cells; write . for each, or take it out if the board is full, and put / between rows that share a line"
    )]
    #[non_exhaustive]
    Spaces {
        /// Where the row or the blank line starts.
        at: Location,
    },
    /// Numbers stand for the marks, as in `1 0 2`.
    #[error(
        "digits are not marks, since programs number them in different ways; write X, O or . for a cell"
    )]
    #[non_exhaustive]
    NumbersForMarks,
    /// Spaces split the only row into equal groups, as in `XO. .X. ...`, which could be rows.
    #[error(
        "{at}: a new row could start here; put / between the rows, or take the spaces out if it is all one row"
    )]
    #[non_exhaustive]
    JoinedRows {
        /// Where the second group starts.
        at: Location,
    },
}

/// Says what a character that is not a cell was most likely meant for.
struct NotACell(char);

impl fmt::Display for NotACell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let advice = match self.0 {
            '0' => return f.write_str(ZERO_ADVICE),
            '\r' => return f.write_str(r"unexpected '\r'; end each line with LF or CRLF"),
            '1'..='9' => ", and put column letters above rows that are numbered",
            // The range is Unicode's box-drawing block.
            '|' | '+' | '=' | '#' | '─'..='╿' => {
                ", and leave out borders and lines between cells"
            }
            _ => "",
        };
        write!(
            f,
            "unexpected {:?}; write X, O or . for a cell{advice}",
            self.0
        )
    }
}
