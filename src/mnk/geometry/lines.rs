//! Finding marks in a row within a set of cells.
//!
//! A set is one long string of bits, row after row. So the next cell in any
//! direction is a fixed number of bits further on, which is that direction's step.

use core::array;

use super::cell::{Cell, MAX_SIDE, STRIDE};
use super::cell_set::CellSet;

/// The steps along a row, down to the left, down to the right, and down a column.
pub(crate) const STEPS: [usize; 4] = [1, STRIDE - 1, STRIDE + 1, STRIDE];

/// How many neighbours in any one direction lie within 64 bits of a cell.
const NEAR: usize = 3;

/// For each direction, the bits of a cell's [`NEAR`] neighbours, among the 64 that follow it.
const NEIGHBOURS: [u64; 4] = {
    let mut masks = [0; 4];
    let mut direction = 0;
    while direction < STEPS.len() {
        let mut distance = 1;
        while distance <= NEAR {
            masks[direction] |= 1 << (distance * STEPS[direction] - 1);
            distance += 1;
        }
        direction += 1;
    }
    masks
};

impl CellSet {
    /// Whether adding `cell` makes a line of `k` or more through it.
    ///
    /// Every move asks this. A quick look at the nearest cells settles a short
    /// line and rules most long ones out, so that the marks are seldom counted.
    #[inline(always)]
    pub(crate) fn is_completed_by(&self, cell: Cell, k: usize) -> bool {
        let short = k.min(NEAR + 1);
        self.makes_a_short_line(cell, short) && (k == short || self.longest_line_through(cell) >= k)
    }

    /// The cells among `free` that would give it a line of `k` or more.
    pub(crate) fn completing(self, free: Self, k: usize) -> Self {
        free.iter()
            .filter(|&cell| self.is_completed_by(cell, k))
            .collect()
    }

    /// Its cells that lie on a line of `k` or more.
    pub(crate) fn on_lines(self, k: usize) -> Self {
        let mut found = Self::EMPTY;
        for step in STEPS {
            let mut cells = self.line_starts(step, k);
            for _ in 0..k {
                found |= cells;
                cells = cells.moved_on(step);
            }
        }
        found
    }

    /// The first cells of its lines of `k` that run along `step`.
    pub(crate) fn line_starts(self, step: usize, k: usize) -> Self {
        let mut starts = self;
        // A line one longer starts at each cell that is one step before a shorter line.
        for _ in 1..k {
            starts = self & starts.moved_back(step);
        }
        starts
    }

    /// The other cells that can share a line of `k` with `cell`, on the largest board.
    pub(crate) fn in_line_with(cell: Cell, k: usize) -> Self {
        let is_a_cell = |index: &usize| index / STRIDE < MAX_SIDE && index % STRIDE < MAX_SIDE;
        let mut found = Self::EMPTY;
        for step in STEPS {
            let ahead = (1..k).map(|n| cell.index() + n * step);
            let behind = (1..k).map_while(|n| cell.index().checked_sub(n * step));
            found.extend(ahead.take_while(is_a_cell).map(Cell::from_index));
            found.extend(behind.take_while(is_a_cell).map(Cell::from_index));
        }
        found
    }

    /// Whether adding `cell` makes a line of `length`, which is at most `NEAR + 1`.
    #[inline(always)]
    fn makes_a_short_line(&self, cell: Cell, length: usize) -> bool {
        let (before, from_cell) = self.words_around(cell);
        let mut is_made = false;
        for (step, neighbours) in STEPS.into_iter().zip(NEIGHBOURS) {
            // How many bits away the nearest unmarked neighbour is on each side,
            // or at least 64 if all of them are marked. The line lies between the two.
            let gap_ahead = (!from_cell & (neighbours << 1)).trailing_zeros();
            let gap_behind = (!before & neighbours.reverse_bits()).leading_zeros() + 1;
            is_made |= (gap_ahead + gap_behind) as usize > length * step;
        }
        is_made
    }

    /// The 64 bits before `cell`, and the 64 that start with it.
    #[inline(always)]
    fn words_around(&self, cell: Cell) -> (u64, u64) {
        let (word, bit) = (cell.index() / 64, cell.index() % 64);
        let (previous, own, next) = (
            self.word(word.wrapping_sub(1)),
            self.word(word),
            self.word(word + 1),
        );
        let across =
            |low: u64, high: u64| (((u128::from(high) << 64) | u128::from(low)) >> bit) as u64;
        (across(previous, own), across(own, next))
    }

    #[cold]
    fn longest_line_through(&self, cell: Cell) -> usize {
        let mut longest = 0;
        for step in STEPS {
            let ahead = (1..).take_while(|n| self.has_index(cell.index() + n * step));
            let behind = (1..).take_while(|n| self.has_index(cell.index().wrapping_sub(n * step)));
            longest = longest.max(behind.count() + 1 + ahead.count());
        }
        longest
    }

    /// The set with every cell moved `step` bits towards the start.
    fn moved_back(self, step: usize) -> Self {
        Self(array::from_fn(|word| {
            (self.0[word] >> step) | (self.word(word + 1) << (64 - step))
        }))
    }

    /// The set with every cell moved `step` bits towards the end.
    fn moved_on(self, step: usize) -> Self {
        Self(array::from_fn(|word| {
            (self.0[word] << step) | (self.word(word.wrapping_sub(1)) >> (64 - step))
        }))
    }
}
