//! Strategies for [ultimate tic-tac-toe](crate::ultimate).
//!
//! ```
//! use proptest::prelude::*;
//! use tictactoe_core::strategies;
//!
//! proptest!(|((board, place) in strategies::ultimate::board_and_legal_move())| {
//!     prop_assert!(board.playable_grids().contains(place.grid));
//! });
//! ```

use alloc::vec::Vec;
use core::fmt::Debug;

use proptest::strategy::Strategy;

use super::plays::{self, Plays, Sampled};
use crate::ultimate::{Board, Game, Move};

/// Any board, from empty to finished.
pub fn board() -> impl Strategy<Value = Board, Tree: Clone + Debug> + Clone {
    plays::boards(Board::new())
}

/// A board on which somebody has the turn.
pub fn unfinished_board() -> impl Strategy<Value = Board, Tree: Clone + Debug> + Clone {
    plays::unfinished_boards(Board::new())
}

/// A board that is won or drawn.
pub fn finished_board() -> impl Strategy<Value = Board, Tree: Clone + Debug> + Clone {
    plays::finished_boards(Board::new())
}

/// A board, and a move that [`Board::play`] accepts on it.
pub fn board_and_legal_move() -> impl Strategy<Value = (Board, Move), Tree: Clone + Debug> + Clone {
    plays::legal_moves(Board::new())
}

/// A board, and a move that [`Board::play`] refuses on it: in the wrong grid,
/// in a closed one, on a taken place, or after the end.
pub fn board_and_illegal_move() -> impl Strategy<Value = (Board, Move), Tree: Clone + Debug> + Clone
{
    plays::illegal_moves(Board::new())
}

/// Any game, from new to finished.
pub fn game() -> impl Strategy<Value = Game, Tree: Clone + Debug> + Clone {
    plays::games(Board::new(), game_of)
}

/// A game that is won or drawn.
pub fn finished_game() -> impl Strategy<Value = Game, Tree: Clone + Debug> + Clone {
    plays::finished_games(Board::new(), |plays| {
        game_of(plays).filter(|game| game.turn().is_none())
    })
}

fn game_of(plays: &Plays<Board>) -> Option<Game> {
    plays::history(plays).map(Game)
}

impl Sampled for Board {
    fn places(self) -> Vec<Move> {
        Self::new().legal_moves().iter().collect()
    }
}
