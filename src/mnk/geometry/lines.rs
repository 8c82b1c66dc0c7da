//! Finding lines in a set of cells.

use core::array;

use super::cell::{Cell, STRIDE};
use super::cell_set::CellSet;

/// How much a cell's index grows along a row, the two diagonals and a column.
pub(crate) const STEPS: [usize; 4] = [1, STRIDE - 1, STRIDE + 1, STRIDE];

/// How many steps in any direction fit into one word.
const REACH: usize = 3;

/// For each step, the bits that it reaches in the word that follows a cell.
const RAYS: [u64; 4] = {
    let mut rays = [0; 4];
    let mut n = 0;
    while n < REACH * STEPS.len() {
        rays[n / REACH] |= 1 << ((n % REACH + 1) * STEPS[n / REACH] - 1);
        n += 1;
    }
    rays
};

impl CellSet {
    /// Whether adding `cell` makes a line of `k` or more through it.
    #[inline(always)]
    pub(crate) fn is_completed_by(&self, cell: Cell, k: usize) -> bool {
        let (word, bit) = (cell.index() / 64, cell.index() % 64);
        let [before, own, after] = [
            self.word(word.wrapping_sub(1)),
            self.word(word),
            self.word(word + 1),
        ];
        // The 64 bits from the cell on, and the 64 before it.
        let from_bit =
            |low: u64, high: u64| (((u128::from(high) << 64) | u128::from(low)) >> bit) as u64;
        let (gaps_ahead, gaps_behind) = (!from_bit(own, after), !from_bit(before, own));
        // The nearest gap on each side settles a short line, and rules most long ones out.
        let near = k.min(REACH + 1);
        let mut is_near = false;
        for (step, ray) in STEPS.into_iter().zip(RAYS) {
            let ahead = (gaps_ahead & (ray << 1)).trailing_zeros();
            let behind = (gaps_behind & ray.reverse_bits()).leading_zeros() + 1;
            is_near |= (ahead + behind) as usize > near * step;
        }
        is_near && (k == near || self.longest_run_through(cell) >= k)
    }

    /// Its cells that lie on a line of `k` or more.
    pub(crate) fn on_lines(self, k: usize) -> Self {
        let mut found = Self::EMPTY;
        for step in STEPS {
            let starts = self.line_starts(step, k);
            found |= (1..k).fold(starts, |cells, _| starts | cells.moved_on(step));
        }
        found
    }

    /// The first cells of its lines of `k` that run along `step`.
    pub(crate) fn line_starts(self, step: usize, k: usize) -> Self {
        (1..k).fold(self, |starts, _| self & starts.moved_back(step))
    }

    #[cold]
    fn longest_run_through(&self, cell: Cell) -> usize {
        let mut longest = 0;
        for step in STEPS {
            let ahead = (1..).take_while(|n| self.has_index(cell.index() + n * step));
            let behind = (1..).take_while(|n| self.has_index(cell.index().wrapping_sub(n * step)));
            longest = longest.max(behind.count() + 1 + ahead.count());
        }
        longest
    }

    fn moved_back(self, step: usize) -> Self {
        Self(array::from_fn(|word| {
            (self.0[word] >> step) | (self.word(word + 1) << (64 - step))
        }))
    }

    fn moved_on(self, step: usize) -> Self {
        Self(array::from_fn(|word| {
            (self.0[word] << step) | (self.word(word.wrapping_sub(1)) >> (64 - step))
        }))
    }
}
