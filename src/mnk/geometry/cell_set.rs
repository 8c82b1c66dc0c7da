use core::{array, fmt, iter::FusedIterator};

use super::cell::{Cell, INDEX_COUNT, MAX_SIDE, STRIDE};
use crate::place_set::impl_place_set;
use crate::set_operators::set_operators;

pub(crate) const WORDS: usize = INDEX_COUNT.div_ceil(64);

/// A set of cells, always in reading order.
///
/// Sets combine with `|`, `&`, `^` and `-`. There is no `!`, since a set knows
/// no shape: subtract from [`Shape::cells`](crate::mnk::Shape::cells) instead.
///
/// ```
/// use tictactoe_core::mnk::{Cell, CellSet, Shape};
///
/// let corner: Cell = "a1".parse()?;
/// let rest = Shape::GOMOKU.cells() - CellSet::from(corner);
/// assert_eq!(rest.len(), 224);
/// assert_eq!(rest.nth(0), "b1".parse().ok());
/// # Ok::<(), tictactoe_core::mnk::ParseCellError>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
#[must_use]
pub struct CellSet(pub(crate) [u64; WORDS]);

/// For each word, a mask that keeps that word alone.
static ONLY_WORD: [[u64; WORDS]; WORDS] = {
    let mut table = [[0; WORDS]; WORDS];
    let mut word = 0;
    while word < WORDS {
        table[word][word] = u64::MAX;
        word += 1;
    }
    table
};

/// For each index, the cells that are at most two rows and two columns away.
static NEAR: [CellSet; INDEX_COUNT] = {
    let mut table = [CellSet::EMPTY; INDEX_COUNT];
    let mut index = 0;
    while index < INDEX_COUNT {
        let mut row = (index / STRIDE).saturating_sub(2);
        while row <= index / STRIDE + 2 && row < MAX_SIDE {
            let mut col = (index % STRIDE).saturating_sub(2);
            while col <= index % STRIDE + 2 && col < MAX_SIDE {
                table[index].insert(Cell::from_index(row * STRIDE + col));
                col += 1;
            }
            row += 1;
        }
        index += 1;
    }
    table
};

impl CellSet {
    /// No cell.
    pub const EMPTY: Self = Self([0; WORDS]);

    /// How many cells it holds.
    #[inline]
    pub fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Whether it holds no cell.
    #[inline]
    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    /// Whether it holds `cell`.
    #[inline]
    pub fn contains(self, cell: Cell) -> bool {
        self.has_index(cell.index())
    }

    /// This set with `cell` in it.
    #[inline]
    pub fn with(self, cell: Cell) -> Self {
        self | cell.into()
    }

    /// This set without `cell`.
    #[inline]
    pub fn without(self, cell: Cell) -> Self {
        self - cell.into()
    }

    /// Its `n`th cell, counted from 0, or `None` if it has too few.
    #[inline]
    pub fn nth(self, n: usize) -> Option<Cell> {
        self.iter().nth(n)
    }

    /// Its cells, in reading order.
    #[inline]
    pub fn iter(self) -> Cells {
        Cells {
            rest: self,
            word: 0,
        }
    }

    /// The cells that are at most two rows and two columns from `cell`, on the largest board.
    #[inline]
    pub(crate) fn near(cell: Cell) -> Self {
        NEAR[cell.index()]
    }

    /// Faster than [`with`](Self::with), as long as the set is not copied just after.
    #[inline]
    pub(crate) const fn insert(&mut self, cell: Cell) {
        self.0[cell.index() / 64] |= 1 << (cell.index() % 64);
    }

    #[inline]
    pub(crate) fn has_index(&self, index: usize) -> bool {
        (self.word(index / 64) >> (index % 64)) & 1 == 1
    }

    /// One of its words, or 0 past either end.
    #[inline]
    pub(crate) fn word(&self, word: usize) -> u64 {
        self.0.get(word).copied().unwrap_or(0)
    }

    #[inline]
    fn combine(self, other: Self, operation: impl Fn(u64, u64) -> u64) -> Self {
        Self(array::from_fn(|word| {
            operation(self.0[word], other.0[word])
        }))
    }
}

set_operators!(CellSet);
impl_place_set!(CellSet);

impl fmt::Debug for CellSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(*self).finish()
    }
}

impl From<Cell> for CellSet {
    #[inline]
    fn from(cell: Cell) -> Self {
        // Writing just the one word would stall the wide copy that follows a move.
        Self(ONLY_WORD[cell.index() / 64]) & Self([1 << (cell.index() % 64); WORDS])
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut set = Self::EMPTY;
        for cell in cells {
            set.insert(cell);
        }
        set
    }
}

impl Extend<Cell> for CellSet {
    fn extend<I: IntoIterator<Item = Cell>>(&mut self, cells: I) {
        *self |= Self::from_iter(cells);
    }
}

impl IntoIterator for CellSet {
    type Item = Cell;
    type IntoIter = Cells;

    #[inline]
    fn into_iter(self) -> Cells {
        self.iter()
    }
}

/// The iterator over a [`CellSet`], in reading order.
///
/// ```
/// let mut cells = tictactoe_core::mnk::Shape::GOMOKU.cells().iter();
/// assert_eq!(cells.next_back(), "o15".parse().ok());
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Cells {
    rest: CellSet,
    /// The words before this one are empty.
    word: usize,
}

impl Iterator for Cells {
    type Item = Cell;

    #[inline]
    fn next(&mut self) -> Option<Cell> {
        loop {
            let bits = self.rest.0.get_mut(self.word)?;
            if *bits != 0 {
                let index = 64 * self.word + bits.trailing_zeros() as usize;
                *bits &= *bits - 1;
                return Some(Cell::from_index(index));
            }
            self.word += 1;
        }
    }

    #[inline]
    fn nth(&mut self, mut n: usize) -> Option<Cell> {
        loop {
            let bits = self.rest.0.get_mut(self.word)?;
            let count = bits.count_ones() as usize;
            if n < count {
                // Each step clears the lowest bit.
                for _ in 0..n {
                    *bits &= *bits - 1;
                }
                return self.next();
            }
            (*bits, n) = (0, n - count);
            self.word += 1;
        }
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.rest.len(), Some(self.rest.len()))
    }
}

impl DoubleEndedIterator for Cells {
    fn next_back(&mut self) -> Option<Cell> {
        let word = self.rest.0.iter().rposition(|&bits| bits != 0)?;
        let cell = Cell::from_index(64 * word + self.rest.0[word].ilog2() as usize);
        self.rest = self.rest.without(cell);
        Some(cell)
    }
}

impl ExactSizeIterator for Cells {}

impl FusedIterator for Cells {}
