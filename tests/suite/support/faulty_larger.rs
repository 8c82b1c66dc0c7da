//! The larger games with one planted fault each, as a user might write them.
//! They use nothing from the library.

use super::model::{self, EMPTY, other};
use super::ultimate_model::{self, DRAWN};

/// A user's own implementation of a game.
pub trait Referee {
    fn try_move(&mut self, mark: char, row: usize, col: usize) -> bool;

    /// The winner, or `=` for a draw.
    fn ending(&self) -> Option<char>;
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MnkFault {
    None,
    MissesDraws,
    CallsAWinOnTheLastCellADraw,
    MissesLinesThrough(usize, usize),
    MissesLinesInRow(usize),
    MissesLinesInColumn(usize),
    MissesLongerLines,
    WrapsRows,
    PlaysOnAfterADraw,
}

pub struct FaultyMnk {
    fault: MnkFault,
    size: (usize, usize, usize),
    cells: Vec<char>,
    mover: char,
    ending: Option<char>,
}

impl FaultyMnk {
    pub fn new(fault: MnkFault, size: (usize, usize, usize), mover: char) -> Self {
        let cells = vec![EMPTY; size.0 * size.1];
        Self {
            fault,
            size,
            cells,
            mover,
            ending: None,
        }
    }

    /// The mover's marks in a row through a cell, as rows and columns.
    fn run(&self, row: usize, col: usize, (down, right): (isize, isize)) -> Vec<(usize, usize)> {
        let (width, mut run) = (self.size.0, vec![(row, col)]);
        for sign in [1, -1] {
            for n in (1..).map(|n| n * sign) {
                let (row, col) = (row as isize + n * down, col as isize + n * right);
                let wraps = self.fault == MnkFault::WrapsRows && down == 0;
                let index = (row * width as isize + col) as usize;
                if !(wraps || (0..width as isize).contains(&col))
                    || self.cells.get(index) != Some(&self.mover)
                {
                    break;
                }
                run.push((index / width, index % width));
            }
        }
        run
    }

    fn wins(&self, run: &[(usize, usize)]) -> bool {
        let is_missed = match self.fault {
            MnkFault::MissesLinesThrough(row, col) => run.contains(&(row, col)),
            MnkFault::MissesLinesInRow(missed) => run.iter().all(|&(row, _)| row == missed),
            MnkFault::MissesLinesInColumn(missed) => run.iter().all(|&(_, col)| col == missed),
            MnkFault::MissesLongerLines => run.len() > self.size.2,
            _ => false,
        };
        run.len() >= self.size.2 && !is_missed
    }
}

impl Referee for FaultyMnk {
    fn try_move(&mut self, mark: char, row: usize, col: usize) -> bool {
        let (width, height, _) = self.size;
        if mark != self.mover || row >= height || col >= width {
            return false;
        }
        if self.ending == Some(DRAWN) && self.fault == MnkFault::PlaysOnAfterADraw {
            return true;
        }
        if self.ending.is_some() || self.cells[row * width + col] != EMPTY {
            return false;
        }
        self.cells[row * width + col] = mark;
        let steps = [(0, 1), (1, 0), (1, 1), (1, -1)];
        let wins = steps
            .iter()
            .any(|&step| self.wins(&self.run(row, col, step)));
        self.ending = match (wins, !self.cells.contains(&EMPTY), self.fault) {
            (true, true, MnkFault::CallsAWinOnTheLastCellADraw) => Some(DRAWN),
            (true, _, _) => Some(mark),
            (false, false, _) | (false, true, MnkFault::MissesDraws) => None,
            (false, true, _) => Some(DRAWN),
        };
        self.mover = other(mark);
        true
    }

    fn ending(&self) -> Option<char> {
        self.ending
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum UltimateFault {
    None,
    EndsOnALineOfDrawnGrids,
    PlaysOnAfterADraw,
    AcceptsAClosedGrid,
    OffersOnlyTheFirstOpenGrid,
}

pub struct FaultyUltimate {
    fault: UltimateFault,
    at: ultimate_model::Position,
    /// Kept, since the model is slow to find them.
    grids: [char; 9],
}

impl FaultyUltimate {
    pub fn new(fault: UltimateFault, mover: char) -> Self {
        let at = ultimate_model::Position::start(mover);
        Self {
            fault,
            at,
            grids: [EMPTY; 9],
        }
    }
}

impl Referee for FaultyUltimate {
    fn try_move(&mut self, mark: char, row: usize, col: usize) -> bool {
        let (grid, square) = (row / 3 * 3 + col / 3, row % 3 * 3 + col % 3);
        let sent_to = self.at.sent_to.filter(|&grid| self.grids[grid] == EMPTY);
        let first_open = self.grids.iter().position(|&ending| ending == EMPTY);
        let is_playable = match (self.ending(), sent_to, self.fault) {
            (Some(DRAWN), _, UltimateFault::PlaysOnAfterADraw) => true,
            (Some(_), _, _) => false,
            (None, Some(sent_to), _) => grid == sent_to,
            (None, None, UltimateFault::AcceptsAClosedGrid) => true,
            (None, None, UltimateFault::OffersOnlyTheFirstOpenGrid)
                if self.at.sent_to.is_some() =>
            {
                Some(grid) == first_open
            }
            (None, None, _) => self.grids[grid] == EMPTY,
        };
        let is_accepted =
            is_playable && mark == self.at.mover && self.at.grids[grid][square] == EMPTY;
        if is_accepted {
            self.at = self.at.after((grid, square));
            self.grids[grid] = ultimate_model::ending(self.at.grids[grid]);
        }
        is_accepted
    }

    fn ending(&self) -> Option<char> {
        let large = model::Position {
            cells: self.grids,
            first: 'X',
        };
        if self.fault == UltimateFault::EndsOnALineOfDrawnGrids && !large.lines_of(DRAWN).is_empty()
        {
            return Some(DRAWN);
        }
        Some(ultimate_model::ending(self.grids)).filter(|&ending| ending != EMPTY)
    }
}
