//! Proving the outcome of perfect play.

use super::prospects::Prospects;
use crate::mnk::geometry::{Cell, CellSet, Shape};
use crate::mnk::rules::Board;
use crate::outcome::Outcome;
use crate::player::Player;
use crate::search::scramble;

/// A word of memory is a position's key, above these three bits.
const O_ATTACKS: u64 = 0b100;
const IS_USED: u64 = 0b010;
const IS_WON: u64 = 0b001;

/// With up to this many cells, a key is the position itself in base three.
const EXACT_CELLS: usize = 38;

/// A position's key under each rotation and reflection.
type Keys = [u64; 8];

impl Board {
    /// The outcome of perfect play, or `None` if that takes more than `nodes` positions to prove.
    ///
    /// `memory` is scratch space of any length, whose contents do not matter. More
    /// of it is faster, up to about two words a node. A million nodes prove 6×5
    /// with `k` = 4; most positions of gomoku are far out of reach. The search goes
    /// as deep as the game, so on 19×19 allow 256 KB of stack, or 1 MB unoptimised.
    ///
    /// On boards of up to 38 cells the answer is exact. On larger ones, positions
    /// are remembered by a 61-bit hash, and two that shared one could make it
    /// wrong. The odds of that are below `nodes` × `memory.len()` in 2<sup>60</sup>:
    /// one in 500,000 for a million nodes and 16 MB. Empty `memory` rules it out.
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
        let Some(mover) = self.turn() else {
            return self.outcome();
        };
        let useful = usize::try_from(nodes.saturating_mul(4))
            .unwrap_or(usize::MAX)
            .min(memory.len());
        let memory = &mut memory[..useful];
        memory.fill(0);
        let mut solver = Solver {
            shape: self.shape(),
            nodes_left: nodes,
            memory,
        };
        let mut position = Prospects::new(self, mover, |marks| 1 << marks);
        let mut keys = [0; 8];
        for player in Player::ALL {
            keys = self
                .marks(player)
                .iter()
                .fold(keys, |keys, cell| solver.keys_with(keys, cell, player));
        }
        for attacker in [mover, !mover] {
            if solver.can_force_a_win(attacker, &mut position, keys)? {
                return Some(Outcome::Win(attacker));
            }
        }
        Some(Outcome::Draw)
    }
}

struct Solver<'a> {
    shape: Shape,
    nodes_left: u64,
    memory: &'a mut [u64],
}

impl Solver<'_> {
    /// `None` once the nodes are spent.
    fn can_force_a_win(
        &mut self,
        attacker: Player,
        position: &mut Prospects,
        keys: Keys,
    ) -> Option<bool> {
        self.nodes_left = self.nodes_left.checked_sub(1)?;
        let mover = position.mover();
        let attacks = mover == attacker;
        let blocks = position.wins(!mover);
        if !position.wins(mover).is_empty() {
            return Some(attacks);
        }
        if blocks.nth(1).is_some() {
            return Some(!attacks);
        }
        // Erdős and Selfridge: a defender to move can block every line while the
        // lines' chances in coin tosses add up to less than 1. A move at most doubles them.
        if position.total(attacker) < 1 << (self.shape.k() - usize::from(attacks)) {
            return Some(false);
        }

        let least = keys.into_iter().fold(u64::MAX, u64::min);
        let entry = least | (attacker as u64 * O_ATTACKS) | IS_USED;
        let slot = ((u128::from(scramble(entry)) * self.memory.len() as u128) >> 64) as usize;
        if let Some(known) = self
            .memory
            .get(slot)
            .filter(|&known| known & !IS_WON == entry)
        {
            return Some(known & IS_WON != 0);
        }

        let mut untried = if blocks.is_empty() {
            position.free()
        } else {
            blocks
        };
        let mut is_won = !attacks;
        while let Some(cell) = most_promising(position, untried) {
            untried = untried.without(cell);
            let keys = self.keys_with(keys, cell, mover);
            is_won = position.after(cell, |next| self.can_force_a_win(attacker, next, keys))?;
            if is_won == attacks {
                break;
            }
        }
        if let Some(known) = self.memory.get_mut(slot) {
            *known = entry | u64::from(is_won);
        }
        Some(is_won)
    }

    fn keys_with(&self, mut keys: Keys, cell: Cell, player: Player) -> Keys {
        let (width, height) = (self.shape.width(), self.shape.height());
        for (symmetry, key) in keys.iter_mut().enumerate() {
            let row = if symmetry & 1 == 0 {
                cell.row()
            } else {
                height - 1 - cell.row()
            };
            let col = if symmetry & 2 == 0 {
                cell.col()
            } else {
                width - 1 - cell.col()
            };
            let place = if symmetry & 4 == 0 || width != height {
                row * width + col
            } else {
                col * width + row
            };
            let term = match self.shape.area() {
                ..=EXACT_CELLS => (1 + player as u64) * POWERS_OF_THREE[place],
                _ => scramble(2 * place as u64 + player as u64),
            };
            *key = key.wrapping_add(term << 3);
        }
        keys
    }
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

/// A cell on no open line is left out: a mark never hurts, so any other move is as good.
fn most_promising(position: &Prospects, cells: CellSet) -> Option<Cell> {
    let worth = |&cell: &Cell| position.worth(cell, Player::X) + position.worth(cell, Player::O);
    cells
        .iter()
        .max_by_key(worth)
        .filter(|cell| worth(cell) > 0)
}
