use core::hash::{Hash, Hasher};
use core::{fmt, iter::FusedIterator};

use super::place::Move;
use crate::classic::geometry::{Square, SquareSet};

/// Any of the 81 places, with nine bits for each grid.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct Places(pub(super) u128);

impl Places {
    #[inline]
    pub(super) fn in_grid(self, grid: Square) -> SquareSet {
        SquareSet::from_bits((self.0 >> (9 * grid.index())) as u16)
    }

    #[inline]
    pub(super) fn with(self, grid: Square, squares: SquareSet) -> Self {
        Self(self.0 | (u128::from(squares.bits()) << (9 * grid.index())))
    }
}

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
#[derive(Clone, Copy, Default)]
#[must_use]
pub struct MoveSet {
    /// The grids that have a move. There is mostly one, which makes counting quick.
    pub(super) grids: SquareSet,
    /// Only those within `grids` are in the set.
    pub(super) places: Places,
}

impl MoveSet {
    /// How many moves it holds.
    #[inline]
    pub fn len(self) -> usize {
        self.grids
            .iter()
            .map(|grid| self.places.in_grid(grid).len())
            .sum()
    }

    /// Whether it holds no move.
    #[inline]
    pub fn is_empty(self) -> bool {
        self.grids.is_empty()
    }

    /// Whether it holds `place`.
    #[inline]
    pub fn contains(self, place: Move) -> bool {
        self.grids.contains(place.grid) && self.places.in_grid(place.grid).contains(place.square)
    }

    /// Its `n`th move, counted from 0, or `None` if it has too few.
    #[inline]
    pub fn nth(self, mut n: usize) -> Option<Move> {
        for grid in self.grids {
            let squares = self.places.in_grid(grid);
            if let Some(square) = squares.nth(n) {
                return Some(Move { grid, square });
            }
            n -= squares.len();
        }
        None
    }

    /// Its moves, in order.
    #[inline]
    pub fn iter(self) -> Moves {
        let add = |all: Places, grid: Square| all.with(grid, SquareSet::FULL);
        Moves(self.grids.iter().fold(Places(0), add).0 & self.places.0)
    }
}

impl PartialEq for MoveSet {
    fn eq(&self, other: &Self) -> bool {
        self.iter().0 == other.iter().0
    }
}

impl Eq for MoveSet {}

impl Hash for MoveSet {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.iter().0.hash(state);
    }
}

impl fmt::Debug for MoveSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(*self).finish()
    }
}

impl FromIterator<Move> for MoveSet {
    fn from_iter<I: IntoIterator<Item = Move>>(moves: I) -> Self {
        let mut set = Self::default();
        set.extend(moves);
        set
    }
}

impl Extend<Move> for MoveSet {
    fn extend<I: IntoIterator<Item = Move>>(&mut self, moves: I) {
        self.places = Places(self.iter().0);
        for Move { grid, square } in moves {
            self.grids = self.grids.with(grid);
            self.places = self.places.with(grid, square.into());
        }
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
#[derive(Clone)]
#[must_use]
pub struct Moves(u128);

/// The place that each bit stands for.
static PLACES: [Move; 81] = {
    let mut table = [Move {
        grid: Square::TopLeft,
        square: Square::TopLeft,
    }; 81];
    let mut bit = 0;
    while bit < table.len() {
        table[bit] = Move {
            grid: Square::ALL[bit / 9],
            square: Square::ALL[bit % 9],
        };
        bit += 1;
    }
    table
};

impl Iterator for Moves {
    type Item = Move;

    #[inline]
    fn next(&mut self) -> Option<Move> {
        let place = *PLACES.get(self.0.trailing_zeros() as usize)?;
        self.0 &= self.0 - 1;
        Some(place)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = self.0.count_ones() as usize;
        (len, Some(len))
    }
}

impl DoubleEndedIterator for Moves {
    fn next_back(&mut self) -> Option<Move> {
        let bit = self.0.checked_ilog2()?;
        self.0 ^= 1 << bit;
        Some(PLACES[bit as usize])
    }
}

impl ExactSizeIterator for Moves {}

impl FusedIterator for Moves {}

impl fmt::Debug for Moves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.clone()).finish()
    }
}
