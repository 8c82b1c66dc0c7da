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
    self, Budget, MAX_HORIZON, MEMORY_WORDS, Node, Proof, Provable, Prover, hash_of_mark,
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
    /// of it is faster, up to about two words a node. The cost depends on the position
    /// more than on its size: a million nodes prove the empty `6x5 k=4`, but not that
    /// board after `b2`, nor `7x4 k=4` or `12x2 k=3`. The search goes as deep as the
    /// game, so on 19×19 allow 256 KB of stack, or 1 MB unoptimised.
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
        let budget = &mut Budget(nodes);
        let mut prover = Prover::new(budget, &mut memory[..useful as usize], self.shape().area());
        with_solver_node(self, |node| prover.outcome(node).ok()?)
    }
}

/// A proof for an unfinished `board`, on which the mover cannot win at once.
pub(super) fn prove_ending(board: Board, budget: &mut Budget) -> Option<Proof<CellSet>> {
    with_solver_node(board, |node| {
        search::prove(node, board.legal_moves(), [MAX_HORIZON], budget)
    })
}

/// All the moves that keep the outcome of such a `board`, which must be small enough to solve.
#[inline(never)]
pub(super) fn safe_moves(board: Board) -> CellSet {
    let (budget, words) = (&mut Budget(u64::MAX), &mut [0; MEMORY_WORDS]);
    let mut prover = Prover::new(budget, words, board.shape().area());
    with_solver_node(board, |node| {
        let outcome = prover
            .outcome(node)
            .ok()
            .flatten()
            .expect("the search has no limit");
        let mut untried = board.legal_moves();
        core::iter::from_fn(|| prover.next_keeping(node, &mut untried, outcome)).collect()
    })
}

struct SolverNode<'a> {
    /// An open line with `n` marks is worth 2 to the power `n`.
    lines: &'a mut OpenLines,
    shape: Shape,
    /// The position's key under each of [`Symmetry::ALL`].
    keys: [u64; 8],
}

fn with_solver_node<T>(board: Board, visit: impl FnOnce(&mut SolverNode<'_>) -> T) -> T {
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
    /// The least of eight hashes is 64/15 times as likely to equal another such as one
    /// hash is. A look-up meets one stored key, among `memory.len()` that it could have
    /// been sorted to. That gives the odds in the manual of `solve`.
    fn key(&self) -> u64 {
        self.keys.into_iter().fold(u64::MAX, u64::min)
    }

    fn after<T>(&mut self, cell: Cell, visit: impl FnOnce(&mut Self) -> T) -> T {
        let (keys, undo) = (self.keys, self.lines.add_mark(cell));
        self.keys = keys_with(keys, self.shape, cell, !self.lines.mover());
        let result = visit(self);
        self.lines.take_back(undo);
        self.keys = keys;
        result
    }
}

impl Provable for SolverNode<'_> {
    fn mover(&self) -> Player {
        self.lines.mover()
    }

    fn is_won_by(&self, attacker: Player) -> Option<bool> {
        let (mover, attacks) = (self.mover(), self.mover() == attacker);
        if !self.lines.wins(mover).is_empty() {
            return Some(attacks);
        }
        // One move cannot block two wins.
        if self.lines.wins(!mover).nth(1).is_some() {
            return Some(!attacks);
        }
        // Erdős and Selfridge: a defender who is to move can block every line, if the
        // attacker's lines are worth less than one whole line. A move at most doubles them.
        let whole_line = 1 << self.shape.k();
        let after_a_move = self.lines.total(attacker) * if attacks { 2 } else { 1 };
        (after_a_move < whole_line).then_some(false)
    }

    /// A cell on no open line is left out: a mark never hurts, so any other move is as good.
    fn enough_moves(&self) -> CellSet {
        let blocks = self.lines.wins(!self.mover());
        if !blocks.is_empty() {
            return blocks;
        }
        self.lines
            .free()
            .iter()
            .filter(|&cell| self.rank(cell) > 0)
            .collect()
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
