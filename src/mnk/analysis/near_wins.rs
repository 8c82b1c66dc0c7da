//! One player's lines that lack only one, two or three marks.
//!
//! The usual names of gomoku serve for any `k`. A *four* is a move that makes a
//! winning cell, so that the opponent must block. A *fork* makes two. A *three*
//! is a move that threatens a fork.

use crate::mnk::geometry::{Cell, CellSet, MAX_SIDE};

/// Each cell starts at most one line in each of the four directions.
const MAX_LINES: usize = 4 * MAX_SIDE * MAX_SIDE;

/// A line is noted by its gaps, the cells that it lacks, and is never taken out
/// when one of them is filled. It counts only while all of them are `free`.
pub(super) struct NearWins {
    /// The gaps of lines that lack two marks.
    pairs: [[Cell; 2]; MAX_LINES],
    /// The gaps of lines that lack three marks.
    triples: [[Cell; 3]; MAX_LINES],
    /// Put an earlier copy back to forget the lines noted since.
    pub(super) noted: Noted,
}

#[derive(Clone, Copy)]
pub(super) struct Noted {
    /// The gaps of lines that lack one mark.
    singles: CellSet,
    pair_count: usize,
    triple_count: usize,
}

impl NearWins {
    pub(super) const NONE: Self = Self {
        pairs: [[Cell::FIRST; 2]; MAX_LINES],
        triples: [[Cell::FIRST; 3]; MAX_LINES],
        noted: Noted {
            singles: CellSet::EMPTY,
            pair_count: 0,
            triple_count: 0,
        },
    };

    pub(super) fn note(&mut self, gaps: &[Cell]) {
        match *gaps {
            [only] => self.noted.singles |= only.into(),
            [a, b] => {
                self.pairs[self.noted.pair_count] = [a, b];
                self.noted.pair_count += 1;
            }
            [a, b, c] => {
                self.triples[self.noted.triple_count] = [a, b, c];
                self.noted.triple_count += 1;
            }
            _ => {}
        }
    }

    /// The cells that complete a line.
    pub(super) fn wins(&self, free: &CellSet) -> CellSet {
        self.noted.singles & *free
    }

    pub(super) fn fours(&self, free: &CellSet) -> CellSet {
        self.open_pairs(free).flatten().collect()
    }

    /// Every three, and a few cells that turn out not to be one.
    ///
    /// The fork that it threatens needs two lines. The three makes both, or makes one
    /// that crosses a line that was already there.
    pub(super) fn threes(&self, free: &CellSet) -> CellSet {
        let fours = self.fours(free);
        let (mut seen, mut threes) = (CellSet::EMPTY, CellSet::EMPTY);
        for triple in &self.triples[..self.noted.triple_count] {
            if triple.iter().all(|cell| free.has_index(cell.index())) {
                let gaps = CellSet::from_iter(*triple);
                threes |= if (gaps & fours).is_empty() {
                    gaps & seen
                } else {
                    gaps
                };
                seen |= gaps;
            }
        }
        threes
    }

    /// The cells that pair up with two different cells.
    pub(super) fn forks(&self, free: &CellSet) -> CellSet {
        let (mut seen, mut forks) = (CellSet::EMPTY, CellSet::EMPTY);
        for [a, b] in self.open_pairs(free) {
            for (cell, partner) in [(a, b), (b, a)] {
                let is_another = |pair: [Cell; 2]| pair.contains(&cell) && !pair.contains(&partner);
                // Few cells turn up twice, so the other pairs are seldom looked through.
                if seen.has_index(cell.index()) && self.open_pairs(free).any(is_another) {
                    forks.insert(cell);
                }
                seen.insert(cell);
            }
        }
        forks
    }

    /// The cells where one mark of the opponent's spoils all of `forks`.
    pub(super) fn stopping(&self, forks: CellSet, free: &CellSet) -> CellSet {
        let mut stopping_all = *free;
        for fork in forks {
            let pairs = self.open_pairs(free).filter(|pair| pair.contains(&fork));
            let with_partners: CellSet = pairs.flatten().collect();
            // Taking one of its winning cells helps only if it has just two.
            stopping_all &= if with_partners.len() == 3 {
                with_partners
            } else {
                fork.into()
            };
            if stopping_all.is_empty() {
                break;
            }
        }
        stopping_all
    }

    fn open_pairs(&self, free: &CellSet) -> impl Iterator<Item = [Cell; 2]> {
        let pairs = self.pairs[..self.noted.pair_count].iter().copied();
        pairs.filter(|[a, b]| free.has_index(a.index()) && free.has_index(b.index()))
    }
}
