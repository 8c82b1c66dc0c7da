//! A position that keeps count of its open lines, as moves are made and taken back.
//!
//! A line here is any `k` cells in a row. It is open for a player while the other has
//! no mark on it, and is worth more to them the more marks they have on it.

use super::near_wins::{NearWins, Noted};
use crate::mnk::geometry::{Cell, CellSet, INDEX_COUNT, MAX_SIDE, STEPS};
use crate::mnk::rules::Board;
use crate::player::Player;
use crate::search::{Standing, hash_of_mark};

/// One value for X and one for O.
type Both<T> = [T; 2];

/// A line that runs off the board is as useless as one that both players have marked.
const OFF_THE_BOARD: Both<u8> = [1, 1];

pub(crate) struct OpenLines {
    k: usize,
    /// What an open line is worth, by the number of marks on it.
    weights: [i32; MAX_SIDE + 2],
    /// How many marks are on each line, by its direction and the index of its first cell.
    marks: [[Both<u8>; INDEX_COUNT]; 4],
    /// The worth of the open lines through each cell.
    worth: [Both<i32>; INDEX_COUNT],
    /// The worth of all open lines.
    total: Both<i32>,
    near_wins: Both<NearWins>,
    mover: Player,
    free: CellSet,
    /// The cells that are at most two steps from a mark.
    near_marks: CellSet,
    /// Of the marks made since the start.
    hash: u64,
}

/// What it takes to take a move back.
pub(super) struct Undo {
    cell: Cell,
    noted: Noted,
    near_marks: CellSet,
}

impl OpenLines {
    const BLANK: Self = Self {
        k: 0,
        weights: [0; MAX_SIDE + 2],
        marks: [[OFF_THE_BOARD; INDEX_COUNT]; 4],
        worth: [[0; 2]; INDEX_COUNT],
        total: [0; 2],
        near_wins: [NearWins::NONE; 2],
        mover: Player::X,
        free: CellSet::EMPTY,
        near_marks: CellSet::EMPTY,
        hash: 0,
    };

    /// Calls `visit` on the open lines of an unfinished `board`. `weight` gives the
    /// worth of an open line with that many marks, and is above 0.
    ///
    /// They are lent and not returned, since each copy would take 40 KB of stack.
    #[inline(never)]
    pub(super) fn of<T>(
        board: Board,
        weight: impl Fn(usize) -> i32,
        visit: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let k = board.shape().k();
        let mut lines = Self::BLANK;
        lines.k = k;
        lines.weights = core::array::from_fn(|marks| weight(marks.min(k)));
        (lines.mover, lines.free) = (board.mover(), board.legal_moves());
        for cell in board.shape().cells() - lines.free {
            lines.near_marks |= CellSet::near(cell);
        }
        for (direction, step) in STEPS.into_iter().enumerate() {
            for start in board.shape().cells().line_starts(step, k) {
                lines.add_line(board, direction, start.index());
            }
        }
        visit(&mut lines)
    }

    pub(super) fn k(&self) -> usize {
        self.k
    }

    pub(super) fn mover(&self) -> Player {
        self.mover
    }

    pub(super) fn free(&self) -> CellSet {
        self.free
    }

    pub(super) fn near_marks(&self) -> CellSet {
        self.near_marks
    }

    pub(super) fn hash(&self) -> u64 {
        self.hash
    }

    pub(super) fn total(&self, player: Player) -> i32 {
        self.total[player as usize]
    }

    pub(super) fn worth(&self, cell: Cell, player: Player) -> i32 {
        self.worth[cell.index()][player as usize]
    }

    pub(super) fn wins(&self, player: Player) -> CellSet {
        self.near_wins[player as usize].wins(&self.free)
    }

    pub(super) fn forks(&self, player: Player) -> CellSet {
        self.near_wins[player as usize].forks(&self.free)
    }

    pub(super) fn fours(&self, player: Player) -> CellSet {
        self.near_wins[player as usize].fours(&self.free)
    }

    pub(super) fn threes(&self, player: Player) -> CellSet {
        self.near_wins[player as usize].threes(&self.free)
    }

    /// The most urgent thing on the board, for the mover.
    pub(super) fn standing(&self) -> Standing<CellSet> {
        let (mover, waiter) = (self.mover, !self.mover);
        if !self.wins(mover).is_empty() {
            return Standing::CanWin;
        }
        let blocks = self.wins(waiter);
        if !blocks.is_empty() {
            return Standing::MustBlock(blocks);
        }
        if !self.forks(mover).is_empty() {
            return Standing::CanFork;
        }
        let forks = self.forks(waiter);
        if !forks.is_empty() {
            // A four of one's own puts the fork off, and may lead to more.
            let stopping = self.near_wins[waiter as usize].stopping(forks, &self.free);
            return Standing::MustDefend(stopping | self.fours(mover));
        }
        if self.total == [0, 0] {
            Standing::Drawn
        } else {
            Standing::Open
        }
    }

    /// Calls `visit` with the mover's mark on `cell`, and then takes it off again.
    pub(super) fn with_mark<T>(&mut self, cell: Cell, visit: impl FnOnce(&mut Self) -> T) -> T {
        let undo = self.add_mark(cell);
        let result = visit(self);
        self.take_back(&undo);
        result
    }

