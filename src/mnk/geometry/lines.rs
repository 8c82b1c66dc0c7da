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

/// The marks in a row through a cell, by its [`NEAR`] neighbours on each side. The
/// index has a bit for each of those, in the order that they lie on the line.
static RUNS: [u8; 1 << (2 * NEAR)] = {
    let mut table = [0; 1 << (2 * NEAR)];
    let mut index = 0;
    while index < table.len() {
        let (behind, ahead) = ((index as u8) << (8 - NEAR), index >> NEAR);
        table[index] = (behind.leading_ones() + 1 + ahead.trailing_ones()) as u8;
        index += 1;
    }
    table
};

/// The index in [`RUNS`] of the cell that follows the 64 bits `before`, and starts `from_cell`.
#[inline(always)]
fn neighbours(before: u64, from_cell: u64, step: usize) -> usize {
    let three = 1 | (1 << step) | (1 << (2 * step));
    let (behind, ahead) = (
        (before >> (64 - NEAR * step)) & three,
        (from_cell >> step) & three,
    );
    let spaced = behind | (ahead << NEAR);
    if step == 1 {
        return spaced as usize;
    }
    // The product adds three shifted copies, which close the gaps and meet in the top six bits.
    let shifts = (1 << 58) | (1 << (59 - step)) | (1 << (60 - 2 * step));
    (spaced.wrapping_mul(shifts) >> 58) as usize
}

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
        for step in STEPS {
            is_made |= usize::from(RUNS[neighbours(before, from_cell, step)]) >= length;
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
