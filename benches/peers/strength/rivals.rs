//! Players other than our levels.

use board_game::ai::{Bot as _, mcts::MCTSBot};
use board_game::board::Board as _;
use board_game::games::sttt::{Coord, STTTBoard};
use fastrand::Rng;
use rand::{SeedableRng, rngs::SmallRng};
use tictactoe_core::mnk::{self, Cell};
use tictactoe_core::ultimate::{self, Move};

use crate::arena::Bot;

pub fn mcts() -> impl Bot<ultimate::Game> {
    let mut bot = MCTSBot::new(20_000, 2.0, SmallRng::seed_from_u64(1));
    move |game: ultimate::Game| {
        let mut board = STTTBoard::default();
        for place in game.moves() {
            board
                .play(Coord::from_xy(place.col() as u8, place.row() as u8))
                .unwrap();
        }
        let choice = bot.select_move(&board).unwrap();
        Move::from_row_col(choice.y().into(), choice.x().into()).unwrap()
    }
}

/// Takes the cell on the most valuable open fives, attack and defence together.
pub fn open_fives() -> impl Bot<mnk::Game> {
    /// By the marks on a five. Each step of attack outranks the same step of defence.
    const ATTACK: [u32; 5] = [1, 6, 100, 2000, 1_000_000];
    const DEFENCE: [u32; 5] = [0, 3, 50, 400, 50_000];
    let mut rng = Rng::with_seed(1);
    move |game: mnk::Game| {
        let board = game.board();
        let mut values = [[0; 15]; 15];
        for five in fives() {
            let count = |player| {
                five.iter()
                    .filter(|&&cell| board.get(cell) == player)
                    .count()
            };
            let value = match (count(board.turn()), count(board.turn().map(|mover| !mover))) {
                (own, 0) => ATTACK[own],
                (0, others) => DEFENCE[others],
                _ => 0,
            };
            five.iter()
                .for_each(|cell| values[cell.row()][cell.col()] += value);
        }
        let rank = |cell: &Cell| (values[cell.row()][cell.col()], rng.u32(..));
        board.legal_moves().iter().max_by_key(rank).unwrap()
    }
}

fn fives() -> impl Iterator<Item = Vec<Cell>> {
    let cells = mnk::Shape::GOMOKU.cells();
    let five = move |start: Cell, (down, right): (usize, isize)| {
        let step = |n: usize| {
            Cell::from_row_col(
                start.row() + n * down,
                start.col().wrapping_add_signed(n as isize * right),
            )
        };
        (0..5)
            .map(|n| step(n).ok().filter(|&cell| cells.contains(cell)))
            .collect::<Option<Vec<Cell>>>()
    };
    cells
        .iter()
        .flat_map(move |start| [(0, 1), (1, 0), (1, 1), (1, -1)].map(|step| five(start, step)))
        .flatten()
}
