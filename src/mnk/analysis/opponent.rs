//! What each level plays on the larger boards.

use super::prospects::Prospects;
use crate::level::Level;
use crate::mnk::geometry::{Cell, CellSet};
use crate::mnk::rules::Board;
use crate::outcome::Outcome;
use crate::player::Player;
use crate::search::{self, Position, Standing};

/// On boards of up to this many cells, `Perfect` solves each move.
const SOLVED_CELLS: usize = 16;

/// What an open line is worth beyond its marks, by how many it lacks. Tuned in self-play.
const NEAR_WIN: [i32; 5] = [0, 1000, 160, 42, 3];

impl Board {
    /// The moves that `level` chooses among. Empty only once the game is over.
    ///
    /// `Perfect` never gives up a win or a draw on a board of up to 16 cells.
    /// On a larger one it is only the strongest level, and can be beaten.
    /// [`Level`] has each level's promise and cost.
    ///
    /// ```
    /// use tictactoe_core::Level;
    /// use tictactoe_core::mnk::{Board, Cell};
    ///
    /// let board: Board = "XXX./OO../.... k=4".parse()?;
    /// assert_eq!(board.candidates(Level::Medium), "d1".parse::<Cell>()?.into());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn candidates(self, level: Level) -> CellSet {
        let Some(mover) = self.turn().filter(|_| level != Level::Random) else {
            return self.legal_moves();
        };
        let (k, area) = (self.shape().k(), self.shape().area());
        let (allowed, nodes) = match level {
            // Among moves that are all safe, a short search finds the quick wins.
            Level::Perfect if area <= SOLVED_CELLS => (self.safe_moves(mover), search::HARD_NODES),
            // A node takes time in step with this divisor. Gomoku gets about 32,000.
            Level::Perfect => (self.sensible_moves(), (14_000_000 / (42 * k + area)) as u32),
            _ => (self.sensible_moves(), search::HARD_NODES),
        };
        let weight =
            |marks: usize| 1 + (marks * marks) as i32 + NEAR_WIN.get(k - marks).unwrap_or(&0);
        let mut position = Prospects::new(self, mover, weight);
        search::candidates(self, &mut position, allowed, level, nodes)
    }

    /// The moves that keep the outcome of perfect play. The board must be small enough to solve.
    #[inline(never)]
    fn safe_moves(self, mover: Player) -> CellSet {
        let mut memory = [0; 8192];
        let outcome = self.solve(u64::MAX, &mut memory);
        let mut outcome_after = |cell: Cell| self.play(cell).ok()?.solve(u64::MAX, &mut memory);
        let is_lost = outcome == Some(Outcome::Win(!mover));
        self.legal_moves()
            .iter()
            .filter(|&cell| is_lost || outcome_after(cell) == outcome)
            .collect()
    }

    /// The legal moves, or only the middle of an empty board.
    fn sensible_moves(self) -> CellSet {
        if self.mark_count() > 0 {
            return self.legal_moves();
        }
        let middle = |side: usize| [(side - 1) / 2, side / 2];
        let (rows, cols) = (middle(self.shape().height()), middle(self.shape().width()));
        let is_central = |cell: &Cell| rows.contains(&cell.row()) && cols.contains(&cell.col());
        self.legal_moves().iter().filter(is_central).collect()
    }
}

/// The mover's lines count for more than the opponent's, since the mover adds to them first.
impl Position for Prospects {
    type Move = Cell;
    type Moves = CellSet;

    const WIDTH: usize = 8;
    const OVERRUN: i32 = 2;

    fn standing(&self) -> Standing {
        if !self.wins(self.mover()).is_empty() {
            Standing::CanWin
        } else if !self.wins(!self.mover()).is_empty() {
            Standing::MustBlock
        } else if Player::ALL.iter().all(|&player| self.total(player) == 0) {
            Standing::Drawn
        } else {
            Standing::Open
        }
    }

    fn moves(&self) -> CellSet {
        let blocks = self.wins(!self.mover());
        if blocks.is_empty() {
            self.free()
        } else {
            blocks
        }
    }

    fn forcing_moves(&self) -> CellSet {
        self.threats(self.mover()) & self.moves()
    }

    fn attack(&self, cell: Cell) -> i32 {
        6 * self.worth(cell, self.mover())
    }

    fn defence(&self, cell: Cell) -> i32 {
        4 * self.worth(cell, !self.mover())
    }

    fn estimate(&self) -> i32 {
        5 * self.total(self.mover()) - 4 * self.total(!self.mover())
    }

    fn key(&self) -> u64 {
        self.hash()
    }

    fn after<T>(&mut self, cell: Cell, visit: impl FnOnce(&mut Self) -> T) -> T {
        Self::after(self, cell, visit)
    }
}
