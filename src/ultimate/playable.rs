//! The board and the game behind the traits that every game shares.

use super::geometry::{Move, MoveSet};
use super::rules::{Board, Game, MoveError};
use crate::outcome::Outcome;
use crate::playable::{Playable, Sealed, answer_from};
use crate::player::Player;
use crate::record::impl_game;
use crate::symmetry::Symmetry;

impl Sealed for Board {}

impl Playable for Board {
    type Move = Move;
    type Moves = MoveSet;
    type Error = MoveError;

    answer_from!(|board| board);

    #[inline]
    fn width(self) -> usize {
        9
    }

    #[inline]
    fn height(self) -> usize {
        9
    }

    #[inline]
    fn move_at(self, row: usize, col: usize) -> Option<Move> {
        Move::from_row_col(row, col).ok()
    }

    #[inline]
    fn row_col(self, place: Move) -> (usize, usize) {
        (place.row(), place.col())
    }

    #[inline(always)]
    fn play(self, place: Move) -> Result<Self, MoveError> {
        Self::play(self, place)
    }

    #[inline]
    fn play_as(self, player: Player, place: Move) -> Result<Self, MoveError> {
        Self::play_as(self, player, place)
    }

    fn transformed(self, symmetry: Symmetry) -> Self {
        Self::transformed(self, symmetry)
    }

    fn playout(self, pick: impl FnMut(usize) -> usize) -> Outcome {
        Self::playout(self, pick)
    }
}

impl_game!(Game, Board);
