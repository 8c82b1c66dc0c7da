//! Ultimate tic-tac-toe.

use std::hint::black_box;

use board_game::board::{Board as _, BoardMoves, Outcome};
use board_game::games::sttt::STTTBoard;
use internal_iterator::InternalIterator;
use rand::rngs::SmallRng;
use rand::{Rng, SeedableRng};
use tictactoe_core::ultimate::Board;

use crate::race::race;
use crate::work::{Tally, ending};

const PLAYOUTS: usize = 5000;

/// Computed with OpenSpiel 2.0.2.
const PERFT_6: u64 = 4_020_960;

pub fn run() {
    race(
        "Ultimate perft 6, ns a leaf",
        PERFT_6 as usize,
        |leaves| assert_eq!(leaves, PERFT_6),
        &[
            ("tictactoe-core", &|| perft(black_box(Board::new()), 6)),
            ("board-game", &|| {
                their_perft(black_box(&STTTBoard::default()), 6)
            }),
        ],
    );
    let expected = their_playouts();
    race(
        "Ultimate playouts, ns a move",
        expected.nodes as usize,
        |tally| assert_eq!(tally, expected, "one seed, so the same games"),
        &[
            ("tictactoe-core, playout", &whole_playouts),
            ("tictactoe-core, loop over play", &playouts),
            ("board-game", &their_playouts),
        ],
    );
}

fn perft(board: Board, depth: u32) -> u64 {
    let mut leaves = 0;
    for place in board.legal_moves() {
        let next = board.play(place).unwrap();
        if depth == 1 {
            black_box(&next);
            leaves += 1;
        } else {
            leaves += perft(next, depth - 1);
        }
    }
    leaves
}

fn their_perft(board: &STTTBoard, depth: u32) -> u64 {
    let Ok(moves) = board.available_moves() else {
        return 0;
    };
    let mut leaves = 0;
    moves.for_each(|place| {
        let next = board.clone_and_play(place).unwrap();
        if depth == 1 {
            black_box(&next);
            leaves += 1;
        } else {
            leaves += their_perft(&next, depth - 1);
        }
    });
    leaves
}

fn whole_playouts() -> Tally {
    let (mut rng, mut tally) = (SmallRng::seed_from_u64(black_box(1)), Tally::default());
    for _ in 0..PLAYOUTS {
        let outcome = black_box(Board::new()).playout(|count| {
            tally.nodes += 1;
            rng.gen_range(0..count as u32) as usize
        });
        tally.endings[ending(outcome)] += 1;
    }
    tally
}

fn playouts() -> Tally {
    let (mut rng, mut tally) = (SmallRng::seed_from_u64(black_box(1)), Tally::default());
    for _ in 0..PLAYOUTS {
        let mut board = Board::new();
        let outcome = loop {
            if let Some(outcome) = board.outcome() {
                break outcome;
            }
            let moves = board.legal_moves();
            let place = moves.nth(rng.gen_range(0..moves.len() as u32) as usize);
            board = board.play(place.unwrap()).unwrap();
            tally.nodes += 1;
        };
        tally.endings[ending(outcome)] += 1;
    }
    tally
}

fn their_playouts() -> Tally {
    let (mut rng, mut tally) = (SmallRng::seed_from_u64(black_box(1)), Tally::default());
    for _ in 0..PLAYOUTS {
        let mut board = STTTBoard::default();
        let ending = loop {
            match board.outcome() {
                None => {}
                Some(Outcome::WonBy(winner)) => break winner.index().into(),
                Some(Outcome::Draw) => break 2,
            }
            let place = board.random_available_move(&mut rng).unwrap();
            board.play(place).unwrap();
            tally.nodes += 1;
        };
        tally.endings[ending] += 1;
    }
    tally
}
