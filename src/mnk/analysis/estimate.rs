//! How alpha-beta judges moves and positions. All its numbers were tuned in self-play.

use super::open_lines::OpenLines;
use crate::mnk::geometry::{Cell, CellSet};
use crate::mnk::rules::Board;
use crate::search::{Node, Searchable, Standing};

/// What an open line is worth beyond its marks, by how many it lacks.
const NEAR_WIN_BONUS: [i32; 5] = [0, 1000, 160, 42, 3];

// The mover's lines count for more than the opponent's, since the mover adds to them first.
const GAIN_IN_A_RANK: i32 = 6;
const HINDRANCE_IN_A_RANK: i32 = 4;
const OWN_LINES_IN_AN_ESTIMATE: i32 = 5;
const OTHER_LINES_IN_AN_ESTIMATE: i32 = 4;

/// Calls `visit` on the open lines of an unfinished `board`, weighted for play.
pub(super) fn with_estimates<T>(board: Board, visit: impl FnOnce(&mut OpenLines) -> T) -> T {
    let k = board.shape().k();
    let weight = |marks: usize| {
        let bonus = NEAR_WIN_BONUS.get(k - marks).unwrap_or(&0);
        1 + (marks * marks) as i32 + bonus
    };
    OpenLines::of(board, weight, visit)
}

impl Node for OpenLines {
    type Move = Cell;
    type Moves = CellSet;

    fn rank(&self, cell: Cell) -> i32 {
        self.gain(cell) + self.hindrance(cell)
    }

    fn key(&self) -> u64 {
        self.hash()
    }

    fn after<T>(&mut self, cell: Cell, visit: impl FnOnce(&mut Self) -> T) -> T {
        self.with_mark(cell, visit)
    }
}

impl Searchable for OpenLines {
    const WIDTH: usize = 8;
    const QUIESCENCE_PLIES: i32 = 2;
    const CLEAR_LEAD: i32 = 2000;

    fn standing(&self) -> Standing<CellSet> {
        Self::standing(self)
    }

    fn sensible_moves(&self) -> CellSet {
        let near = self.free() & self.near_marks();
        if near.is_empty() { self.free() } else { near }
    }

    fn forcing_moves(&self) -> CellSet {
        self.fours(self.mover())
    }

    fn gain(&self, cell: Cell) -> i32 {
        GAIN_IN_A_RANK * self.worth(cell, self.mover())
    }

    fn hindrance(&self, cell: Cell) -> i32 {
        HINDRANCE_IN_A_RANK * self.worth(cell, !self.mover())
    }

    fn estimate(&self) -> i32 {
        OWN_LINES_IN_AN_ESTIMATE * self.total(self.mover())
            - OTHER_LINES_IN_AN_ESTIMATE * self.total(!self.mover())
    }
}
