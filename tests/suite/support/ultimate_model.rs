//! Ultimate tic-tac-toe written the slow and obvious way. It uses nothing from the library.

use super::model::{self, EMPTY, other};

/// A grid and a square in it.
pub type Place = (usize, usize);

pub const DRAWN: char = '=';

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub grids: [[char; 9]; 9],
    pub sent_to: Option<usize>,
    pub mover: char,
}

/// Who has a line in `cells`, or `DRAWN` if they are full, or else `EMPTY`.
pub fn ending(cells: [char; 9]) -> char {
    let unfinished = if cells.contains(&EMPTY) { EMPTY } else { DRAWN };
    model::Position { cells, first: 'X' }
        .winner()
        .unwrap_or(unfinished)
}

impl Position {
    pub fn start(mover: char) -> Self {
        Self {
            grids: [[EMPTY; 9]; 9],
            sent_to: None,
            mover,
        }
    }

    pub fn grid_endings(self) -> [char; 9] {
        self.grids.map(ending)
    }

    pub fn ending(self) -> char {
        ending(self.grid_endings())
    }

    pub fn playable(self) -> Vec<usize> {
        let endings = self.grid_endings();
        match self.sent_to {
            _ if self.ending() != EMPTY => Vec::new(),
            Some(grid) if endings[grid] == EMPTY => vec![grid],
            _ => (0..9).filter(|&grid| endings[grid] == EMPTY).collect(),
        }
    }

    pub fn moves(self) -> Vec<Place> {
        let places = self
            .playable()
            .into_iter()
            .flat_map(|grid| (0..9).map(move |square| (grid, square)));
        places
            .filter(|&(grid, square)| self.grids[grid][square] == EMPTY)
            .collect()
    }

    pub fn after(mut self, (grid, square): Place) -> Self {
        self.grids[grid][square] = self.mover;
        Self {
            sent_to: Some(square),
            mover: other(self.mover),
            ..self
        }
    }
}
