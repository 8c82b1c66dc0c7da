//! The 3×3 game.

use std::hint::black_box;

use ai_tictactoe::{Position, Tablebase};
use tictactoe_core::{Board, Player, Square};

use crate::race::race;
use crate::rivals::{Ai, AiList, Bare, Rival, Xo, playouts_by_stepping, playouts_by_table, walk};
use crate::work::{self, Tally};

/// Passes over the boards in one timing of best moves, to dwarf the clock's own cost.
const PASSES: usize = 50;

pub fn run() {
    race(
        "Tree walk, ns a node",
        549_946,
        Tally::check_walk,
        &[
            ("tictactoe-core", &work::walk),
            ("bare loop", &walk::<Bare>),
            ("bitboard_xo, play", &walk::<Xo<true>>),
            ("bitboard_xo, unchecked set", &walk::<Xo<false>>),
            ("ai-tictactoe, mask", &walk::<Ai>),
            ("ai-tictactoe, own list", &walk::<AiList>),
        ],
    );

    assert_eq!(
        work::playouts(),
        playouts_by_table::<Xo<true>>(),
        "one seed, so the same games"
    );
    race(
        "Playouts, ns a game",
        work::PLAYOUTS as usize,
        Tally::check_playouts,
        &[
            ("tictactoe-core, playout", &work::whole_playouts),
            ("tictactoe-core, loop over play", &work::playouts),
            ("bare loop, table", &playouts_by_table::<Bare>),
            ("bitboard_xo, play, table", &playouts_by_table::<Xo<true>>),
            (
                "bitboard_xo, unchecked set, table",
                &playouts_by_table::<Xo<false>>,
            ),
            (
                "bitboard_xo, play, stepping",
                &playouts_by_stepping::<Xo<true>>,
            ),
            ("ai-tictactoe, mask, table", &playouts_by_table::<Ai>),
            ("ai-tictactoe, mask, stepping", &playouts_by_stepping::<Ai>),
            (
                "ai-tictactoe, own list, stepping",
                &playouts_by_stepping::<AiList>,
            ),
        ],
    );

    race_best_moves();
}

fn race_best_moves() {
    let boards = work::unfinished_boards();
    let positions: Vec<Position> = boards.iter().copied().map(position_of).collect();
    let tablebase = Tablebase::build();
    for (board, &position) in boards.iter().zip(&positions) {
        let theirs = tablebase.best_move(position).unwrap().square().index();
        assert!(board.best_moves().contains(Square::ALL[theirs]), "{board}");
    }
    race(
        "Best move, ns a board",
        PASSES * boards.len(),
        |found| assert_eq!(found, PASSES * 4520),
        &[
            ("tictactoe-core", &|| {
                count_moves(&boards, |board| board.best_moves().nth(0))
            }),
            ("ai-tictactoe, tablebase", &|| {
                count_moves(&positions, |at| tablebase.best_move(at))
            }),
        ],
    );
}

fn count_moves<B: Copy, M>(boards: &[B], best_move: impl Fn(B) -> Option<M>) -> usize {
    let pass = |_| {
        black_box(boards)
            .iter()
            .filter_map(|&board| best_move(board))
            .map(black_box)
            .count()
    };
    (0..PASSES).map(pass).sum()
}

fn position_of(board: Board) -> Position {
    let mut marks = [Player::X, Player::O].map(|player| board.marks(player).into_iter());
    let moves = (0..).map_while(|ply: usize| marks[ply % 2].next());
    moves
        .fold(Ai::start(), |at, square| at.play(square.index() as u32))
        .0
}
