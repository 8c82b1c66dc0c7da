/// One of the eight ways to rotate or reflect the board.
///
/// Apply one to any board or game with [`transformed`](crate::Playable::transformed),
/// and to a move with [`transformed_move`](crate::Playable::transformed_move).
///
/// ```
/// use tictactoe_core::{Square, Symmetry};
///
/// let turn = Symmetry::RotateClockwise;
/// assert_eq!(Square::Top.transformed(turn), Square::Right);
/// assert_eq!(turn.then(turn), Symmetry::RotateHalf);
/// assert_eq!(turn.inverse(), Symmetry::RotateCounterclockwise);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Symmetry {
    /// Leaves every mark where it is.
    Identity,
    /// A quarter turn that takes the top to the right.
    RotateClockwise,
    /// A half turn.
    RotateHalf,
    /// A quarter turn that takes the top to the left.
    RotateCounterclockwise,
    /// Swaps left and right.
    FlipLeftRight,
    /// Swaps top and bottom.
    FlipTopBottom,
    /// Reflects in the diagonal from the top left to the bottom right.
    FlipMainDiagonal,
    /// Reflects in the diagonal from the top right to the bottom left.
    FlipAntiDiagonal,
}

impl Symmetry {
    /// All eight, the identity first. This order never changes, since
    /// [`Board::canonical`](crate::Board::canonical) depends on it.
    pub const ALL: [Self; 8] = [
        Self::Identity,
        Self::RotateClockwise,
        Self::RotateHalf,
        Self::RotateCounterclockwise,
        Self::FlipLeftRight,
        Self::FlipTopBottom,
        Self::FlipMainDiagonal,
        Self::FlipAntiDiagonal,
    ];

    /// The symmetry that undoes this one.
    #[inline]
    #[must_use]
    pub fn inverse(self) -> Self {
        match self {
            Self::RotateClockwise => Self::RotateCounterclockwise,
            Self::RotateCounterclockwise => Self::RotateClockwise,
            its_own_inverse => its_own_inverse,
        }
    }

    /// The symmetry that does this one first, and `next` after it.
    #[must_use]
    pub fn then(self, next: Self) -> Self {
        // No two symmetries take this cell of a 4×4 board to the same place.
        let (probe, size) = ((0, 1), (4, 4));
        let image = next.apply(self.apply(probe, size), size);
        let combined = Self::ALL
            .into_iter()
            .find(|symmetry| symmetry.apply(probe, size) == image);
        combined.expect("two symmetries combine into a third")
    }

    /// Where it takes a row and a column, on a board with that many rows and columns.
    #[inline]
    pub(crate) const fn apply(
        self,
        (row, col): (usize, usize),
        (rows, cols): (usize, usize),
    ) -> (usize, usize) {
        let (from_bottom, from_right) = (rows - 1 - row, cols - 1 - col);
        match self {
            Self::Identity => (row, col),
            Self::RotateClockwise => (col, from_bottom),
            Self::RotateHalf => (from_bottom, from_right),
            Self::RotateCounterclockwise => (from_right, row),
            Self::FlipLeftRight => (row, from_right),
            Self::FlipTopBottom => (from_bottom, col),
            Self::FlipMainDiagonal => (col, row),
            Self::FlipAntiDiagonal => (from_right, from_bottom),
        }
    }

    /// Whether it turns rows into columns.
    pub(crate) fn swaps_sides(self) -> bool {
        matches!(
            self,
            Self::RotateClockwise
                | Self::RotateCounterclockwise
                | Self::FlipMainDiagonal
                | Self::FlipAntiDiagonal
        )
    }
}
