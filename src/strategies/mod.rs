//! Random boards and games, for testing your own code with [proptest].
//!
//! A strategy is proptest's name for a source of test cases. These give games that either player
//! opened. They often give the endings that random play seldom reaches, such as a draw, a win on
//! the last square or two lines at once. They never reject a case. When a test fails, its case
//! shrinks towards fewer moves, and towards X opening.
//!
//! This module needs the `proptest` feature, which needs `std` and follows proptest's minimum Rust
//! version. The functions here are for the 3×3 game, and [`mnk`] and [`ultimate`] have similar
//! ones. proptest's `any::<T>()` also works for every `Game`, for the three games' `Board`s, and
//! for `Player`, `Square`, `mnk::Shape` and `ultimate::Move`.
//!
//! | For games that start | Use |
//! |---|---|
//! | from the empty board | [`game`] or [`finished_game`] |
//! | from a position with marks | [`game_from_position`] |
//! | from a position about a third of the time, but never in ultimate | `any::<Game>()` |
//!
//! A start position shrinks too, towards fewer marks. With `any`, it can shrink to the empty board.
//!
//! To test your own implementation of the rules, try the same moves on it and on a `Board`.
//! [`attempts`] gives a whole game, with illegal moves mixed in:
//!
//! ```
//! use proptest::prelude::*;
//! use tictactoe_core::{Board, Player, strategies};
//! # #[derive(Default)]
//! # struct MyGame(Board);
//! # impl MyGame {
//! #     fn try_move(&mut self, player: Player, index: usize) -> bool {
//! #         let next = self.0.play_as(player, tictactoe_core::Square::ALL[index]);
//! #         next.map(|next| self.0 = next).is_ok()
//! #     }
//! #     fn outcome(&self) -> Option<tictactoe_core::Outcome> { self.0.outcome() }
//! # }
//!
//! proptest!(|(attempts in strategies::attempts(Player::X))| {
//!     let (mut mine, mut board) = (MyGame::default(), Board::new());
//!     for (player, square) in attempts {
//!         let next = board.play_as(player, square);
//!         prop_assert_eq!(mine.try_move(player, square.index()), next.is_ok());
//!         board = next.unwrap_or(board);
//!         prop_assert_eq!(mine.outcome(), board.outcome());
//!     }
//! });
//! ```
//!
//! The 3×3 game has only 10,956 boards, so check a property of one board on every one of
//! [`Board::all`](crate::Board::all). For a board with a
//! move, use [`board_and_legal_move`]. It shrinks the two together, where a move
//! picked with `prop_flat_map` keeps the board from shrinking well.

// A strategy of boards, games or moves is a `cases::Cases`: it makes a case with `dice`, turns it into a
// value, and has it `shrink` if the test fails.
mod cases;
mod dice;
mod shrink;

// Most cases are `plays`, a list of moves. `sampled` makes them, `simpler_plays`
// shrinks them, and `positions` makes a start position of the first few. `any_game` and
// `attempts` build strategies from them.
mod any_game;
mod attempts;
mod plays;
mod positions;
mod sampled;
mod simpler_plays;

// What each game adds.
mod classic;
mod dynamic;
pub mod mnk;
pub mod ultimate;

pub use classic::{
    attempts, board, board_and_illegal_move, board_and_legal_move, finished_board, finished_game,
    game, game_from_position, impossible_cells, player, square, unfinished_board,
};
