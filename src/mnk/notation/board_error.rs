use super::write::usual_height;
use crate::layout::{Fault, LayoutError, NOT_A_CELL_ADVICE};
use crate::mnk::geometry::ShapeError;
use crate::mnk::rules::PositionError;
use crate::player::Player;
use crate::text::{Limit, Location, OPENER_ADVICE, SUFFIX_ADVICE};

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
    /// The text names another opener than the one given to `from_text`.
    #[error("the text says first={found}, but {} was given as the opener", .found.other())]
    #[non_exhaustive]
    OtherOpener {
        /// The one in the text.
        found: Player,
    },
    /// The line length is missing or misplaced.
    #[error("after the cells, give the size and the line length, like 4x4 k=3")]
    #[non_exhaustive]
    MissingK,
    /// The text neither states its size nor shows it beyond doubt.
    #[error("the width and height are unclear; after the cells, give the size, like {side}x{side} k={k}", side = .k.max(&4))]
    #[non_exhaustive]
    MissingSize {
        /// The line length in the text.
        k: usize,
    },
    /// The cells could be one row, or several in one run.
    #[error("{cells} cells could be one row or several; before k={k}, give the size: {}x{}, or {cells}x1 for one row", .cells / usual_height(*.cells), usual_height(*.cells))]
    #[non_exhaustive]
    RowOrRun {
        /// How many there are: 9, 12, 15, 16 or 18.
        cells: usize,
        /// The line length in the text.
        k: usize,
    },
    /// The width, the height or `k` is out of range.
    #[error("{cause}")]
    #[non_exhaustive]
    Shape {
        /// Which of them is.
        cause: ShapeError,
    },
    /// A character has no meaning in a board.
    #[error("{at}: unexpected {found:?}; {NOT_A_CELL_ADVICE}")]
    #[non_exhaustive]
    Character {
        /// The character.
        found: char,
        /// Where it is.
        at: Location,
    },
    /// The text does not show the cells of the shape beyond doubt.
    #[error("{cause}")]
    #[non_exhaustive]
    Layout {
        /// Why not.
        cause: LayoutError,
    },
    /// The text is well formed, but no game reaches its position.
    #[error("{cause}{}", if *.needs_first_o { OPENER_ADVICE } else { "" })]
    #[non_exhaustive]
    Position {
        /// Why no game reaches it.
        cause: PositionError,
        /// Whether `parse` would accept the text if it ended with `first=O`. It is false
        /// from `from_text`, which is told the opener.
        needs_first_o: bool,
    },
}

impl ParseBoardError {
    /// For a caller that gave the opener or the side to move, whom `first=O` cannot help.
    pub(crate) fn with_known_opener(cause: PositionError) -> Self {
        Self::Position {
            cause,
            needs_first_o: false,
        }
    }

    pub(crate) fn of(fault: impl Into<Fault>) -> Self {
        match fault.into() {
            Fault::Character(found, at) => Self::Character { found, at },
            Fault::Suffix(at) => Self::Suffix { at },
            Fault::Layout(cause) => Self::Layout { cause },
        }
    }
}