    /// Plays `cell`. This stays out of line, to keep the frames of a deep search small.
    #[inline(never)]
    pub(super) fn add_mark(&mut self, cell: Cell) -> Undo {
        let mover = self.mover;
        let undo = Undo {
            cell,
            noted: self.near_wins[mover as usize].noted,
            near_marks: self.near_marks,
        };
        self.free -= cell.into();
        self.near_marks |= CellSet::near(cell);
        self.hash ^= hash_of_mark(cell.index(), mover);
        self.count_mark(cell, mover, 1);
        self.mover = !mover;
        undo
    }

    #[inline(never)]
    pub(super) fn take_back(&mut self, undo: &Undo) {
        let Undo {
            cell,
            noted,
            near_marks,
        } = *undo;
        let mover = !self.mover;
        self.count_mark(cell, mover, -1);
        self.free |= cell.into();
        self.hash ^= hash_of_mark(cell.index(), mover);
        self.near_wins[mover as usize].noted = noted;
        (self.near_marks, self.mover) = (near_marks, mover);
    }

    /// Calls `visit` with the other player to move.
    pub(super) fn with_the_turn_passed<T>(&mut self, visit: impl FnOnce(&mut Self) -> T) -> T {
        self.mover = !self.mover;
        let result = visit(self);
        self.mover = !self.mover;
        result
    }

    fn add_line(&mut self, board: Board, direction: usize, start: usize) {
        let indices = (0..self.k).map(|n| start + n * STEPS[direction]);
        let marks = Player::ALL.map(|player| {
            let own = board.marks(player);
            indices
                .clone()
                .filter(|&index| own.has_index(index))
                .count() as u8
        });
        self.marks[direction][start] = marks;
        let worth = self.worth_of_line(marks);
        add(&mut self.total, worth);
        for index in indices {
            add(&mut self.worth[index], worth);
        }
        for player in Player::ALL {
            self.note_if_nearly_won(direction, start, player);
        }
    }

    /// Counts one more of `player`'s marks on every line through `cell`, or with -1 one fewer.
    #[inline(always)]
    fn count_mark(&mut self, cell: Cell, player: Player, difference: i8) {
        for (direction, step) in STEPS.into_iter().enumerate() {
            // How the worth changes of the line that starts 0, 1, 2 and more steps behind `cell`.
            let mut changes = [[0; 2]; MAX_SIDE];
            let changes = &mut changes[..self.k.min(cell.index() / step + 1)];
            for (behind, change) in changes.iter_mut().enumerate() {
                let start = cell.index() - behind * step;
                let before = self.marks[direction][start];
                let mut after = before;
                after[player as usize] = before[player as usize].wrapping_add_signed(difference);
                self.marks[direction][start] = after;
                *change = self.worth_of_line(after);
                subtract(change, self.worth_of_line(before));
                if difference > 0 {
                    self.note_if_nearly_won(direction, start, player);
                }
            }
            self.spread(changes, cell, step);
        }
    }

    /// Adds the change of each line through `cell` to the worth of all the line's cells.
    ///
    /// It walks once along the cells, and keeps the sum for the lines that it is on.
    fn spread(&mut self, changes: &[Both<i32>], cell: Cell, step: usize) {
        let mut sum = [0; 2];
        // Up to `cell`, one of the lines starts at each step.
        for (behind, &change) in changes.iter().enumerate().rev() {
            add(&mut sum, change);
            add(&mut self.worth[cell.index() - behind * step], sum);
        }
        add(&mut self.total, sum);
        // After it they end, in the same order.
        for ahead in 1..self.k {
            if let Some(&ended) = changes.get(self.k - ahead) {
                subtract(&mut sum, ended);
            }
            if let Some(worth) = self.worth.get_mut(cell.index() + ahead * step) {
                add(worth, sum);
            }
        }
    }

    fn worth_of_line(&self, [crosses, noughts]: Both<u8>) -> Both<i32> {
        let if_open = |own: u8, others: u8| self.weights[usize::from(own)] * i32::from(others == 0);
        [if_open(crosses, noughts), if_open(noughts, crosses)]
    }

    #[inline]
    fn note_if_nearly_won(&mut self, direction: usize, start: usize, player: Player) {
        let marks = self.marks[direction][start];
        if marks[!player as usize] > 0 || usize::from(marks[player as usize]) + 3 < self.k {
            return;
        }
        let (mut gaps, mut count) = ([Cell::FIRST; 4], 0);
        for index in (0..self.k).map(|n| start + n * STEPS[direction]) {
            // Every cell is written, and a marked one is overwritten by the next.
            gaps[count] = Cell::from_index(index);
            count += usize::from(self.free.has_index(index));
        }
        self.near_wins[player as usize].note(&gaps[..count]);
    }
}

fn add(sum: &mut Both<i32>, change: Both<i32>) {
    *sum = [sum[0] + change[0], sum[1] + change[1]];
}

fn subtract(sum: &mut Both<i32>, change: Both<i32>) {
    *sum = [sum[0] - change[0], sum[1] - change[1]];
}

#[cfg(test)]
mod tests;
