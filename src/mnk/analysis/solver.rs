//! Proving the outcome of perfect play on a small board, or in an ending.
//!
//! The search is the shared prover. This file gives it three things: a test that
//! a player can no longer win, a key that mirror images share, and fewer moves.

use super::open_lines::OpenLines;
use crate::mnk::geometry::{Cell, CellSet, Shape};
use crate::mnk::rules::Board;
use crate::outcome::Outcome;
use crate::player::Player;
use crate::search::{
    Answer, Budget, NO_HORIZON, Node, Prospect, Provable, Prover, Standing, hash_of_mark,
    with_prover,
};
use crate::symmetry::Symmetry;

/// With up to this many cells, a position in base three fits the 61 bits of a key.
const EXACT_CELLS: usize = 38;

const KEY_BITS: u64 = (1 << 61) - 1;

/// Clearing more memory than this would cost more than it saves.
const USEFUL_WORDS_A_NODE: u64 = 4;

impl Board {
    /// The outcome of perfect play, or `None` if that takes more than `nodes` positions to prove.
    ///
    /// This is for solving a small board with all the memory that you can spare. For
    /// a move, or for a forced win on a large board, use [`analyze`](Self::analyze).
    ///
    /// `memory` is scratch space of any length, whose contents do not matter. More
    /// of it is faster, from 64 words up to about two words a node. The cost depends on
    /// the position more than on its size: 40,000 nodes prove the empty `6x5 k=4`, but
    /// that board after `b2` takes over 250,000, and so do `7x4 k=4` and `12x2 k=3`.
    /// The search goes as deep as the game, so on 19×19 allow 256 KB of stack, or 1 MB
    /// unoptimised.
    ///
    /// On boards of up to 38 cells the answer is exact. On larger ones, positions
    /// are remembered by a 61-bit hash, and two that shared one could make it
    /// wrong. The odds of that are below 2.2 × `nodes` × `memory.len()` in 2<sup>60</sup>:
    /// one in 250,000 for a million nodes and 16 MB. Empty `memory` rules it out.
    ///
    /// ```
    /// use tictactoe_core::Outcome;
    /// use tictactoe_core::mnk::{Board, Shape};
    ///
    /// let mut memory = vec![0; 1 << 16];
    /// assert_eq!(Board::new(Shape::new(4, 4, 4)?).solve(100_000, &mut memory), Some(Outcome::Draw));
    /// assert_eq!(Board::new(Shape::GOMOKU).solve(1000, &mut memory), None);
    /// # Ok::<(), tictactoe_core::mnk::ShapeError>(())
    /// ```
    pub fn solve(self, nodes: u64, memory: &mut [u64]) -> Option<Outcome> {
        if self.turn().is_none() {
            return self.outcome();
        }
        let useful = nodes
            .saturating_mul(USEFUL_WORDS_A_NODE)
            .min(memory.len() as u64);
        let prover = &mut Prover::new(&mut memory[..useful as usize]);
        with_solver_node(self, |node| {
            outcome_of(node, prover, &mut Budget::of(nodes))
        })
    }
}

/// The outcome of perfect play: a draw, if neither player can force a win.
fn outcome_of(
    node: &mut SolverNode<'_>,
    prover: &mut Prover<'_>,
    budget: &mut Budget<'_>,
) -> Option<Outcome> {
    for attacker in [node.mover(), !node.mover()] {
        if prover.answer(node, attacker, NO_HORIZON, budget).ok()? != Answer::Never {
            return Some(Outcome::Win(attacker));
        }
    }
    Some(Outcome::Draw)
}

/// All the moves that keep the outcome of `board`. It must be small enough to solve,
/// and the mover must not be able to win at once.
pub(super) fn safe_moves(board: Board) -> CellSet {
    let (mover, moves, budget) = (
        board.mover(),
        board.legal_moves(),
        &mut Budget::of(u64::MAX),
    );
    with_solver_node(board, |node| {
        with_prover(|prover| {
            match outcome_of(node, prover, budget).expect("the search has no limit") {
                Outcome::Win(winner) if winner == mover => prover.moves_leading_to(
                    node,
                    moves,
                    mover,
                    |answer| answer != Answer::Never,
                    budget,
                ),
                Outcome::Win(_) => moves,
                Outcome::Draw => prover.moves_leading_to(
                    node,
                    moves,
                    !mover,
                    |answer| answer == Answer::Never,
                    budget,
                ),
            }
        })
    })
}

