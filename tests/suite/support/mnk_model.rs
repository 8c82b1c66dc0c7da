//! The m,n,k game written the slow and obvious way. It uses nothing from the library.

use std::collections::{BTreeSet, HashMap};

use super::model::{EMPTY, other};

/// A row and a column.
pub type Place = (usize, usize);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub rows: Vec<Vec<char>>,
    pub k: usize,
    pub first: char,
}

impl Position {
    pub fn start((width, height, k): (usize, usize, usize), first: char) -> Self {
        let rows = vec![vec![EMPTY; width]; height];
        Self { rows, k, first }
    }

    pub fn places_with(&self, mark: char) -> Vec<Place> {
        let all =
            (0..self.rows.len()).flat_map(|row| (0..self.rows[0].len()).map(move |col| (row, col)));
        all.filter(|&(row, col)| self.rows[row][col] == mark)
            .collect()
    }

    /// The places on any `k` of `mark` in a row.
    pub fn lines_of(&self, mark: char) -> BTreeSet<Place> {
        let mut found = BTreeSet::new();
        for (row, col) in self.places_with(mark) {
            for (down, right) in [(0, 1), (1, 0), (1, 1), (1, -1)] {
                let line = (0..self.k)
                    .map(|n| (row + n * down, col.wrapping_add_signed(n as isize * right)));
                let is_held = |(row, col): Place| {
                    self.rows.get(row).and_then(|cells| cells.get(col)) == Some(&mark)
                };
                if line.clone().all(is_held) {
                    found.extend(line);
                }
            }
        }
        found
    }

    pub fn winner(&self) -> Option<char> {
        ['X', 'O']
            .into_iter()
            .find(|&mark| !self.lines_of(mark).is_empty())
    }

    pub fn next_mark(&self) -> char {
        let count = |mark| self.places_with(mark).len();
        if count('X') == count('O') {
            self.first
        } else {
            other(self.first)
        }
    }

    pub fn moves(&self) -> Vec<Place> {
        if self.winner().is_some() {
            Vec::new()
        } else {
            self.places_with(EMPTY)
        }
    }

    pub fn after(&self, place: Place) -> Self {
        self.with(place, self.next_mark())
    }

    pub fn with(&self, (row, col): Place, mark: char) -> Self {
        let mut next = self.clone();
        next.rows[row][col] = mark;
        next
    }

    /// The free places that would give `mark` a line.
    pub fn winning_places(&self, mark: char) -> Vec<Place> {
        let wins = |&place: &Place| !self.with(place, mark).lines_of(mark).is_empty();
        self.moves().into_iter().filter(wins).collect()
    }
}

/// Every position that play reaches from `start`, with the winner of perfect play.
pub fn minimax(start: Position) -> HashMap<Position, Option<char>> {
    fn visit(at: Position, seen: &mut HashMap<Position, Option<char>>) -> Option<char> {
        if let Some(&winner) = seen.get(&at) {
            return winner;
        }
        let mover = at.next_mark();
        let winners: Vec<_> = at
            .moves()
            .into_iter()
            .map(|place| visit(at.after(place), seen))
            .collect();
        let preferred = [Some(mover), None, Some(other(mover))]
            .into_iter()
            .find(|winner| winners.contains(winner));
        let winner = preferred.unwrap_or_else(|| at.winner());
        seen.insert(at, winner);
        winner
    }
    let mut seen = Default::default();
    visit(start, &mut seen);
    seen
}
