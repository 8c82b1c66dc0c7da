//! A position that keeps count of its open lines, for the solver and the opponent.
//!
//! A line here is any `k` cells in a row. It is open for a player while the other has no mark on it.

use crate::mnk::geometry::{Cell, CellSet, MAX_SIDE, STEPS, STRIDE};
use crate::mnk::rules::Board;
use crate::player::Player;
use crate::search::scramble;

const INDICES: usize = MAX_SIDE * STRIDE;

/// One value for X and one for O.
type Both<T> = [T; 2];

pub(super) struct Prospects {
    k: usize,
    /// What an open line is worth, by the number of marks on it.
    weights: [i32; MAX_SIDE + 1],
    /// The marks on each line, by its direction and its first cell.
    lines: [[Option<Both<u8>>; INDICES]; 4],
    /// The worth of the open lines through each cell.
    worth: [Both<i32>; INDICES],
    now: Summary,
}

/// What is quicker to restore after a move than to take back.
#[derive(Clone, Copy)]
struct Summary {
    mover: Player,
    free: CellSet,
    /// Of the marks made since the start.
    hash: u64,
    /// The worth of all open lines.
    total: Both<i32>,
    /// The cells of lines that have lacked one mark, and two marks.
    lacking_one: Both<CellSet>,
    lacking_two: Both<CellSet>,
}

impl Prospects {
    /// `weight` gives the worth of an open line with that many marks, and is above 0.
    pub(super) fn new(board: Board, mover: Player, weight: impl Fn(usize) -> i32) -> Self {
        let (k, cells) = (board.shape().k(), board.shape().cells());
        let mut prospects = Self {
            k,
            weights: core::array::from_fn(|marks| weight(marks.min(k))),
            lines: [[None; INDICES]; 4],
            worth: [[0; 2]; INDICES],
            now: Summary {
                mover,
                free: board.legal_moves(),
                hash: 0,
                total: [0; 2],
                lacking_one: [CellSet::EMPTY; 2],
                lacking_two: [CellSet::EMPTY; 2],
            },
        };
        for (direction, step) in STEPS.into_iter().enumerate() {
            for start in cells.line_starts(step, k) {
                prospects.add_line(board, direction, start.index());
            }
        }
        prospects
    }

    pub(super) fn mover(&self) -> Player {
        self.now.mover
    }

    pub(super) fn free(&self) -> CellSet {
        self.now.free
    }

    pub(super) fn hash(&self) -> u64 {
        self.now.hash
    }

    pub(super) fn total(&self, player: Player) -> i32 {
        self.now.total[player as usize]
    }

    pub(super) fn worth(&self, cell: Cell, player: Player) -> i32 {
        self.worth[cell.index()][player as usize]
    }

    /// The free cells that would complete a line for `player`.
    pub(super) fn wins(&self, player: Player) -> CellSet {
        self.now.lacking_one[player as usize] & self.now.free
    }

    /// Every free cell that would give `player` a new winning cell, and a few that no longer would.
    pub(super) fn threats(&self, player: Player) -> CellSet {
        let cells = self.now.lacking_two[player as usize] & self.now.free;
        let is_still_open = |&cell: &Cell| self.worth(cell, player) >= self.weights[self.k - 2];
        cells.iter().filter(is_still_open).collect()
    }

    /// Calls `visit` with the mover's mark on `cell`, and then takes it off again.
    pub(super) fn after<T>(&mut self, cell: Cell, visit: impl FnOnce(&mut Self) -> T) -> T {
        let before = self.now;
        self.count::<true>(cell, before.mover);
        (self.now.mover, self.now.free) = (!before.mover, before.free.without(cell));
        self.now.hash ^= scramble(2 * cell.index() as u64 + before.mover as u64);
        let result = visit(self);
        self.count::<false>(cell, before.mover);
        self.now = before;
        result
    }

    fn add_line(&mut self, board: Board, direction: usize, start: usize) {
        let cells = self.line(direction, start);
        let marks = Player::ALL.map(|player| (board.marks(player) & cells).len() as u8);
        self.lines[direction][start] = Some(marks);
        for player in Player::ALL
            .into_iter()
            .filter(|&player| marks[!player as usize] == 0)
        {
            let own = player as usize;
            let weight = self.weights[usize::from(marks[own])];
            self.now.total[own] += weight;
            cells
                .iter()
                .for_each(|cell| self.worth[cell.index()][own] += weight);
            self.note_threats(direction, start, marks[own], player);
        }
    }

    /// Adds `player`'s mark to every line through `cell`, or takes it off again.
    /// It stays out of line, to keep the frames of a deep search small.
    #[inline(never)]
    fn count<const IS_ADDED: bool>(&mut self, cell: Cell, player: Player) {
        let (own, other, sign) = (
            player as usize,
            !player as usize,
            if IS_ADDED { 1 } else { -1 },
        );
        let mut changes = [[0; 2]; MAX_SIDE];
        for (direction, step) in STEPS.into_iter().enumerate() {
            // Going along the direction, `sum` is the change in the lines that cover each cell.
            let mut sum = [0; 2];
            for (back, change) in changes[..self.k].iter_mut().enumerate().rev() {
                *change = [0; 2];
                let Some(start) = cell.index().checked_sub(back * step) else {
                    continue;
                };
                if let Some(marks) = &mut self.lines[direction][start] {
                    let (fewer, others) = (marks[own] - u8::from(!IS_ADDED), marks[other]);
                    marks[own] = fewer + u8::from(IS_ADDED);
                    let weight = |marks: u8| self.weights[usize::from(marks)];
                    if fewer == 0 {
                        change[other] = -sign * weight(others);
                    }
                    if others == 0 {
                        change[own] = sign * (weight(fewer + 1) - weight(fewer));
                        if IS_ADDED {
                            self.note_threats(direction, start, fewer + 1, player);
                        }
                    }
                    add(&mut sum, *change);
                }
                add(&mut self.worth[start], sum);
            }
            add(&mut self.now.total, sum);
            for ahead in 1..self.k {
                add(&mut sum, changes[self.k - ahead].map(|change| -change));
                if let Some(worth) = self.worth.get_mut(cell.index() + ahead * step) {
                    add(worth, sum);
                }
            }
        }
    }

    /// Notes a line that is open for `player` and has that many `marks`.
    #[inline]
    fn note_threats(&mut self, direction: usize, start: usize, marks: u8, player: Player) {
        match self.k - usize::from(marks) {
            1 => self.now.lacking_one[player as usize] |= self.line(direction, start),
            2 => self.now.lacking_two[player as usize] |= self.line(direction, start),
            _ => {}
        }
    }

    fn line(&self, direction: usize, start: usize) -> CellSet {
        (0..self.k)
            .map(|n| Cell::from_index(start + n * STEPS[direction]))
            .collect()
    }
}

fn add(sum: &mut Both<i32>, change: Both<i32>) {
    *sum = [sum[0] + change[0], sum[1] + change[1]];
}