pub(super) struct SolverNode<'a> {
    /// An open line with `n` marks is worth 2 to the power `n`.
    lines: &'a mut OpenLines,
    shape: Shape,
    /// The position's key under each of [`Symmetry::ALL`].
    keys: [u64; 8],
}

pub(super) fn with_solver_node<T>(board: Board, visit: impl FnOnce(&mut SolverNode<'_>) -> T) -> T {
    let shape = board.shape();
    let mut keys = [0; 8];
    for player in Player::ALL {
        for cell in board.marks(player) {
            keys = keys_with(keys, shape, cell, player);
        }
    }
    OpenLines::of(
        board,
        |marks| 1 << marks,
        |lines| visit(&mut SolverNode { lines, shape, keys }),
    )
}

impl Node for SolverNode<'_> {
    type Move = Cell;
    type Moves = CellSet;

    fn rank(&self, cell: Cell) -> i32 {
        self.lines.worth(cell, Player::X) + self.lines.worth(cell, Player::O)
    }

    /// Mirror images have the same eight keys, so they share the least.
    ///
    /// The odds in the manual of `solve` come about like this:
    ///
    /// 1. Two different positions have the same 61-bit hash once in 2^61.
    /// 2. The least of eight hashes tends to be small, so two of those are equal more
    ///    often, by a factor of 8 × 8 / 15. That makes it below 2.2 in 2^60.
    /// 3. A look-up goes wrong if its key equals any one in the table, which holds at
    ///    most `memory.len()`. There is at most one look-up for each node.
    fn key(&self) -> u64 {
        self.keys.into_iter().fold(u64::MAX, u64::min)
    }

    fn after<T>(&mut self, cell: Cell, visit: impl FnOnce(&mut Self) -> T) -> T {
        let keys = self.keys;
        self.keys = keys_with(keys, self.shape, cell, self.lines.mover());
        let undo = self.lines.add_mark(cell);
        let result = visit(self);
        self.lines.take_back(&undo);
        self.keys = keys;
        result
    }
}

impl Provable for SolverNode<'_> {
    fn mover(&self) -> Player {
        self.lines.mover()
    }

    #[inline(never)]
    fn prospect(&self, attacker: Player) -> Prospect<Cell, CellSet> {
        // A theorem of Erdős and Selfridge. Let each of the attacker's open lines be worth
        // 2 to the power of its marks. A defender who always takes the cell with the most
        // worth takes away at least as much as the attacker's next mark can add. So if the
        // sum starts below that of one whole line, it never gets there. An attacker who
        // is to move can at most double it first.
        let whole_line = 1 << self.shape.k();
        let doubling = if self.mover() == attacker { 2 } else { 1 };
        if self.lines.total(attacker) * doubling < whole_line {
            return Prospect::Hopeless;
        }
        let standing = self.lines.standing();
        match (standing, self.lines.prospect(standing, attacker)) {
            // A cell on no open line is left out: a mark never hurts, so any other move is as good.
            (Standing::Open, Prospect::Open { moves, least_plies }) => Prospect::Open {
                moves: moves.iter().filter(|&cell| self.rank(cell) > 0).collect(),
                least_plies,
            },
            (_, prospect) => prospect,
        }
    }
}

/// `keys` with `player`'s mark on `cell` added.
fn keys_with(mut keys: [u64; 8], shape: Shape, cell: Cell, player: Player) -> [u64; 8] {
    for (key, symmetry) in keys.iter_mut().zip(Symmetry::ALL) {
        // Turning a board that is not square makes it another game.
        let fits = shape.transformed(symmetry) == shape;
        let image = if fits {
            shape.image_of(cell, symmetry)
        } else {
            cell
        };
        let number = image.row() * shape.width() + image.col();
        let term = if shape.area() <= EXACT_CELLS {
            (1 + player as u64) * POWERS_OF_THREE[number]
        } else {
            hash_of_mark(number, player)
        };
        *key = key.wrapping_add(term) & KEY_BITS;
    }
    keys
}

static POWERS_OF_THREE: [u64; EXACT_CELLS] = {
    let mut powers = [1; EXACT_CELLS];
    let mut n = 1;
    while n < EXACT_CELLS {
        powers[n] = 3 * powers[n - 1];
        n += 1;
    }
    powers
};
