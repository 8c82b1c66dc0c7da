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
//! To cover every shape, write `shape().prop_flat_map(board)`.

use alloc::vec::Vec;
use core::fmt::Debug;

use proptest::strategy::Strategy;

use super::plays::{self, Plays, Sampled};
use crate::mnk::{Board, Cell, Game, Shape};

/// Any shape. It shrinks towards smaller sides and a shorter line.
pub fn shape() -> impl Strategy<Value = Shape, Tree: Clone + Debug> + Clone {
    (1..=19_usize, 1..=19_usize, 0..19_usize).prop_map(|(width, height, k)| {
        Shape::new(width, height, 1 + k % width.max(height)).expect("all three are in range")
    })
}

/// Any board, from empty to finished.
pub fn board(shape: Shape) -> impl Strategy<Value = Board, Tree: Clone + Debug> + Clone {
    plays::boards(Board::new(shape))
}

/// A board on which somebody has the turn.
pub fn unfinished_board(shape: Shape) -> impl Strategy<Value = Board, Tree: Clone + Debug> + Clone {
    plays::unfinished_boards(Board::new(shape))
}

/// A board that is won or drawn.
pub fn finished_board(shape: Shape) -> impl Strategy<Value = Board, Tree: Clone + Debug> + Clone {
    plays::finished_boards(Board::new(shape))
}

/// A board, and a move that [`Board::play`] accepts on it.
pub fn board_and_legal_move(
    shape: Shape,
) -> impl Strategy<Value = (Board, Cell), Tree: Clone + Debug> + Clone {
    plays::legal_moves(Board::new(shape))
}

/// A board, and a move that [`Board::play`] refuses on it: on a taken cell,
/// just off the board, or after the end.
pub fn board_and_illegal_move(
    shape: Shape,
) -> impl Strategy<Value = (Board, Cell), Tree: Clone + Debug> + Clone {
    plays::illegal_moves(Board::new(shape))
}

/// Any game, from new to finished.
pub fn game(shape: Shape) -> impl Strategy<Value = Game, Tree: Clone + Debug> + Clone {
    plays::games(Board::new(shape), game_of)
}

/// A game that is won or drawn.
pub fn finished_game(shape: Shape) -> impl Strategy<Value = Game, Tree: Clone + Debug> + Clone {
    plays::finished_games(Board::new(shape), |plays| {
        game_of(plays).filter(|game| game.turn().is_none())
    })
}

fn game_of(plays: &Plays<Board>) -> Option<Game> {
    plays::history(plays).map(Game)
}

impl Sampled for Board {
    /// The shape's cells, and one more row and column.
    fn places(self) -> Vec<Cell> {
        let row = |row: usize| {
            (0..=self.shape().width()).flat_map(move |col| Cell::from_row_col(row, col))
        };
        (0..=self.shape().height()).flat_map(row).collect()
    }
}
