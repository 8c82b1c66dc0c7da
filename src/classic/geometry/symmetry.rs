use super::square::Square;
use super::square_set::{SET_COUNT, SquareSet};

/// One of the eight ways to rotate or reflect the board.
///
/// Apply one with `transformed` on a [`Square`](Square::transformed), a
/// [`SquareSet`](SquareSet::transformed) or a [`Board`](crate::Board::transformed).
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
    /// Leaves every square where it is.
    Identity,
    /// A quarter turn that takes the top to the right.
    RotateClockwise,
    /// A half turn.
    RotateHalf,
    /// A quarter turn that takes the top to the left.
    RotateCounterclockwise,
    /// Swaps the left and right columns.
    FlipLeftRight,
    /// Swaps the top and bottom rows.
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
        // No two symmetries take a corner and the edge beside it to the same place.
        let probe = SquareSet::from_iter([Square::TopLeft, Square::Top]);
        let image = probe.transformed(self).transformed(next);
        let combined = Self::ALL
            .into_iter()
            .find(|&symmetry| probe.transformed(symmetry) == image);
        combined.expect("two symmetries combine into a third")
    }
}

impl Square {
    /// Where `symmetry` takes this square.
    #[inline]
    #[must_use]
    pub const fn transformed(self, symmetry: Symmetry) -> Self {
        let (row, col) = (self.row(), self.col());
        let (row, col) = match symmetry {
            Symmetry::Identity => (row, col),
            Symmetry::RotateClockwise => (col, 2 - row),
            Symmetry::RotateHalf => (2 - row, 2 - col),
            Symmetry::RotateCounterclockwise => (2 - col, row),
            Symmetry::FlipLeftRight => (row, 2 - col),
            Symmetry::FlipTopBottom => (2 - row, col),
            Symmetry::FlipMainDiagonal => (col, row),
            Symmetry::FlipAntiDiagonal => (2 - col, 2 - row),
        };
        Self::ALL[3 * row + col]
    }
}

/// Each set under each symmetry.
static IMAGES: [[SquareSet; 8]; SET_COUNT] = {
    let mut table = [[SquareSet::EMPTY; 8]; SET_COUNT];
    let mut key = 1;
    while key < SET_COUNT {
        // A set's image is that of its first square, added to that of the rest.
        let (first, rest) = (Square::ALL[key.trailing_zeros() as usize], key & (key - 1));
        let mut n = 0;
        while n < Symmetry::ALL.len() {
            table[key][n] = table[rest][n].with(first.transformed(Symmetry::ALL[n]));
            n += 1;
        }
        key += 1;
    }
    table
};

impl SquareSet {
    /// Where `symmetry` takes these squares.
    #[inline]
    pub fn transformed(self, symmetry: Symmetry) -> Self {
        IMAGES[self.key()][symmetry as usize]
    }
}
