use core::hash::{Hash, Hasher};
use core::{fmt, iter::FusedIterator};

use super::place::Move;
use super::places::Places;
use crate::classic::geometry::{Square, SquareSet};

/// A set of moves, ordered by grid and then by square.
///
/// ```
/// use tictactoe_core::ultimate::Board;
///
/// let moves = Board::new().play("e5".parse()?)?.legal_moves();
/// assert_eq!(moves.len(), 8);
/// assert_eq!(moves.nth(0), "d4".parse().ok());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy)]
#[must_use]
pub struct MoveSet {
    /// Mostly all the moves are in one grid, which is kept apart to be quick.
    grid: Square,
    squares: SquareSet,
    /// The grids after it that have a move.
    later: SquareSet,
    /// The places of those grids that are left out.
    taken: Places,
}

impl MoveSet {
    /// The places of `grid` that are not `taken`.
    #[inline]
    pub(crate) fn in_grid(grid: Square, taken: Places) -> Self {
        Self {
            grid,
            squares: !taken.in_grid(grid),
            later: SquareSet::EMPTY,
            taken,
        }
    }

    /// The places of `grids` that are not `taken`. Each grid must have one.
    #[inline]
    pub(crate) fn in_grids(grids: SquareSet, taken: Places) -> Self {
        Self {
            grid: Square::TopLeft,
            squares: SquareSet::EMPTY,
            later: grids,
            taken,
        }
    }

    /// How many moves it holds.
    #[inline]
    pub fn len(self) -> usize {
        let later = self.later.iter().map(|grid| self.later_squares(grid).len());
        self.squares.len() + later.sum::<usize>()
    }

    /// Whether it holds no move.
    #[inline]
    pub fn is_empty(self) -> bool {
        self.squares.is_empty() && self.later.is_empty()
    }

    /// Whether it holds `place`.
    #[inline]
    pub fn contains(self, place: Move) -> bool {
        if self.later.contains(place.grid) {
            self.later_squares(place.grid).contains(place.square)
        } else {
            place.grid == self.grid && self.squares.contains(place.square)
        }
    }

    /// Its `n`th move, counted from 0, or `None` if it has too few.
    #[inline]
    pub fn nth(mut self, mut n: usize) -> Option<Move> {
        while n >= self.squares.len() {
            n -= self.squares.len();
            self = self.without_first_grid()?;
        }
        Some(Move {
            grid: self.grid,
            square: self.squares.nth(n)?,
        })
    }

    /// Its moves, in order.
    #[inline]
    pub fn iter(self) -> Moves {
        Moves(self)
    }

    #[inline]
    fn later_squares(self, grid: Square) -> SquareSet {
        !self.taken.in_grid(grid)
    }

    #[inline]
    fn without_first_grid(self) -> Option<Self> {
        let mut later = self.later.iter();
        let first = Self::in_grid(later.next()?, self.taken);
        Some(Self {
            later: later.rest(),
            ..first
        })
    }
}

impl Default for MoveSet {
    /// No move.
    fn default() -> Self {
        Self::in_grids(SquareSet::EMPTY, Places::EMPTY)
    }
}

impl PartialEq for MoveSet {
    fn eq(&self, other: &Self) -> bool {
        self.iter().eq(other.iter())
    }
}

impl Eq for MoveSet {}

impl Hash for MoveSet {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.len().hash(state);
        self.iter().for_each(|place| place.hash(state));
    }
}

impl fmt::Debug for MoveSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(*self).finish()
    }
}

impl FromIterator<Move> for MoveSet {
    fn from_iter<I: IntoIterator<Item = Move>>(moves: I) -> Self {
        let add = |all: Places, place: Move| all.with(place.grid, place.square.into());
        let places = moves.into_iter().fold(Places::EMPTY, add);
        let grids = SquareSet::FULL
            .iter()
            .filter(|&grid| !places.in_grid(grid).is_empty());
        let leave_out = |taken: Places, grid: Square| taken.with(grid, !places.in_grid(grid));
        Self::in_grids(
            grids.clone().collect(),
            grids.fold(Places::EMPTY, leave_out),
        )
    }
}

impl Extend<Move> for MoveSet {
    fn extend<I: IntoIterator<Item = Move>>(&mut self, moves: I) {
        *self = self.iter().chain(moves).collect();
    }
}

impl IntoIterator for MoveSet {
    type Item = Move;
    type IntoIter = Moves;

    #[inline]
    fn into_iter(self) -> Moves {
        self.iter()
    }
}

/// The iterator over a [`MoveSet`].
///
/// ```
/// let mut moves = tictactoe_core::ultimate::Board::new().legal_moves().iter();
/// assert_eq!(moves.next_back(), "i9".parse().ok());
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Moves(MoveSet);

impl Iterator for Moves {
    type Item = Move;

    #[inline]
    fn next(&mut self) -> Option<Move> {
        if self.0.squares.is_empty() {
            self.0 = self.0.without_first_grid()?;
        }
        let mut squares = self.0.squares.iter();
        let square = squares.next()?;
        self.0.squares = squares.rest();
        Some(Move {
            grid: self.0.grid,
            square,
        })
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.0.len(), Some(self.0.len()))
    }
}

impl DoubleEndedIterator for Moves {
    fn next_back(&mut self) -> Option<Move> {
        let last = self.0.nth(self.0.len().checked_sub(1)?)?;
        self.0 = self.0.iter().filter(|&place| place != last).collect();
        Some(last)
    }
}

impl ExactSizeIterator for Moves {}

impl FusedIterator for Moves {}
