//! The larger boards.

use std::hint::black_box;

use fastrand::Rng;
use gamie::gomoku;
use tictactoe_core::mnk::{Board, Cell, Shape};

use crate::race::race;
use crate::work::{Tally, ending};

const PLAYOUTS: usize = 2000;

/// Computed with OpenSpiel 2.0.2.
const PERFT_6: u64 = 5_518_656;

pub fn run() {
    let expected = gamie_playouts();
    race(
        "15×15 playouts, ns a move",
        expected.nodes as usize,
        |tally| assert_eq!(tally, expected, "one seed, so the same games"),
        &[("tictactoe-core", &playouts), ("gamie", &gamie_playouts)],
    );
    let board = Board::new(Shape::new(4, 4, 3).unwrap());
    race(
        "4,4,3 perft 6, ns a leaf",
        PERFT_6 as usize,
        |leaves| assert_eq!(leaves, PERFT_6),
        &[
            ("tictactoe-core", &|| perft(black_box(board), 6)),
            ("bare loop", &|| bare_perft(black_box(Bare::default()), 6)),
        ],
    );
}

/// Takes a random one out of `free`.
fn pick<T>(free: &mut Vec<T>, rng: &mut Rng) -> T {
    free.swap_remove(rng.u32(..free.len() as u32) as usize)
}

fn playouts() -> Tally {
    let shape = black_box(Shape::GOMOKU);
    let all: Vec<Cell> = shape.cells().iter().collect();
    let (mut rng, mut tally, mut free) =
        (Rng::with_seed(black_box(1)), Tally::default(), Vec::new());
    for _ in 0..PLAYOUTS {
        free.clone_from(&all);
        let mut board = Board::new(shape);
        let outcome = loop {
            if let Some(outcome) = board.outcome() {
                break outcome;
            }
            board = board.play(pick(&mut free, &mut rng)).unwrap();
            tally.nodes += 1;
        };
        tally.endings[ending(outcome)] += 1;
    }
    tally
}

fn gamie_playouts() -> Tally {
    let all: Vec<(u8, u8)> = (0..225).map(|n| (n / 15, n % 15)).collect();
    let (mut rng, mut tally, mut free) =
        (Rng::with_seed(black_box(1)), Tally::default(), Vec::new());
    for _ in 0..PLAYOUTS {
        free.clone_from(&all);
        let mut game = gomoku::Game::new().unwrap();
        let ending = loop {
            match game.status() {
                gomoku::Status::Ongoing => {}
                gomoku::Status::Win(winner) => break *winner as usize,
                gomoku::Status::Draw => break 2,
            }
            let (row, col) = pick(&mut free, &mut rng);
            game.put(row.into(), col.into()).unwrap();
            tally.nodes += 1;
        };
        tally.endings[ending] += 1;
    }
    tally
}

fn perft(board: Board, depth: u32) -> u64 {
    let mut leaves = 0;
    for cell in board.legal_moves() {
        let next = board.play(cell).unwrap();
        if depth == 1 {
            black_box(&next);
            leaves += 1;
        } else {
            leaves += perft(next, depth - 1);
        }
    }
    leaves
}

/// 4,4,3 alone, with five bits to a row and no validation.
#[derive(Clone, Copy, Default)]
struct Bare {
    mover: u32,
    waiter: u32,
    is_won: bool,
}

fn bare_perft(board: Bare, depth: u32) -> u64 {
    const CELLS: u32 = 0b01111_01111_01111_01111;
    let mut free = if board.is_won {
        0
    } else {
        CELLS & !(board.mover | board.waiter)
    };
    let mut leaves = 0;
    while free != 0 {
        let marks = board.mover | (free & free.wrapping_neg());
        free &= free - 1;
        let lines = |step: u32| marks & (marks >> step) & (marks >> (2 * step));
        let is_won = lines(1) | lines(4) | lines(5) | lines(6) != 0;
        let next = Bare {
            mover: board.waiter,
            waiter: marks,
            is_won,
        };
        if depth == 1 {
            black_box(&next);
            leaves += 1;
        } else {
            leaves += bare_perft(next, depth - 1);
        }
    }
    leaves
}
