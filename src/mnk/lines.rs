//! Finding lines in a set of cells.

use core::array;

use super::cell::{Cell, STRIDE};
use super::cell_set::CellSet;

/// How much a cell's index grows along a row, the two diagonals and a column.
pub(super) const STEPS: [usize; 4] = [1, STRIDE - 1, STRIDE + 1, STRIDE];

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
    #[inline]
    pub(super) fn is_completed_by(&self, cell: Cell, k: usize) -> bool {
        let (word, bit) = (cell.index() / 64, cell.index() % 64);
        let pair = |low: usize| {
            u128::from(self.word(low.wrapping_add(1))) << 64 | u128::from(self.word(low))
        };
        let gaps_after = !(pair(word) >> 1 >> bit) as u64;
        let gaps_before = !(pair(word.wrapping_sub(1)) >> bit) as u64;
        // The nearest gap on each side settles a short line, and rules most long ones out.
        let near = k.min(REACH + 1);
        for (step, ray) in STEPS.into_iter().zip(RAYS) {
            let ahead = (gaps_after & ray).trailing_zeros() as usize + 1;
            let behind = (gaps_before & ray.reverse_bits()).leading_zeros() as usize + 1;
            if ahead + behind > near * step && (k == near || self.run_through(cell, step) >= k) {
                return true;
            }
        }
        false
    }

    /// Its cells that lie on a line of `k` or more.
    pub(super) fn on_lines(self, k: usize) -> Self {
        let mut found = Self::EMPTY;
        for step in STEPS {
            let starts = self.line_starts(step, k);
            found |= (1..k).fold(starts, |cells, _| starts | cells.moved_on(step));
        }
        found
    }

    /// The first cells of its lines of `k` that run along `step`.
    pub(super) fn line_starts(self, step: usize, k: usize) -> Self {
        (1..k).fold(self, |starts, _| self & starts.moved_back(step))
    }

    #[cold]
    fn run_through(self, cell: Cell, step: usize) -> usize {
        let ahead = (1..).take_while(|n| self.has_index(cell.index() + n * step));
        let behind = (1..).take_while(|n| self.has_index(cell.index().wrapping_sub(n * step)));
        behind.count() + 1 + ahead.count()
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
