//! Tic-tac-toe written the slow and obvious way. It uses nothing from the library.

use std::collections::BTreeSet;

pub const EMPTY: char = '.';

pub fn other(mark: char) -> char {
    if mark == 'X' { 'O' } else { 'X' }
}

/// Every three cells that are evenly spaced along a straight line.
pub fn lines() -> Vec<[usize; 3]> {
    let mut lines = Vec::new();
    for a in 0..9 {
        for b in a + 1..9 {
            for c in b + 1..9 {
                if a / 3 + c / 3 == 2 * (b / 3) && a % 3 + c % 3 == 2 * (b % 3) {
                    lines.push([a, b, c]);
                }
            }
        }
    }
    lines
}

/// All 19,683 ways to fill nine cells.
pub fn grids() -> impl Iterator<Item = [char; 9]> {
    (0..3usize.pow(9))
        .map(|n| std::array::from_fn(|cell| [EMPTY, 'X', 'O'][n / 3usize.pow(cell as u32) % 3]))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Position {
    pub cells: [char; 9],
    pub first: char,
}

impl Position {
    pub fn start(first: char) -> Self {
        let cells = [EMPTY; 9];
        Self { cells, first }
    }

    pub fn cells_with(self, mark: char) -> Vec<usize> {
        (0..9).filter(|&cell| self.cells[cell] == mark).collect()
    }

    pub fn count(self, mark: char) -> usize {
        self.cells_with(mark).len()
    }

    pub fn lines_of(self, mark: char) -> Vec<[usize; 3]> {
        static LINES: std::sync::LazyLock<Vec<[usize; 3]>> = std::sync::LazyLock::new(lines);
        let is_held = |&[a, b, c]: &[usize; 3]| {
            self.cells[a] == mark && self.cells[b] == mark && self.cells[c] == mark
        };
        LINES.iter().copied().filter(is_held).collect()
    }

    pub fn winner(self) -> Option<char> {
        ['X', 'O']
            .into_iter()
            .find(|&mark| !self.lines_of(mark).is_empty())
    }

    pub fn is_over(self) -> bool {
        self.winner().is_some() || self.count(EMPTY) == 0
    }

    pub fn next_mark(self) -> char {
        if self.count(EMPTY) % 2 == 1 {
            self.first
        } else {
            other(self.first)
        }
    }

    pub fn moves(self) -> Vec<usize> {
        if self.is_over() {
            Vec::new()
        } else {
            self.cells_with(EMPTY)
        }
    }

    /// The free cells that would give `mark` a line.
    pub fn winning_cells(self, mark: char) -> Vec<usize> {
        let wins = |&cell: &usize| self.with(cell, mark).winner() == Some(mark);
        self.moves().into_iter().filter(wins).collect()
    }

    pub fn with(mut self, cell: usize, mark: char) -> Self {
        self.cells[cell] = mark;
        self
    }

    pub fn after(self, cell: usize) -> Self {
        self.with(cell, self.next_mark())
    }
}

/// Every position that play reaches, for both openers.
pub fn reachable() -> BTreeSet<Position> {
    let mut seen = BTreeSet::new();
    let mut pending = vec![Position::start('X'), Position::start('O')];
    while let Some(position) = pending.pop() {
        if seen.insert(position) {
            pending.extend(
                position
                    .moves()
                    .into_iter()
                    .map(|cell| position.after(cell)),
            );
        }
    }
    seen
}

/// The documented order of the index.
pub fn sort_key(at: Position) -> (bool, usize) {
    let digit = |cell| match cell {
        EMPTY => 0,
        mark if mark == at.first => 1,
        _ => 2,
    };
    (
        at.first == 'O',
        (0..9)
            .map(|i| digit(at.cells[i]) * 3usize.pow(i as u32))
            .sum(),
    )
}
