use core::ops::{BitOr, Sub};

use crate::classic::geometry::{SET_COUNT, Square, SquareSet};

/// Any of the 81 places, with nine bits for each grid.
///
/// Two plain words stay in registers, where an array of grids or a `u128` is slower.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct Places {
    even_grids: u64,
    odd_grids: u64,
}

/// For each set of grids, all their places.
static ALL_OF: [Places; SET_COUNT] = {
    let mut table = [Places::EMPTY; SET_COUNT];
    let mut key = 1;
    while key < SET_COUNT {
        // The set without its first grid comes earlier in the table.
        let first = Square::ALL[key.trailing_zeros() as usize];
        table[key] = table[key & (key - 1)].with(first, SquareSet::FULL);
        key += 1;
    }
    table
};

impl Places {
    pub(crate) const EMPTY: Self = Self {
        even_grids: 0,
        odd_grids: 0,
    };

    #[inline]
    pub(crate) fn in_grid(self, grid: Square) -> SquareSet {
        let word = if grid.index() % 2 == 0 {
            self.even_grids
        } else {
            self.odd_grids
        };
        SquareSet::from_bits((word >> (grid.index() / 2 * 9)) as u16)
    }

    /// Every place in `grids`.
    #[inline]
    pub(crate) fn all_of(grids: SquareSet) -> Self {
        ALL_OF[grids.key()]
    }

    #[inline]
    pub(crate) const fn with(self, grid: Square, squares: SquareSet) -> Self {
        let bits = (squares.bits() as u64) << (grid.index() / 2 * 9);
        let (even, odd) = if grid.index() % 2 == 0 {
            (bits, 0)
        } else {
            (0, bits)
        };
        Self {
            even_grids: self.even_grids | even,
            odd_grids: self.odd_grids | odd,
        }
    }

    #[inline]
    pub(crate) fn without(self, grid: Square, squares: SquareSet) -> Self {
        self - Self::EMPTY.with(grid, squares)
    }

    #[inline]
    pub(crate) fn len(self) -> usize {
        (self.even_grids.count_ones() + self.odd_grids.count_ones()) as usize
    }
}

impl BitOr for Places {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self {
            even_grids: self.even_grids | other.even_grids,
            odd_grids: self.odd_grids | other.odd_grids,
        }
    }
}

impl Sub for Places {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self {
            even_grids: self.even_grids & !other.even_grids,
            odd_grids: self.odd_grids & !other.odd_grids,
        }
    }
}

/// The grid that has the `n`th square of all the grids, and which of its own that is.
#[inline]
pub(crate) fn grid_of_nth(squares_in: impl Fn(Square) -> SquareSet, n: usize) -> (Square, usize) {
    let (mut found, mut before) = ((Square::TopLeft, n), 0);
    // Going through all nine is faster than a stop that the processor cannot predict.
    for grid in Square::ALL {
        if before <= n {
            found = (grid, n - before);
        }
        before += squares_in(grid).len();
    }
    found
}
