//! The board and the game behind the traits that every game shares.

use super::geometry::{Square, SquareSet};
use super::rules::{Board, Game, MoveError};
use crate::playable::{Playable, Sealed, answer_from};
use crate::player::Player;
use crate::record::impl_game;
use crate::symmetry::Symmetry;

impl Sealed for Board {}

impl Playable for Board {
    type Move = Square;
    type Moves = SquareSet;
    type Error = MoveError;

    answer_from!(|board| board);

    #[inline]
    fn width(self) -> usize {
        3
    }

    #[inline]
    fn height(self) -> usize {
        3
    }

    #[inline]
    fn move_at(self, row: usize, col: usize) -> Option<Square> {
        Square::from_row_col(row, col).ok()
    }

    #[inline]
    fn row_col(self, place: Square) -> (usize, usize) {
        (place.row(), place.col())
    }

    #[inline]
    fn play(self, place: Square) -> Result<Self, MoveError> {
        Self::play(self, place)
    }

    #[inline]
    fn play_as(self, player: Player, place: Square) -> Result<Self, MoveError> {
        Self::play_as(self, player, place)
    }

    fn transformed(self, symmetry: Symmetry) -> Self {
        Self::transformed(self, symmetry)
    }
}

impl_game!(Game, Board);
