//! Wins within a number of plies, on boards of up to 64 cells. It uses nothing from the library.
//!
//! It tries every reply. Its only short cuts are that a win must be blocked, and that
//! a line needs as many moves as it lacks marks.

use std::cmp::Reverse;
use std::collections::HashMap;

pub struct MaskSolver {
    cells: usize,
    /// A bit for each cell of each line, in reading order.
    lines: Vec<u64>,
    known: HashMap<(u64, u64, usize), bool>,
}

impl MaskSolver {
    pub fn new((width, height, k): (usize, usize, usize)) -> Self {
        let mut lines = Vec::new();
        for (row, col) in (0..width * height).map(|n| (n / width, n % width)) {
            for (down, right) in [(0, 1), (1, 0), (1, 1), (1, -1)] {
                let bit = |n: usize| {
                    let (row, col) = (row + n * down, col.checked_add_signed(n as isize * right)?);
                    (row < height && col < width).then(|| 1_u64 << (row * width + col))
                };
                lines.extend((0..k).map(bit).sum::<Option<u64>>());
            }
        }
        Self {
            cells: width * height,
            lines,
            known: HashMap::new(),
        }
    }

    /// Whether `attacker` wins within `plies`, where the attacker moves if those are odd.
    pub fn wins(&mut self, attacker: u64, defender: u64, plies: usize) -> bool {
        let lacking = |own: u64, other: u64| {
            let open = self.lines.iter().filter(|&line| line & other == 0);
            Vec::from_iter(open.map(|line| line & !own))
        };
        let (ours, theirs) = (lacking(attacker, defender), lacking(defender, attacker));
        if ours.contains(&0) || theirs.contains(&0) {
            return ours.contains(&0);
        }
        if ours
            .iter()
            .all(|gaps| gaps.count_ones() as usize > plies.div_ceil(2))
        {
            return false;
        }
        if let Some(&wins) = self.known.get(&(attacker, defender, plies)) {
            return wins;
        }
        let attacks = plies % 2 == 1;
        let (movers, waiters) = if attacks {
            (&ours, &theirs)
        } else {
            (&theirs, &ours)
        };
        let urgent = movers
            .iter()
            .chain(waiters)
            .find(|gaps| gaps.count_ones() == 1);
        let mut moves = Vec::from_iter((0..self.cells).map(|n| 1 << n));
        moves.retain(|cell| {
            cell & (attacker | defender) == 0 && urgent.is_none_or(|only| only == cell)
        });
        moves.sort_by_cached_key(|cell| {
            let through = ours.iter().filter(|&gaps| gaps & cell != 0);
            Reverse(
                through
                    .map(|gaps| 4096 >> (2 * gaps.count_ones()))
                    .sum::<u32>(),
            )
        });
        let wins = if attacks {
            moves
                .into_iter()
                .any(|cell| self.wins(attacker | cell, defender, plies - 1))
        } else {
            moves
                .into_iter()
                .all(|cell| self.wins(attacker, defender | cell, plies - 1))
        };
        self.known.insert((attacker, defender, plies), wins);
        wins
    }
}
