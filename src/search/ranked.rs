//! Move ordering. A search is quickest when it tries the best move first.

use super::node::Node;
use crate::place_set::PlaceSet;

/// The most moves that alpha-beta searches in any position, the root included.
pub(super) const MAX_WIDTH: usize = 24;

/// The moves of highest rank, in order. Equal ones stay in the order they came in.
pub(super) struct Ranked<Move> {
    moves: [Option<Move>; MAX_WIDTH],
    ranks: [i32; MAX_WIDTH],
    len: usize,
    /// How many it keeps.
    width: usize,
}

impl<Move: Copy> Ranked<Move> {
    pub(super) fn new(width: usize) -> Self {
        Self {
            moves: [None; MAX_WIDTH],
            ranks: [0; MAX_WIDTH],
            len: 0,
            width,
        }
    }

    /// Puts `place` where it belongs. If that makes too many, the last one goes.
    #[inline]
    pub(super) fn insert(&mut self, place: Move, rank: i32) {
        if self.len < self.width {
            self.len += 1;
        } else if rank <= self.ranks[self.len - 1] {
            return;
        }
        let mut slot = self.len - 1;
        while slot > 0 && self.ranks[slot - 1] < rank {
            (self.moves[slot], self.ranks[slot]) = (self.moves[slot - 1], self.ranks[slot - 1]);
            slot -= 1;
        }
        (self.moves[slot], self.ranks[slot]) = (Some(place), rank);
    }

    /// Each move with its rank, the highest first.
    pub(super) fn iter(&self) -> impl Iterator<Item = (Move, i32)> {
        let moves = self.moves.iter().map_while(|&place| place);
        moves.zip(self.ranks.iter().copied())
    }
}

/// Takes the move of highest rank out of `untried`. This suits a search that may
/// leave no move out, but mostly needs only the first.
pub(crate) fn take_best<N: Node>(node: &N, untried: &mut N::Moves) -> Option<N::Move> {
    let best = untried.into_iter().max_by_key(|&place| node.rank(place))?;
    *untried = untried.without(best);
    Some(best)
}
