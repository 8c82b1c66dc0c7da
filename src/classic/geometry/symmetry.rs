//! Squares and sets of them under rotation and reflection.

use super::square::Square;
use super::square_set::{SET_COUNT, SquareSet};
use crate::symmetry::Symmetry;

impl Square {
    /// Where `symmetry` takes this square.
    #[inline]
    #[must_use]
    pub const fn transformed(self, symmetry: Symmetry) -> Self {
        let (row, col) = symmetry.apply((self.row(), self.col()), (3, 3));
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
