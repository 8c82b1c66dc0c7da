use core::fmt;
use core::iter::FusedIterator;
use core::ops::Not;

use super::square::Square;
use crate::place_set::impl_place_set;
use crate::set_operators::set_operators;

/// A set of squares, always in reading order.
///
/// Sets combine with `|`, `&`, `^` and `-`, and `!` gives the rest of the nine.
/// A set knows nothing of turns, so one for each player is enough to build a
/// variant. For a learner, a set converts into `[bool; 9]`.
///
/// ```
/// use tictactoe_core::{Square::*, SquareSet};
///
/// let crosses = SquareSet::from_iter([Center, TopLeft]);
/// let noughts = SquareSet::from(Top);
/// let free = !(crosses | noughts);
///
/// assert_eq!(free.len(), 6);
/// assert_eq!(free.nth(0), Some(TopRight));
/// assert!(crosses.with(BottomRight).has_line());
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
#[must_use]
pub struct SquareSet(u16);

/// How many sets there are: the length of a table that has an entry for each.
pub(crate) const SET_COUNT: usize = 1 << 9;

// A table, because many targets have no instruction that counts bits.
static LEN: [u8; SET_COUNT] = {
    let mut table = [0; SET_COUNT];
    let mut key = 0;
    while key < SET_COUNT {
        table[key] = key.count_ones() as u8;
        key += 1;
    }
    table
};

static MEMBERS: [[Option<Square>; 9]; SET_COUNT] = {
    let mut table = [[None; 9]; SET_COUNT];
    let mut key = 0;
    while key < SET_COUNT {
        let (mut rest, mut n) = (key, 0);
        while rest != 0 {
            table[key][n] = Some(Square::ALL[rest.trailing_zeros() as usize]);
            rest &= rest - 1;
            n += 1;
        }
        key += 1;
    }
    table
};

impl SquareSet {
    /// No square.
    pub const EMPTY: Self = Self(0);

    /// All nine squares.
    pub const FULL: Self = Self(SET_COUNT as u16 - 1);

    /// The set in the low nine bits, one for each square's index.
    #[inline]
    pub(crate) const fn from_bits(bits: u16) -> Self {
        Self(bits & Self::FULL.0)
    }

    #[inline]
    pub(crate) const fn bits(self) -> u16 {
        self.0
    }

    /// This set's place in a table. The remainder only spares a bounds check.
    #[inline]
    pub(crate) const fn key(self) -> usize {
        self.0 as usize % SET_COUNT
    }

    #[inline]
    fn combine(self, other: Self, operation: impl Fn(u16, u16) -> u16) -> Self {
        Self(operation(self.0, other.0))
    }

    /// How many squares it holds.
    #[inline]
    pub const fn len(self) -> usize {
        LEN[self.key()] as usize
    }

    /// Whether it holds no square.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether it holds `square`.
    #[inline]
    pub const fn contains(self, square: Square) -> bool {
        self.0 & (1 << square.index()) != 0
    }

    /// This set with `square` in it.
    #[inline]
    pub const fn with(self, square: Square) -> Self {
        Self(self.0 | (1 << square.index()))
    }

    /// This set without `square`.
    #[inline]
    pub const fn without(self, square: Square) -> Self {
        Self(self.0 & !(1 << square.index()))
    }

    /// Its `n`th square, counted from 0, or `None` if it has too few.
    #[inline]
    pub const fn nth(self, n: usize) -> Option<Square> {
        if n < 9 { MEMBERS[self.key()][n] } else { None }
    }

    /// Its squares, in reading order.
    #[inline]
    pub fn iter(self) -> Squares {
        Squares(self)
    }
}

impl fmt::Debug for SquareSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(*self).finish()
    }
}

impl From<Square> for SquareSet {
    #[inline]
    fn from(square: Square) -> Self {
        Self::EMPTY.with(square)
    }
}

impl FromIterator<Square> for SquareSet {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        squares.into_iter().fold(Self::EMPTY, Self::with)
    }
}

impl Extend<Square> for SquareSet {
    fn extend<I: IntoIterator<Item = Square>>(&mut self, squares: I) {
        *self |= Self::from_iter(squares);
    }
}

/// Whether the set holds each square, in reading order.
///
/// ```
/// let board: tictactoe_core::Board = "XO./.X./...".parse()?;
/// let mask: [bool; 9] = board.legal_moves().into();
/// assert_eq!(mask[..3], [false, false, true]);
/// # Ok::<(), tictactoe_core::ParseBoardError>(())
/// ```
impl From<SquareSet> for [bool; 9] {
    #[inline]
    fn from(set: SquareSet) -> Self {
        Square::ALL.map(|square| set.contains(square))
    }
}

impl Not for SquareSet {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        self ^ Self::FULL
    }
}

set_operators!(SquareSet);
impl_place_set!(SquareSet);

impl IntoIterator for SquareSet {
    type Item = Square;
    type IntoIter = Squares;

    #[inline]
    fn into_iter(self) -> Squares {
        Squares(self)
    }
}

/// The iterator over a [`SquareSet`], in reading order.
///
/// ```
/// use tictactoe_core::{Square, SquareSet};
///
/// let mut squares = SquareSet::FULL.into_iter();
/// assert_eq!(squares.next(), Some(Square::TopLeft));
/// assert_eq!(squares.next_back(), Some(Square::BottomRight));
/// assert_eq!(squares.len(), 7);
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Squares(SquareSet);

impl Iterator for Squares {
    type Item = Square;

    #[inline]
    fn next(&mut self) -> Option<Square> {
        let bits = self.0.bits();
        let square = Square::from_index(bits.trailing_zeros() as usize).ok()?;
        // Clears the lowest bit in fewer steps than `without` would.
        self.0 = SquareSet(bits & (bits - 1));
        Some(square)
    }

    #[inline]
    fn nth(&mut self, n: usize) -> Option<Square> {
        let found = self.0.nth(n);
        // Only the squares after it are left, or none if there were too few.
        let left = found.map_or(0, |square| u16::MAX << (square.index() + 1));
        self.0 = SquareSet(self.0.bits() & left);
        found
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.0.len(), Some(self.0.len()))
    }
}

impl DoubleEndedIterator for Squares {
    #[inline]
    fn next_back(&mut self) -> Option<Square> {
        let square = self.0.nth(self.0.len().checked_sub(1)?)?;
        self.0 = self.0.without(square);
        Some(square)
    }
}

impl ExactSizeIterator for Squares {}

impl FusedIterator for Squares {}
