use core::{fmt, iter::FusedIterator};

use super::place::Move;
use super::places::{Places, grid_of_nth};
use crate::classic::geometry::{Square, SquareSet, Squares};
use crate::place_set::impl_place_set;
use crate::set_operators::set_operators;

/// A set of moves, ordered by grid and then by square.
///
/// Sets combine with `|`, `&`, `^` and `-`.
///
/// ```
/// use tictactoe_core::ultimate::Board;
///
/// let moves = Board::new().play("e5".parse()?)?.legal_moves();
/// assert_eq!(moves.len(), 8);
/// assert_eq!(moves.nth(0), "d4".parse().ok());
/// assert_eq!((Board::new().legal_moves() - moves).len(), 73);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
#[must_use]
pub struct MoveSet {
    places: Places,
    /// The grids that have a move. Mostly there is only one, so the other eight are skipped.
    grids: SquareSet,
}

impl MoveSet {
    /// No move.
    pub const EMPTY: Self = Self {
        places: Places::EMPTY,
        grids: SquareSet::EMPTY,
    };

    /// The places of `grids` that are not `taken`. Each of the grids has one.
    #[inline]
    pub(crate) fn left_in(grids: SquareSet, taken: Places) -> Self {
        Self {
            places: Places::all_of(grids) - taken,
            grids,
        }
    }

    /// The squares that `squares_of` gives for each of `grids`.
    #[inline]
    pub(crate) fn from_grids(grids: SquareSet, squares_of: impl Fn(Square) -> SquareSet) -> Self {
        let mut set = Self::EMPTY;
        for grid in grids {
            let squares = squares_of(grid);
            if !squares.is_empty() {
                set.places = set.places.with(grid, squares);
                set.grids = set.grids.with(grid);
            }
        }
        set
    }

    /// How many moves it holds.
    #[inline]
    pub fn len(self) -> usize {
        self.places.len()
    }

    /// Whether it holds no move.
    #[inline]
    pub fn is_empty(self) -> bool {
        self.grids.is_empty()
    }

    /// Whether it holds `place`.
    #[inline]
    pub fn contains(self, place: Move) -> bool {
        self.places.in_grid(place.grid).contains(place.square)
    }

    /// This set with `place` in it.
    #[inline]
    pub fn with(self, place: Move) -> Self {
        Self {
            places: self.places.with(place.grid, place.square.into()),
            grids: self.grids.with(place.grid),
        }
    }

    /// This set without `place`.
    #[inline]
    pub fn without(mut self, place: Move) -> Self {
        self.places = self.places.without(place.grid, place.square.into());
        if self.places.in_grid(place.grid).is_empty() {
            self.grids = self.grids.without(place.grid);
        }
        self
    }

    /// Its `n`th move, counted from 0, or `None` if it has too few.
    #[inline]
    pub fn nth(self, n: usize) -> Option<Move> {
        let squares_in = |grid: Square| self.places.in_grid(grid);
        // Mostly all the moves are in the first grid.
        let grid = self.grids.iter().next()?;
        if let Some(square) = squares_in(grid).nth(n) {
            return Some(Move { grid, square });
        }
        let (grid, n) = grid_of_nth(squares_in, n);
        let square = squares_in(grid).nth(n)?;
        Some(Move { grid, square })
    }

    /// Its moves, in order.
    #[inline]
    pub fn iter(self) -> Moves {
        Moves {
            grid: Square::TopLeft,
            squares: SquareSet::EMPTY.iter(),
            later: self,
        }
    }

    #[inline]
    fn without_grid(self, grid: Square) -> Self {
        Self {
            places: self.places.without(grid, SquareSet::FULL),
            grids: self.grids.without(grid),
        }
    }

    fn combine(self, other: Self, operation: impl Fn(u16, u16) -> u16) -> Self {
        Self::from_grids(self.grids | other.grids, |grid| {
            let (own, others) = (self.places.in_grid(grid), other.places.in_grid(grid));
            SquareSet::from_bits(operation(own.bits(), others.bits()))
        })
    }
}

set_operators!(MoveSet);
impl_place_set!(MoveSet);

impl fmt::Debug for MoveSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(*self).finish()
    }
}

impl From<Move> for MoveSet {
    #[inline]
    fn from(place: Move) -> Self {
        Self::EMPTY.with(place)
    }
}

impl FromIterator<Move> for MoveSet {
    fn from_iter<I: IntoIterator<Item = Move>>(moves: I) -> Self {
        moves.into_iter().fold(Self::EMPTY, Self::with)
    }
}

impl Extend<Move> for MoveSet {
    fn extend<I: IntoIterator<Item = Move>>(&mut self, moves: I) {
        *self |= Self::from_iter(moves);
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
pub struct Moves {
    /// The grid that it has reached, and the squares still to come there.
    grid: Square,
    squares: Squares,
    /// The moves in the grids after that one.
    later: MoveSet,
}

impl Iterator for Moves {
    type Item = Move;

    #[inline]
    fn next(&mut self) -> Option<Move> {
        loop {
            if let Some(square) = self.squares.next() {
                return Some(Move {
                    grid: self.grid,
                    square,
                });
            }
            self.grid = self.later.grids.iter().next()?;
            self.squares = self.later.places.in_grid(self.grid).iter();
            self.later = self.later.without_grid(self.grid);
        }
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = self.squares.len() + self.later.len();
        (len, Some(len))
    }
}

impl DoubleEndedIterator for Moves {
    fn next_back(&mut self) -> Option<Move> {
        if self.later.is_empty() {
            let square = self.squares.next_back()?;
            return Some(Move {
                grid: self.grid,
                square,
            });
        }
        let last = self.later.nth(self.later.len() - 1)?;
        self.later = self.later.without(last);
        Some(last)
    }
}

impl ExactSizeIterator for Moves {}

impl FusedIterator for Moves {}
