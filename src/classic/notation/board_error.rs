use crate::classic::geometry::Square;
use crate::classic::rules::PositionError;
use crate::text::{Counted, Limit, Location, SUFFIX_ADVICE, ZERO_ADVICE};

/// Why text could not be read as a [`Board`](crate::Board).
///
/// ```
/// let error = "789/4X6/123".parse::<tictactoe_core::Board>().unwrap_err();
/// assert_eq!(
///     error.to_string(),
///     "line 1, column 1: 7 stands in square 1, but squares are numbered in reading order"
/// );
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum ParseBoardError {
    /// The text has no cells at all.
    #[error("the text is empty: the empty board is .../.../...")]
    #[non_exhaustive]
    Empty,
    /// The text is over 1,024 bytes.
    #[error("the text has {bytes} bytes, over {}", Limit::Classic)]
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
    /// A character means nothing where it stands.
    #[error("{at}: unexpected {found:?}; write X, O or . for a cell")]
    #[non_exhaustive]
    Character {
        /// The character.
        found: char,
        /// Where it is.
        at: Location,
    },
    /// A cell is `0`.
    #[error("{at}: {ZERO_ADVICE}")]
    #[non_exhaustive]
    Zero {
        /// Where it is.
        at: Location,
    },
    /// Cells, or rows, are separated in two ways.
    #[error("{at}: {found:?} in a text that separates with {expected:?}; use one throughout")]
    #[non_exhaustive]
    MixedSeparators {
        /// The separator in use.
        expected: char,
        /// The other one.
        found: char,
        /// Where the other one is.
        at: Location,
    },
    /// Two cells lack the separator that others have.
    #[error("{at}: cells with no {expected:?} between them, though the text has that separator")]
    #[non_exhaustive]
    MissingSeparator {
        /// The separator in use.
        expected: char,
        /// Where the first of the two is.
        at: Location,
    },
    /// A row lacks the side borders that the first row has.
    #[error("{at}: this row needs a border on both sides, like the first row")]
    #[non_exhaustive]
    MissingBorder {
        /// Where the row starts.
        at: Location,
    },
    /// The cells are neither in one row of nine nor in three rows.
    #[error("{} where 3 are needed", Counted(*.found, "row"))]
    #[non_exhaustive]
    RowCount {
        /// How many rows there are.
        found: usize,
    },
    /// A row does not have three cells.
    #[error("{at}: a row of {} where 3 are needed", Counted(*.found, "cell"))]
    #[non_exhaustive]
    RowLength {
        /// How many cells it has.
        found: usize,
        /// Where the row starts.
        at: Location,
    },
    /// A text of one row does not have nine cells.
    #[error("{} where 9 are needed", Counted(*.found, "cell"))]
    #[non_exhaustive]
    CellCount {
        /// How many cells it has.
        found: usize,
    },
    /// One row of marks and spaces is not nine characters long.
    #[error(
        "spaces as cells need exactly nine characters, not {found}: write . for an empty square"
    )]
    #[non_exhaustive]
    SpacesAsCells {
        /// How many characters it has.
        found: usize,
    },
    /// Empty squares are spelt in two ways.
    #[error("{at}: this empty square is spelt unlike the first; use one spelling throughout")]
    #[non_exhaustive]
    MixedEmpties {
        /// Where the second spelling is.
        at: Location,
    },
    /// An empty square holds another square's number.
    #[error("{at}: {found} stands in square {square}, but squares are numbered in reading order")]
    #[non_exhaustive]
    MisplacedNumber {
        /// The square whose number was written.
        found: Square,
        /// The square it was written in.
        square: Square,
        /// Where it is.
        at: Location,
    },
    /// The text is well formed, but no game reaches its position.
    #[error("{source}{}", if *.needs_first_o { "; add first=O if O opened" } else { "" })]
    #[non_exhaustive]
    Position {
        /// Why no game reaches it.
        source: PositionError,
        /// Whether the text would be accepted if it ended with `first=O`.
        needs_first_o: bool,
    },
    /// A title above the board names X or O.
    #[error(
        "{at}: this title names a player, but titles are not read; take it out, and end the text with first=O if O opened"
    )]
    #[non_exhaustive]
    Title {
        /// Where the name is.
        at: Location,
    },
    /// A mark between two side bars could be in more than one column.
    #[error(
        "{at}: the spaces between these bars leave the columns unclear; write . for an empty square"
    )]
    #[non_exhaustive]
    Frame {
        /// Where the inside of the bars starts.
        at: Location,
    },
    /// A row of data has a tenth field, such as the result of the game.
    #[error("10 fields where 9 are needed; if the last is a result or a name, take it out")]
    #[non_exhaustive]
    Label,
    /// The empty squares are numbered from 0.
    #[error("squares are numbered from 1, not from 0; write . for an empty square")]
    #[non_exhaustive]
    NumberedFromZero,
    /// Numbers stand for the marks, as in `1 0 2`.
    #[error("programs number the marks in different ways; write X, O or . for a cell")]
    #[non_exhaustive]
    NumbersForMarks,
    /// A row has too many cells, because its bars are doubled.
    #[error(
        "{at}: doubled bars count as having an empty cell between them; write one bar each time"
    )]
    #[non_exhaustive]
    DoubledBars {
        /// Where the first of them is.
        at: Location,
    },
}
