//! Which grids of marks a real game can reach.

use super::board::Board;
use crate::classic::geometry::{Square, SquareSet};
use crate::player::Player;

impl Board {
    /// The board with these `cells`, in reading order, in a game that `first` opened.
    ///
    /// ```
    /// use tictactoe_core::{Board, Player::{O, X}};
    ///
    /// let cells = [Some(X), Some(O), None, None, Some(X), None, None, None, None];
    /// assert_eq!(Board::from_cells(cells, X)?.turn(), Some(O));
    /// # Ok::<(), tictactoe_core::PositionError>(())
    /// ```
    ///
    /// The guide shows how to read the cells from
    /// [a web client's JSON array](crate::guide#a-board-from-a-clients-array).
    ///
    /// # Errors
    ///
    /// A [`PositionError`] if no such game reaches these cells. The counts of
    /// marks are checked before the lines.
    pub fn from_cells(cells: [Option<Player>; 9], first: Player) -> Result<Self, PositionError> {
        let marks_of = |player: Player| -> SquareSet {
            let is_marked = |square: &Square| cells[square.index()] == Some(player);
            Square::ALL.into_iter().filter(is_marked).collect()
        };
        Self::from_sides(first, marks_of(first), marks_of(!first))
    }

    /// The board with the marks of the `opener` and of the `second` player, which do not overlap.
    #[inline]
    pub(crate) const fn from_sides(
        first: Player,
        opener: SquareSet,
        second: SquareSet,
    ) -> Result<Self, PositionError> {
        let (first_marks, second_marks) = (opener.len(), second.len());
        let (mover, mover_marks, waiter_marks) = match first_marks.checked_sub(second_marks) {
            Some(0) => (first, opener, second),
            Some(1) => (first.other(), second, opener),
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
        // Only the last move can have won. Five marks cannot hold two lines that
        // share no square, so the waiter's lines need no check of their own.
        match (mover_marks.has_line(), waiter_marks.has_line()) {
            (true, true) => Err(PositionError::BothHaveLines),
            (true, false) => Err(PositionError::PlayAfterWin { winner: mover }),
            (false, _) => Ok(Self::from_marks(mover, mover_marks, waiter_marks)),
        }
    }
}

/// Why no game can reach a grid of marks.
///
/// ```
/// use tictactoe_core::{Board, Player, PositionError};
///
/// let error = Board::from_cells([Some(Player::X); 9], Player::X).unwrap_err();
/// assert!(matches!(error, PositionError::OpenerTooFarAhead { first_marks: 9, .. }));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum PositionError {
    /// The opener has fewer marks than the other player.
    #[error(
        "{} has more marks than {first} ({second_marks} to {first_marks}), though {first} opened",
        .first.other()
    )]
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
    #[error(
        "{first} has {first_marks} marks and {} has {second_marks}, but players take turns",
        .first.other()
    )]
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
    /// One player has a line, and the other moved last.
    #[error("play went on after {winner} won")]
    #[non_exhaustive]
    PlayAfterWin {
        /// Who has the line.
        winner: Player,
    },
}
