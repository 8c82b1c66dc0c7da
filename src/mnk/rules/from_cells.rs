//! Which grids of marks a real game can reach.

use super::board::Board;
use crate::mnk::geometry::{CellSet, Shape};
use crate::player::Player;
use crate::text::Counted;

impl Board {
    /// The board with these `cells`, in reading order, in a game that `first` opened.
    ///
    /// ```
    /// use tictactoe_core::Player::{O, X};
    /// use tictactoe_core::mnk::{Board, Shape};
    ///
    /// let rows = [[Some(X), None, None], [None, None, Some(O)]];
    /// let board = Board::from_cells(Shape::new(3, 2, 3)?, rows.into_iter().flatten(), X)?;
    /// assert_eq!(board.to_string(), "X../..O k=3");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// A [`PositionError`] if the cells do not fill the shape exactly, or no
    /// such game reaches them. At most one cell too many is read.
    pub fn from_cells(
        shape: Shape,
        cells: impl IntoIterator<Item = Option<Player>>,
        first: Player,
    ) -> Result<Self, PositionError> {
        let (mut cells, needed) = (cells.into_iter(), shape.area());
        let mut marks = [CellSet::EMPTY; 2];
        for (found, cell) in shape.cells().iter().enumerate() {
            match cells.next() {
                None => return Err(PositionError::TooFewCells { found, needed }),
                Some(Some(player)) => marks[player as usize] |= cell.into(),
                Some(None) => {}
            }
        }
        if cells.next().is_some() {
            return Err(PositionError::TooManyCells { needed });
        }
        Self::from_sides(shape, first, marks)
    }

    /// The board with X's and O's `marks`, which are on the shape and do not overlap.
    fn from_sides(shape: Shape, first: Player, marks: [CellSet; 2]) -> Result<Self, PositionError> {
        let marks_of = |player: Player| marks[player as usize];
        let (first_marks, second_marks) = (marks_of(first).len(), marks_of(!first).len());
        let mover = match first_marks.checked_sub(second_marks) {
            Some(0) => first,
            Some(1) => !first,
            Some(_) => {
                return Err(PositionError::OpenerTooFarAhead {
                    first,
                    first_marks,
                    second_marks,
                });
            }
            None => {
                return Err(PositionError::OpenerBehind {
                    first,
                    first_marks,
                    second_marks,
                });
            }
        };
        let mover_has_a_line = !marks_of(mover).on_lines(shape.k()).is_empty();
        let lines = marks_of(!mover).on_lines(shape.k());
        match (mover_has_a_line, !lines.is_empty()) {
            (true, true) => Err(PositionError::BothHaveLines),
            (true, false) => Err(PositionError::PlayAfterWin { winner: mover }),
            (false, true) if !one_move_made_all(lines, shape.k()) => {
                Err(PositionError::PlayAfterWin { winner: !mover })
            }
            (false, _) => Ok(Self::from_marks(
                shape,
                first,
                mover,
                marks_of(mover),
                marks_of(!mover),
            )),
        }
    }
}

/// Whether one mark lies on all the `lines` of `k`, as the move that made them must.
fn one_move_made_all(lines: CellSet, k: usize) -> bool {
    lines
        .iter()
        .any(|cell| lines.without(cell).on_lines(k).is_empty())
}

/// Why no game can reach a grid of marks.
///
/// ```
/// use tictactoe_core::Player;
/// use tictactoe_core::mnk::{Board, Shape};
///
/// let error = Board::from_cells(Shape::GOMOKU, [None; 9], Player::X).unwrap_err();
/// assert_eq!(error.to_string(), "9 cells where the shape has 225");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum PositionError {
    /// The cells do not fill the shape.
    #[error("{} where the shape has {needed}", Counted(*.found, "cell"))]
    #[non_exhaustive]
    TooFewCells {
        /// How many there are.
        found: usize,
        /// How many the shape has.
        needed: usize,
    },
    /// There are more cells than the shape has.
    #[error("more cells than the {needed} that the shape has")]
    #[non_exhaustive]
    TooManyCells {
        /// How many the shape has.
        needed: usize,
    },
    /// The opener has fewer marks than the other player.
    #[error("{} has more marks than {first} ({second_marks} to {first_marks}), though {first} opened", .first.other())]
    #[non_exhaustive]
    OpenerBehind {
        /// Who opened.
        first: Player,
        /// How many marks the opener has.
        first_marks: usize,
        /// How many the other player has.
        second_marks: usize,
    },
    /// The opener is two or more marks ahead.
    #[error("{first} has {first_marks} marks and {} has {second_marks}, but players take turns", .first.other())]
    #[non_exhaustive]
    OpenerTooFarAhead {
        /// Who opened.
        first: Player,
        /// How many marks the opener has.
        first_marks: usize,
        /// How many the other player has.
        second_marks: usize,
    },
    /// Both players have a line.
    #[error("both players have a line, so play went on after a win")]
    #[non_exhaustive]
    BothHaveLines,
    /// One player has a line, but the other moved last or no one move made all the lines.
    #[error("play went on after {winner} won")]
    #[non_exhaustive]
    PlayAfterWin {
        /// Who has the line.
        winner: Player,
    },
}
