//! The same work as `work.rs`, for each way of using each other crate.

use std::hint::black_box;
use std::iter;

use ai_tictactoe::{GameResult, Move, Position, Side};
use bitboard_xo::{XOBoard, XOPos, XOTokenWinState};
use fastrand::Rng;

use crate::work::{PLAYOUTS, Tally};

const FULL: u32 = 0x1ff;

pub trait Rival: Copy {
    fn start() -> Self;
    /// An index into [`Tally::endings`], once the game is over.
    fn ending(self) -> Option<usize>;
    /// A bit for each free square.
    fn free(self) -> u32;
    fn play(self, square: u32) -> Self;

    fn moves(self) -> impl Iterator<Item = u32> {
        let mut free = self.free();
        iter::from_fn(move || {
            let square = (free != 0).then(|| free.trailing_zeros())?;
            free &= free - 1;
            Some(square)
        })
    }
}

pub fn walk<R: Rival>() -> Tally {
    fn visit<R: Rival>(board: R, tally: &mut Tally) {
        tally.nodes += 1;
        if let Some(ending) = board.ending() {
            tally.endings[ending] += 1;
            return;
        }
        for square in board.moves() {
            visit(board.play(square), tally);
        }
    }
    let mut tally = Tally::default();
    visit(black_box(R::start()), &mut tally);
    tally
}

/// For each mask, its squares and their count. No peer has such a table, so they borrow this one.
static SQUARES: [([u8; 9], u8); 512] = {
    let mut table = [([0; 9], 0); 512];
    let mut step = 0;
    while step < 512 * 9 {
        let (mask, square) = (step / 9, step % 9);
        if (mask >> square) & 1 == 1 {
            let (squares, count) = &mut table[mask];
            squares[*count as usize] = square as u8;
            *count += 1;
        }
        step += 1;
    }
    table
};

/// Playouts that pick from a table, as `SquareSet::nth` does.
pub fn playouts_by_table<R: Rival>() -> Tally {
    playouts(|board: R, rng| {
        let (squares, count) = &SQUARES[(board.free() & FULL) as usize];
        squares[rng.u32(..u32::from(*count)) as usize].into()
    })
}

/// Playouts that count and step through the legal moves.
pub fn playouts_by_stepping<R: Rival>() -> Tally {
    playouts(|board: R, rng| {
        board
            .moves()
            .nth(rng.u32(..board.free().count_ones()) as usize)
            .unwrap()
    })
}

fn playouts<R: Rival>(pick: impl Fn(R, &mut Rng) -> u32) -> Tally {
    let mut rng = Rng::with_seed(black_box(1));
    let mut tally = Tally::default();
    for _ in 0..PLAYOUTS {
        let mut board = R::start();
        let ending = loop {
            if let Some(ending) = board.ending() {
                break ending;
            }
            board = board.play(pick(board, &mut rng));
        };
        tally.endings[ending] += 1;
    }
    tally
}

/// `bitboard_xo`, through its checked `play` or its unchecked `set`.
#[derive(Clone, Copy)]
pub struct Xo<const CHECKED: bool>(XOBoard);

impl<const CHECKED: bool> Rival for Xo<CHECKED> {
    fn start() -> Self {
        Self(XOBoard::empty())
    }

    fn ending(self) -> Option<usize> {
        let state = if CHECKED {
            self.0.win_state()
        } else {
            self.0.evaluate_winner()
        };
        state.map(|state| match state {
            XOTokenWinState::X => 0,
            XOTokenWinState::O => 1,
            XOTokenWinState::Stale => 2,
        })
    }

    fn free(self) -> u32 {
        FULL & !(self.0.x_bit() | self.0.o_bit())
    }

    fn play(self, square: u32) -> Self {
        let square = XOPos::index(square).unwrap();
        Self(if CHECKED {
            self.0.play(square).unwrap()
        } else {
            self.0.set(self.0.turn(), square).swap_turn()
        })
    }
}

/// `ai-tictactoe`, with moves taken from its mask of occupied squares.
#[derive(Clone, Copy)]
pub struct Ai(pub Position);

impl Rival for Ai {
    fn start() -> Self {
        Self(Position::start())
    }

    fn ending(self) -> Option<usize> {
        match self.0.result() {
            GameResult::Win(Side::X) => Some(0),
            GameResult::Win(Side::O) => Some(1),
            GameResult::Draw => Some(2),
            GameResult::Ongoing => None,
        }
    }

    fn free(self) -> u32 {
        FULL & !u32::from(self.0.occupied())
    }

    fn play(mut self, square: u32) -> Self {
        self.0
            .make_move(Move::new(ai_tictactoe::Square::new(square as u8)))
            .unwrap();
        self
    }
}

/// `ai-tictactoe`, with moves taken from its own list.
#[derive(Clone, Copy)]
pub struct AiList(Ai);

impl Rival for AiList {
    fn start() -> Self {
        Self(Ai::start())
    }

    fn ending(self) -> Option<usize> {
        self.0.ending()
    }

    fn free(self) -> u32 {
        self.0.free()
    }

    fn play(self, square: u32) -> Self {
        Self(self.0.play(square))
    }

    fn moves(self) -> impl Iterator<Item = u32> {
        self.0
            .0
            .legal_moves()
            .map(|step| step.square().index() as u32)
    }
}

/// Two masks and a win table, with no validation: about the least that this work can cost.
#[derive(Clone, Copy)]
pub struct Bare {
    mover: u32,
    waiter: u32,
}

static WINS: [bool; 512] = {
    let mut table = [false; 512];
    let mut mask = 0;
    while mask < 512 {
        let rows = mask & (mask >> 1) & (mask >> 2) & 0o111;
        let columns = mask & (mask >> 3) & (mask >> 6);
        table[mask] = rows | columns != 0 || mask & 0o421 == 0o421 || mask & 0o124 == 0o124;
        mask += 1;
    }
    table
};

impl Rival for Bare {
    fn start() -> Self {
        // The bit above the squares marks O's mask, to tell who has won.
        Self {
            mover: 0,
            waiter: 1 << 9,
        }
    }

    fn ending(self) -> Option<usize> {
        if WINS[(self.waiter & FULL) as usize] {
            Some((self.waiter >> 9) as usize & 1)
        } else {
            (self.free() == 0).then_some(2)
        }
    }

    fn free(self) -> u32 {
        FULL & !(self.mover | self.waiter)
    }

    fn play(self, square: u32) -> Self {
        Self {
            mover: self.waiter,
            waiter: self.mover | (1 << square),
        }
    }
}
