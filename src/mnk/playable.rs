//! The board and the game behind the traits that every game shares.

use super::geometry::{Cell, CellSet};
use super::rules::{Board, Game, MoveError};
use crate::outcome::Outcome;
use crate::playable::{Playable, Sealed, answer_from};
use crate::player::Player;
use crate::record::impl_game;
use crate::symmetry::Symmetry;

impl Sealed for Board {}

impl Playable for Board {
    type Move = Cell;
    type Moves = CellSet;
    type Error = MoveError;

    answer_from!(|board| board);

    #[inline]
    fn width(self) -> usize {
        self.shape().width()
    }

    #[inline]
    fn height(self) -> usize {
        self.shape().height()
    }

    #[inline]
    fn move_at(self, row: usize, col: usize) -> Option<Cell> {
        let cell = Cell::from_row_col(row, col).ok()?;
        self.shape().cells().contains(cell).then_some(cell)
    }

    #[inline]
    fn row_col(self, place: Cell) -> (usize, usize) {
        (place.row(), place.col())
    }

    #[inline(always)]
    fn play(self, place: Cell) -> Result<Self, MoveError> {
        Self::play(&self, place)
    }

    #[inline]
    fn play_as(self, player: Player, place: Cell) -> Result<Self, MoveError> {
        Self::play_as(&self, player, place)
    }

    fn transformed(self, symmetry: Symmetry) -> Self {
        Self::transformed(self, symmetry)
    }

    fn playout(self, pick: impl FnMut(usize) -> usize) -> Outcome {
        Self::playout(self, pick)
    }
}

impl_game!(Game, Board);
