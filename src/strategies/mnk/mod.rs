//! Strategies for the [larger boards](crate::mnk), each of the shape that you give.
//!
//! ```
//! use proptest::prelude::*;
//! use tictactoe_core::{mnk::Shape, strategies};
//!
//! let shape = Shape::new(5, 4, 4)?;
//! proptest!(|((board, cell) in strategies::mnk::board_and_legal_move(shape))| {
//!     prop_assert_eq!(board.play(cell)?.get(cell), board.turn());
//! });
//! # Ok::<(), tictactoe_core::mnk::ShapeError>(())
//! ```
//!
//! Random play on a large board never fills it, and seldom wins at its edge. So most
//! games are planned, wherever the shape allows it: draws, wins on the last free
//! cell, lines along the edges and into the corners, lines longer than `k`, and
//! marks that would be a line if one row ran on into the next.
//!
//! To cover every shape, use `any::<mnk::Board>()` or `any::<mnk::Game>()`. They
//! shrink the shape together with the moves.

mod plan;
mod shapes;
mod short_wins;
mod sketch;

use alloc::vec::Vec;
use core::fmt::Debug;

use proptest::arbitrary::Arbitrary;
use proptest::strategy::Strategy;

use super::any_game;
use super::cases::Cases;
use super::dice::Dice;
use super::plays::Plays;
use super::positions::{FromPosition, Share, with_start};
use super::sampled::Sampled;
use crate::mnk::{Board, Cell, Game, Shape};
use crate::player::Player;
use shapes::OnAnyShape;

/// Any shape. It shrinks towards smaller sides and a shorter line.
pub fn shape() -> impl Strategy<Value = Shape, Tree: Clone + Debug> + Clone {
    Shape::arbitrary()
}

/// Any board, from empty to finished.
pub fn board(shape: Shape) -> impl Strategy<Value = Board, Tree: Clone + Debug> + Clone {
    any_game::boards(Board::new(shape))
}

/// A board on which somebody has the turn.
pub fn unfinished_board(shape: Shape) -> impl Strategy<Value = Board, Tree: Clone + Debug> + Clone {
    any_game::unfinished_boards(Board::new(shape))
}

/// A board that is won or drawn.
pub fn finished_board(shape: Shape) -> impl Strategy<Value = Board, Tree: Clone + Debug> + Clone {
    any_game::finished_boards(Board::new(shape))
}

/// A board, and a move that [`Board::play`] accepts on it.
pub fn board_and_legal_move(
    shape: Shape,
) -> impl Strategy<Value = (Board, Cell), Tree: Clone + Debug> + Clone {
    any_game::legal_moves(Board::new(shape))
}

/// A board, and a move that [`Board::play`] refuses on it: on a taken cell,
/// just off the board, or after the end.
pub fn board_and_illegal_move(
    shape: Shape,
) -> impl Strategy<Value = (Board, Cell), Tree: Clone + Debug> + Clone {
    any_game::illegal_moves(Board::new(shape))
}

/// A game on the empty board, from new to finished. `any::<mnk::Game>()` also has those that
/// start from a position.
pub fn game(shape: Shape) -> impl Strategy<Value = Game, Tree: Clone + Debug> + Clone {
    any_game::games(Board::new(shape), game_of)
}

/// A game that starts from a position with at least one mark. It may have no moves.
pub fn game_from_position(
    shape: Shape,
) -> impl Strategy<Value = Game, Tree: Clone + Debug> + Clone {
    any_game::games_from_positions(Board::new(shape), Share::All, |case| {
        case.whole
            .history(case.marks)
            .map(Game)
            .filter(|_| case.marks > 0)
    })
}

/// A game that began on the empty board, and is won or drawn.
pub fn finished_game(shape: Shape) -> impl Strategy<Value = Game, Tree: Clone + Debug> + Clone {
    any_game::finished_games(Board::new(shape), |plays| {
        game_of(plays).filter(|game| game.turn().is_none())
    })
}

/// Attempts for [`Board::play_as`]: a whole game that `first` opens, with wrong
/// turns, taken cells, cells just off the board and moves after the end mixed in.
///
/// A failing list shrinks to just the attempts that matter, which need not be a whole game.
pub fn attempts(
    shape: Shape,
    first: Player,
) -> impl Strategy<Value = Vec<(Player, Cell)>, Tree: Clone + Debug> + Clone {
    super::attempts::attempts(Board::starting_with(shape, first))
}

fn game_of(plays: &Plays<Board>) -> Option<Game> {
    plays.history(0).map(Game)
}

/// Any game on any shape, of which this `share` start from a position.
pub(super) fn all_games(share: Share) -> Cases<FromPosition<OnAnyShape>, Game> {
    Cases {
        setting: ((), share),
        generate: |((), share), dice| with_start(OnAnyShape::generate((), dice), share, dice),
        value: |case| case.whole.0.history(case.marks).map(Game),
    }
}

impl Sampled for Board {
    /// The shape's cells, and one more row and column.
    fn places(self) -> Vec<Cell> {
        let row = |row: usize| {
            (0..=self.shape().width()).flat_map(move |col| Cell::from_row_col(row, col))
        };
        (0..=self.shape().height()).flat_map(row).collect()
    }

    fn planned_moves(self, dice: &mut Dice<'_>) -> Vec<Cell> {
        plan::planned_moves(self, dice)
    }

    fn short_wins(self) -> Vec<Vec<Cell>> {
        short_wins::short_wins(self)
    }
}

/// Needs the `proptest` feature.
impl Arbitrary for Shape {
    type Parameters = ();
    type Strategy = Cases<Self, Self>;

    fn arbitrary_with(_: ()) -> Self::Strategy {
        Cases {
            setting: (),
            generate: shapes::random_shape,
            value: |&shape| Some(shape),
        }
    }
}

/// Needs the `proptest` feature.
impl Arbitrary for Board {
    type Parameters = ();
    type Strategy = Cases<OnAnyShape, Self>;

    fn arbitrary_with(_: ()) -> Self::Strategy {
        Cases {
            setting: (),
            generate: OnAnyShape::generate,
            value: |case| case.0.board(),
        }
    }
}

/// Needs the `proptest` feature. About a third of the games start from a position.
impl Arbitrary for Game {
    type Parameters = ();
    type Strategy = Cases<FromPosition<OnAnyShape>, Self>;

    fn arbitrary_with(_: ()) -> Self::Strategy {
        all_games(Share::Third)
    }
}
