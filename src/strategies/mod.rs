//! [proptest] strategies, for testing your own rules, bots, servers and views.
//!
//! They cover both openers and never reject a case. They lean towards the endings
//! that random play seldom reaches: draws, wins on the last square and double
//! lines. A failing case shrinks towards fewer moves, and towards X opening.
//!
//! This module needs the `proptest` feature, which needs `std` and follows
//! proptest's minimum Rust version. With it, `any` works for every `Game`, for the
//! three games' `Board`s, and for `Player`, `Square`, `mnk::Shape` and `ultimate::Move`.
//! The functions here are for the 3×3 game, and [`mnk`] and [`ultimate`] have their like.
//!
//! About a third of the games from `any` start from a position, except in ultimate. They shrink
//! towards fewer marks at the start too, and to an empty start where that still fails. [`game`]
//! and [`finished_game`] keep to the empty board, and [`game_from_position`] never does.
//!
//! To test your own implementation, make the same attempts on it and on a `Board`:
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
//! A property of one board needs no sampling: check it on
//! [`Board::all`](crate::Board::all), which has only 10,956. For a board with a
//! move, use [`board_and_legal_move`]. It shrinks the two together, where a move
//! picked with `prop_flat_map` keeps the board from shrinking well.

// Every strategy is a `cases::Cases`: it makes a case with `dice`, turns it into a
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
