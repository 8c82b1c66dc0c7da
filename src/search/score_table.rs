use super::window::{Bound, Window};

/// At 12 bytes each, the entries take 48 KB of stack.
const SLOTS: usize = 4096;

/// What the search of one position found.
#[derive(Clone, Copy)]
pub(super) struct Entry<Move> {
    pub(super) score: i32,
    pub(super) bound: Bound,
    pub(super) depth: i8,
    pub(super) best_move: Move,
}

impl<Move> Entry<Move> {
    /// Whether it can stand in for a search to `depth` in `window`.
    pub(super) fn answers(&self, depth: i32, window: Window) -> bool {
        let is_tight_enough =
            self.bound == Bound::Exact || self.bound == window.bound_of(self.score);
        i32::from(self.depth) >= depth && is_tight_enough
    }
}

/// Alpha-beta's transposition table: the scores of recent positions, which other orders
/// of moves reach again.
///
/// The low bits of a key pick the slot, and its high half is kept to check against.
/// Two positions that share both can only cost strength.
pub(super) struct ScoreTable<Move>([Option<(u32, Entry<Move>)>; SLOTS]);

impl<Move: Copy> ScoreTable<Move> {
    pub(super) const EMPTY: Self = Self([None; SLOTS]);

    pub(super) fn get(&self, key: u64) -> Option<Entry<Move>> {
        let (check, entry) = self.0[key as usize % SLOTS]?;
        (check == (key >> 32) as u32).then_some(entry)
    }

    pub(super) fn insert(&mut self, key: u64, entry: Entry<Move>) {
        self.0[key as usize % SLOTS] = Some(((key >> 32) as u32, entry));
    }
}
