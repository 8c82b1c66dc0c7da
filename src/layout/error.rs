use crate::player::Player;
use crate::text::{Counted, Location};

pub(crate) const NOT_A_CELL_ADVICE: &str = "write X, O or . for a cell";
const DOT_ADVICE: &str = "write . for an empty cell";
const DROPS_ROWS: &str = "a spreadsheet drops its empty last rows";

/// The most pairs of brackets and quotes around one cell.
pub(super) const DEEPEST_NESTING: usize = 3;

/// Why the reader refused a text.
pub(crate) enum Fault {
    /// No layout has this character.
    Character(char, Location),
    /// A faulty `first=` starts here.
    Suffix(Location),
    Layout(LayoutError),
}

impl From<LayoutError> for Fault {
    fn from(error: LayoutError) -> Self {
        Self::Layout(error)
    }
}

/// Why a text does not show the cells of a board. Each `ParseBoardError` wraps it.
///
/// In every variant, `at` is where the fault shows, `found` is what the text has, and
/// `needed` is what the board has.
///
/// Which variant a given text gets may change between releases, as the reader gets better at
/// naming causes. Show the message to your user, and do not rely on the variant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the fields are described once, above")]
pub enum LayoutError {
    /// The text has no cells at all.
    #[error("the text is empty: write . for each empty cell")]
    #[non_exhaustive]
    Empty,
    /// The text states this width and height, which are not the board's.
    #[error("the text says {width}x{height}, but the board has another size")]
    #[non_exhaustive]
    OtherSize { width: usize, height: usize },
    /// The text states another line length.
    #[error("the text says k={found}, but the board has k={needed}")]
    #[non_exhaustive]
    OtherLineLength { found: usize, needed: usize },
    /// A title or caption names X or O, either side could be on move, and nothing says who opened.
    #[error(
        "{at}: a player is named here, but words do not set the turn; end the text with first=X if X is on move, or first=O if O is"
    )]
    #[non_exhaustive]
    Title { at: Location },
    /// The labels of the columns are out of order.
    #[error("{at}: the columns are not in order from a, from 1 or from 0")]
    #[non_exhaustive]
    ColumnLabels { at: Location },
    /// The labels name more columns than the board has, or fewer. A title such as `Round 1/2`
    /// is taken for labels too.
    #[error("{at}: labels for {}, where the board has {needed}{}", Counted(*.found, "column"), if *.found < 3 { "; if this is a title, take it out" } else { "" })]
    #[non_exhaustive]
    ColumnCount {
        found: usize,
        needed: usize,
        at: Location,
    },
    /// A row's number is missing or out of order.
    #[error("{at}: number every row in order, from 1 or from 0")]
    #[non_exhaustive]
    RowNumbers { at: Location },
    /// The rows are numbered upwards, as on a chess board. The guide has
    /// [a recipe for such diagrams](crate::guide#a-published-gomoku-diagram).
    #[error(
        "the rows are numbered from the bottom, but here rows count from the top; reverse the order of the lines, and {NOT_A_CELL_ADVICE}"
    )]
    #[non_exhaustive]
    NumberedFromBottom,
    /// There are too many rows or too few.
    #[error("{}, where the board has {needed}", Counted(*.found, "row"))]
    #[non_exhaustive]
    RowCount { found: usize, needed: usize },
    /// A row has too many cells or too few.
    #[error("{at}: a row of {} on a board {needed} wide", Counted(*.found, "cell"))]
    #[non_exhaustive]
    RowLength {
        found: usize,
        needed: usize,
        at: Location,
    },
    /// One run has too many cells or too few.
    #[error("{}, where the board has {needed}", Counted(*.found, "cell"))]
    #[non_exhaustive]
    CellCount { found: usize, needed: usize },
    /// One run of marks and spaces is too long or too short.
    #[error("spaces as cells need exactly {needed} characters, not {found}; {DOT_ADVICE}")]
    #[non_exhaustive]
    SpacesAsCells { found: usize, needed: usize },
    /// A row of data ends with one more field, such as the result of the game.
    #[error("{} fields, where the board has {needed} cells; if the last is a result or a name, take it out", .needed + 1)]
    #[non_exhaustive]
    ExtraField { needed: usize },
    /// The rows end with one more field, such as a remark.
    #[error("{} fields, where the board has {}; if the last is a remark, take it out", .needed + 1, Counted(*.needed, "column"))]
    #[non_exhaustive]
    ExtraColumn { needed: usize },
    /// Separators are mixed, missing or doubled, or a border or a bracket has no partner.
    #[error(
        "{at}: separate all rows alike and all cells alike, once each time, and close every border and bracket"
    )]
    #[non_exhaustive]
    Separators { at: Location },
    /// A cell holds more than its mark, as in `_X_`.
    #[error(
        "{at}: a cell holds more than one sign; {NOT_A_CELL_ADVICE}, and pad it with spaces only"
    )]
    #[non_exhaustive]
    CrowdedCell { at: Location },
    /// The rows have numbers on their right alone, or there with no space or bar before them.
    #[error("{at}: a number follows the row; number the rows on the left alone, or not at all")]
    #[non_exhaustive]
    AfterRow { at: Location },
    /// A blank line is as wide as a row, or stands between only some of the rows.
    #[error("{at}: this blank line could be a row; take it out, and {DOT_ADVICE}")]
    #[non_exhaustive]
    BlankLine { at: Location },
    /// Blanks stand for the empty cells, and the rows fit the board in several ways or in none.
    #[error("{at}: a blank could be a cell or a gap; {DOT_ADVICE}")]
    #[non_exhaustive]
    UnclearBlanks { at: Location },
    /// A mark between two side bars could be in more than one column.
    #[error("{at}: between these bars the columns are unclear; {DOT_ADVICE}")]
    #[non_exhaustive]
    UnclearFrame { at: Location },
    /// Empty cells are spelt in two ways.
    #[error("{at}: this empty cell is spelt unlike the first; use one spelling throughout")]
    #[non_exhaustive]
    MixedEmpties { at: Location },
    /// A cell is `0`.
    #[error("{at}: 0 means O to some and empty to others: write O or .")]
    #[non_exhaustive]
    Zero { at: Location },
    /// The empty cell with the number `needed` holds another.
    #[error("{at}: {found} stands in square {needed}, but squares are numbered in reading order")]
    #[non_exhaustive]
    MisplacedNumber {
        found: usize,
        needed: usize,
        at: Location,
    },
    /// An empty cell holds its own number, on a board with a side of 1 or 2.
    #[error("{at}: on a board with a side of 1 or 2, a number could be a label; {DOT_ADVICE}")]
    #[non_exhaustive]
    NumberOnThinBoard { at: Location },
    /// The empty cells are numbered from 0.
    #[error("squares are numbered from 1, not from 0; {DOT_ADVICE}")]
    #[non_exhaustive]
    NumberedFromZero,
    /// Numbers stand for the marks, as in `1 0 2`.
    #[error("programs number the marks in different ways; {NOT_A_CELL_ADVICE}")]
    #[non_exhaustive]
    NumbersForMarks,
    /// The rows are not in the stored form, the only one that a game's start position and
    /// a binary format take.
    #[error("{}, like XO./.X./...", if *.has_slashes { "write the rows as they are stored, with capital X and O, dots and no spaces" } else { "put a slash between the rows, and no space or line end" })]
    #[non_exhaustive]
    NotStored {
        /// Whether the text has slashes already, so that its fault is another.
        has_slashes: bool,
    },
    /// Both sides have as many marks, and a title or caption names only the one not on move.
    #[error("line {} names {found}, but {} is on move; if that is the right side, take the line out", .at.line, .found.other())]
    #[non_exhaustive]
    OtherSideNamed { found: Player, at: Location },
    /// A line above or below the board, such as a date, is neither a row nor words.
    #[error("line {} is no row of the board; take it out", .at.line)]
    #[non_exhaustive]
    NotARow { at: Location },
    /// A line starts like a row, and goes on with words.
    #[error("line {} is a row with a remark, or a title or caption that starts like a row; take the words out, or the whole line if it is no row", .at.line)]
    #[non_exhaustive]
    RowWithWords { at: Location },
    /// Rows such as `,,` stand above and below the marks, and the board has room for only some.
    #[error(
        "{at}: this empty row could be part of the board; take out those that are not, or {DOT_ADVICE}"
    )]
    #[non_exhaustive]
    EmptyRow { at: Location },
    /// The rows stand on one line with another sign than `/` between them, as in `XO.|.X.|...`.
    #[error("{at}: put / between the rows, or give each its own line")]
    #[non_exhaustive]
    JoinedRows { at: Location },
    /// Two bars stand between the cells.
    #[error("{at}: put one bar between cells, not two")]
    #[non_exhaustive]
    DoubledBars { at: Location },
    /// A cell has more than three pairs of brackets or quotes around it.
    #[error(
        "{at}: a cell may have at most {DEEPEST_NESTING} pairs of brackets or quotes around it"
    )]
    #[non_exhaustive]
    DeepNesting { at: Location },
    /// A spreadsheet saved the text, which ends with a filled row. Its top row, such as `,,` or
    /// `1,2,3`, belongs to the board, or else stands above a board whose last row was dropped.
    #[error("line {} could be a {} or a row, since {DROPS_ROWS}; {DOT_ADVICE}", .at.line, if *.has_numbers { "header" } else { "spacer" })]
    #[non_exhaustive]
    SpacerOrRow {
        /// Whether the row has numbers, so that it could be a header.
        has_numbers: bool,
        at: Location,
    },
    /// There are too few rows, in a text that a spreadsheet could have saved.
    #[error("{}, where the board has {needed}; {DROPS_ROWS}, so {DOT_ADVICE}", Counted(*.found, "row"))]
    #[non_exhaustive]
    DroppedRows { found: usize, needed: usize },
    /// Words or a code fence stand between rows, as they do between two boards.
    #[error("line {} has {} between rows; give one board at a time", .at.line, if *.is_fence { "a code fence" } else { "words" })]
    #[non_exhaustive]
    BetweenRows {
        /// Whether the line is a code fence, and not words.
        is_fence: bool,
        at: Location,
    },
    /// The rows start with `//`, as a comment in a program does.
    #[error("{at}: unexpected '//'; take the slashes off the start of each line")]
    #[non_exhaustive]
    Comment { at: Location },
}

impl LayoutError {
    pub(crate) fn not_stored(text: &str) -> Self {
        let has_slashes = text.contains('/');
        Self::NotStored { has_slashes }
    }
}
