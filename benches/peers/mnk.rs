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
    for side in [9, 15] {
        let shape = Shape::new(side, side, 5).unwrap();
        let expected = array_playouts(shape);
        let entrants: [(&str, &dyn Fn() -> Tally); 4] = [
            ("tictactoe-core, playout", &|| whole_playouts(shape)),
            ("plain array", &|| array_playouts(shape)),
            ("tictactoe-core, loop over play", &|| playouts(shape)),
            ("gamie", &gamie_playouts),
        ];
        race(
            &format!("{side}×{side} playouts, ns a move"),
            expected.nodes as usize,
            |tally| assert_eq!(tally, expected, "one seed, so the same games"),
            // gamie has only the one size.
            &entrants[..if side == 15 { 4 } else { 3 }],
        );
    }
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

fn whole_playouts(shape: Shape) -> Tally {
    let (mut rng, mut tally) = (Rng::with_seed(black_box(1)), Tally::default());
    for _ in 0..PLAYOUTS {
        let outcome = black_box(Board::new(shape)).playout(|count| {
            tally.nodes += 1;
            rng.u32(..count as u32) as usize
        });
        tally.endings[ending(outcome)] += 1;
    }
    tally
}

/// What a user would write instead: an array with a border, a list of the free
/// cells, and a count along four directions from the last mark.
fn array_playouts(shape: Shape) -> Tally {
    const STRIDE: usize = 21;
    let shape = black_box(shape);
    let index = |cell: Cell| (cell.row() + 1) * STRIDE + cell.col() + 1;
    let all: Vec<usize> = shape.cells().iter().map(index).collect();
    let (mut rng, mut tally, mut free) =
        (Rng::with_seed(black_box(1)), Tally::default(), Vec::new());
    for _ in 0..PLAYOUTS {
        free.clone_from(&all);
        let mut cells = [0_u8; STRIDE * STRIDE];
        let mut mark = 1;
        let ending = 'game: loop {
            if free.is_empty() {
                break 2;
            }
            let cell = pick(&mut free, &mut rng);
            cells[cell] = mark;
            tally.nodes += 1;
            for step in [1, STRIDE - 1, STRIDE, STRIDE + 1] {
                let (mut ahead, mut behind, mut run) = (cell + step, cell - step, 1);
                while cells[ahead] == mark {
                    (ahead, run) = (ahead + step, run + 1);
                }
                while cells[behind] == mark {
                    (behind, run) = (behind - step, run + 1);
                }
                if run >= shape.k() {
                    break 'game usize::from(mark - 1);
                }
            }
            mark = 3 - mark;
        };
        tally.endings[ending] += 1;
    }
    tally
}

/// A loop over `play`, in which the caller keeps the free cells.
fn playouts(shape: Shape) -> Tally {
    let shape = black_box(shape);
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
