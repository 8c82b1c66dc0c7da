//! The work that both `cargo bench` and the comparison with other crates time.

use std::hint::black_box;

use fastrand::Rng;
use tictactoe_core::{Board, Outcome, Player};

pub const PLAYOUTS: u32 = 100_000;

/// How many nodes were visited, and how many games X won, O won and were drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tally {
    pub nodes: u32,
    pub endings: [u32; 3],
}

impl Tally {
    /// Panics unless these are the published counts of the whole tree.
    pub fn check_walk(self) {
        assert_eq!(
            (self.nodes, self.endings),
            (549_946, [131_184, 77_904, 46_080])
        );
    }

    /// Panics unless each ending is within a point of its chance in random play.
    pub fn check_playouts(self) {
        for (count, chance) in self.endings.into_iter().zip([0.585, 0.288, 0.127]) {
            assert!(
                (f64::from(count) / f64::from(PLAYOUTS) - chance).abs() < 0.01,
                "{self:?}"
            );
        }
    }
}

pub fn ending(outcome: Outcome) -> usize {
    match outcome {
        Outcome::Win(Player::X) => 0,
        Outcome::Win(Player::O) => 1,
        Outcome::Draw => 2,
    }
}

pub fn walk() -> Tally {
    fn visit(board: Board, tally: &mut Tally) {
        tally.nodes += 1;
        if let Some(outcome) = board.outcome() {
            tally.endings[ending(outcome)] += 1;
            return;
        }
        for square in board.legal_moves() {
            visit(board.play(square).unwrap(), tally);
        }
    }
    let mut tally = Tally::default();
    visit(black_box(Board::new()), &mut tally);
    tally
}

pub fn playouts() -> Tally {
    let mut rng = Rng::with_seed(black_box(1));
    let mut tally = Tally::default();
    for _ in 0..PLAYOUTS {
        let mut board = Board::new();
        let outcome = loop {
            if let Some(outcome) = board.outcome() {
                break outcome;
            }
            let moves = board.legal_moves();
            let square = moves.nth(rng.u32(..moves.len() as u32) as usize).unwrap();
            board = board.play(square).unwrap();
        };
        tally.endings[ending(outcome)] += 1;
    }
    tally
}

/// The same games, through `playout`.
pub fn whole_playouts() -> Tally {
    let mut rng = Rng::with_seed(black_box(1));
    let mut tally = Tally::default();
    for _ in 0..PLAYOUTS {
        let outcome = Board::new().playout(|count| rng.u32(..count as u32) as usize);
        tally.endings[ending(outcome)] += 1;
    }
    tally
}

/// The 4,520 unfinished boards that X opened.
pub fn unfinished_boards() -> Vec<Board> {
    let is_wanted = |board: &Board| board.first_player() == Player::X && board.turn().is_some();
    let boards: Vec<Board> = Board::all().filter(is_wanted).collect();
    assert_eq!(boards.len(), 4520);
    boards
}
