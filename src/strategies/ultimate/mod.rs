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
//!
//! Some games are steered to a line of three drawn grids, which counts for nobody
//! and which random play seldom reaches.
//!
//! A failing game shrinks less than in the other games, because each move depends on the last.

mod drawn_grids;

use alloc::vec::Vec;
use core::fmt::Debug;

use proptest::arbitrary::Arbitrary;
use proptest::sample::{Select, select};
use proptest::strategy::Strategy;

use super::any_game;
use super::cases::Cases;
use super::dice::Dice;
use super::plays::Plays;
use super::sampled::Sampled;
use crate::player::Player;
use crate::ultimate::{Board, Game, Move};

/// Any board, from empty to finished.
pub fn board() -> impl Strategy<Value = Board, Tree: Clone + Debug> + Clone {
    any_game::boards(Board::new())
}

/// A board on which somebody has the turn.
pub fn unfinished_board() -> impl Strategy<Value = Board, Tree: Clone + Debug> + Clone {
    any_game::unfinished_boards(Board::new())
}

/// A board that is won or drawn.
pub fn finished_board() -> impl Strategy<Value = Board, Tree: Clone + Debug> + Clone {
    any_game::finished_boards(Board::new())
}

/// A board, and a move that [`Board::play`] accepts on it.
pub fn board_and_legal_move() -> impl Strategy<Value = (Board, Move), Tree: Clone + Debug> + Clone {
    any_game::legal_moves(Board::new())
}

/// A board, and a move that [`Board::play`] refuses on it: in the wrong grid,
/// in a closed one, on a taken place, or after the end.
pub fn board_and_illegal_move() -> impl Strategy<Value = (Board, Move), Tree: Clone + Debug> + Clone
{
    any_game::illegal_moves(Board::new())
}

/// Any game, from new to finished.
pub fn game() -> impl Strategy<Value = Game, Tree: Clone + Debug> + Clone {
    any_game::games(Board::new(), game_of)
}

/// A game that is won or drawn.
pub fn finished_game() -> impl Strategy<Value = Game, Tree: Clone + Debug> + Clone {
    any_game::finished_games(Board::new(), |plays| {
        game_of(plays).filter(|game| game.turn().is_none())
    })
}

/// Attempts for [`Board::play_as`]: a whole game that `first` opens, with wrong
/// turns, wrong and closed grids, taken places and moves after the end mixed in.
///
/// A failing list shrinks towards the attempts that matter, which need not be a whole game.
pub fn attempts(
    first: Player,
) -> impl Strategy<Value = Vec<(Player, Move)>, Tree: Clone + Debug> + Clone {
    super::attempts::attempts(Board::starting_with(first))
}

fn game_of(plays: &Plays<Board>) -> Option<Game> {
    plays.history(0).map(Game)
}

impl Sampled for Board {
    fn places(self) -> Vec<Move> {
        Self::new().legal_moves().iter().collect()
    }

    fn planned_moves(self, dice: &mut Dice<'_>) -> Vec<Move> {
        match dice.below(3) {
            0 => drawn_grids::moves_to_a_drawn_line(self, dice),
            _ => Vec::new(),
        }
    }
}

/// Needs the `proptest` feature.
impl Arbitrary for Move {
    type Parameters = ();
    type Strategy = Select<Self>;

    fn arbitrary_with(_: ()) -> Self::Strategy {
        select(Board::new().places())
    }
}

/// Needs the `proptest` feature.
impl Arbitrary for Board {
    type Parameters = ();
    type Strategy = Cases<Plays<Self>, Self>;

    fn arbitrary_with(_: ()) -> Self::Strategy {
        any_game::boards(Self::new())
    }
}

/// Needs the `proptest` feature.
impl Arbitrary for Game {
    type Parameters = ();
    type Strategy = Cases<Plays<Board>, Self>;

    fn arbitrary_with(_: ()) -> Self::Strategy {
        any_game::games(Board::new(), game_of)
    }
}
