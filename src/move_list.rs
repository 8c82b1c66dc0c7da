//! A line of play, kept in sets.
//!
//! An `Analysis` knows only its game's type of set, and not that of a move. No place is
//! played twice, so a line can be kept as a number for each place, written in binary
//! across a few sets. A small game's line then takes little room too.

use core::{fmt, iter::FusedIterator};

use crate::place_set::PlaceSet;

const BITS: usize = 7;

/// The most moves that a list holds.
pub(crate) const MAX_MOVES: usize = (1 << BITS) - 1;

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct MoveList<Moves> {
    /// For each bit, the moves that have it in their number. The first move is number 1.
    with_bit: [Moves; BITS],
    len: u8,
}

impl<Moves: PlaceSet> MoveList<Moves> {
    /// Adds a move that it does not hold yet. There must be room.
    #[inline]
    pub(crate) fn push(&mut self, place: Moves::Item) {
        debug_assert!(usize::from(self.len) < MAX_MOVES);
        self.len += 1;
        for (bit, moves) in self.with_bit.iter_mut().enumerate() {
            if self.len & (1 << bit) != 0 {
                *moves = moves.with(place);
            }
        }
    }

    pub(crate) fn iter(
        self,
    ) -> impl DoubleEndedIterator<Item = Moves::Item>
    + ExactSizeIterator
    + FusedIterator
    + Clone
    + fmt::Debug {
        (1..self.len + 1).map(move |number| self.get(number))
    }

    fn get(&self, number: u8) -> Moves::Item {
        let mut left = self.with_bit[number.trailing_zeros() as usize];
        for (bit, &moves) in self.with_bit.iter().enumerate() {
            left = if number & (1 << bit) != 0 {
                left & moves
            } else {
                left - moves
            };
        }
        left.nth(0).expect("one move has this number")
    }
}

impl<Moves: PlaceSet> FromIterator<Moves::Item> for MoveList<Moves> {
    fn from_iter<I: IntoIterator<Item = Moves::Item>>(moves: I) -> Self {
        let mut list = Self::default();
        for place in moves {
            list.push(place);
        }
        list
    }
}

impl<Moves> fmt::Debug for MoveList<Moves> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("MoveList")
            .field("len", &self.len)
            .finish_non_exhaustive()
    }
}
