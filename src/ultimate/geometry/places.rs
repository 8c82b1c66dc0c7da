use core::ops::BitOr;

use crate::classic::geometry::{Square, SquareSet};

/// Any of the 81 places, with nine bits for each grid.
///
/// Two plain words stay in registers, where an array of grids or a `u128` is slower.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct Places {
    even_grids: u64,
    odd_grids: u64,
}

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

    #[inline]
    pub(crate) fn with(self, grid: Square, squares: SquareSet) -> Self {
        let bits = u64::from(squares.bits()) << (grid.index() / 2 * 9);
        let (even_grids, odd_grids) = if grid.index() % 2 == 0 {
            (bits, 0)
        } else {
            (0, bits)
        };
        self | Self {
            even_grids,
            odd_grids,
        }
    }

    #[inline]
    pub(crate) fn without(self, grid: Square, squares: SquareSet) -> Self {
        let removed = Self::EMPTY.with(grid, squares);
        Self {
            even_grids: self.even_grids & !removed.even_grids,
            odd_grids: self.odd_grids & !removed.odd_grids,
        }
    }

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
