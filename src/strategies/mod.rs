//! [proptest] strategies, for testing your own bots, servers and views.
//!
//! They cover both openers and never reject a case. A failing board or game
//! shrinks towards fewer moves, and towards X opening.
//!
//! This module needs the `proptest` feature, which needs `std` and follows
//! proptest's minimum Rust version.
//!
//! ```
//! use proptest::prelude::*;
//! use tictactoe_core::{Board, Square, strategies};
//!
//! fn my_bot(board: Board) -> Square {
//!     board.legal_moves().nth(0).unwrap()
//! }
//!
//! proptest!(|(board in strategies::unfinished_board())| {
//!     prop_assert!(board.play(my_bot(board)).is_ok());
//! });
//! ```

mod shrink;

use core::ops::RangeInclusive;

use proptest::sample::select;
use proptest::strategy::{Just, NewTree, Strategy, ValueTree};
use proptest::test_runner::TestRunner;

use crate::classic::geometry::Square;
use crate::classic::rules::{Board, Game};
use crate::player::Player;
use shrink::ShrinkingGame;

/// Either player.
pub fn player() -> impl Strategy<Value = Player> + Clone {
    select(&[Player::X, Player::O])
}

/// Any square.
pub fn square() -> impl Strategy<Value = Square> + Clone {
    select(&Square::ALL)
}

/// Any board, from empty to finished.
pub fn board() -> impl Strategy<Value = Board> + Clone {
    game().prop_map(Game::board)
}

/// A board on which somebody has the turn.
pub fn unfinished_board() -> impl Strategy<Value = Board> + Clone {
    Games {
        lengths: 0..=8,
        fits: |game| game.board().turn().is_some(),
    }
    .prop_map(Game::board)
}

/// A board that is won or drawn.
pub fn finished_board() -> impl Strategy<Value = Board> + Clone {
    Games {
        lengths: 9..=9,
        fits: |game| game.board().turn().is_none(),
    }
    .prop_map(Game::board)
}

/// A board, and a square that [`Board::play`] accepts on it.
pub fn board_and_legal_move() -> impl Strategy<Value = (Board, Square)> + Clone {
    Games {
        lengths: 1..=9,
        fits: |game| game.undo().is_some(),
    }
    .prop_map(|game| {
        let before = game.undo().map(Game::board);
        before
            .zip(game.moves().next_back())
            .expect("the game has a move")
    })
}

/// Any game, from new to finished.
pub fn game() -> impl Strategy<Value = Game> + Clone {
    Games {
        lengths: 0..=9,
        fits: |_| true,
    }
}

/// Random games of one kind.
#[derive(Clone, Debug)]
struct Games {
    /// How many moves to attempt. The game may end sooner.
    lengths: RangeInclusive<usize>,
    /// Whether a game is of this kind. It must hold somewhere along every attempt.
    fits: fn(Game) -> bool,
}

impl Strategy for Games {
    type Tree = ShrinkingGame;
    type Value = Game;

    fn new_tree(&self, runner: &mut TestRunner) -> NewTree<Self> {
        let plan = (
            player(),
            Just(Square::ALL).prop_shuffle(),
            self.lengths.clone(),
        );
        let (first, squares, length) = plan.new_tree(runner)?.current();
        let mut game = Game::starting_with(first);
        let mut longest_fit = game;
        for square in squares.into_iter().take(length) {
            game = game.play(square).unwrap_or(game);
            if (self.fits)(game) {
                longest_fit = game;
            }
        }
        Ok(ShrinkingGame::new(longest_fit, self.fits))
    }
}
