//! What each level plays in ultimate.

use super::judged_board::JudgedBoard;
use crate::level::Level;
use crate::search::{self, Budget, HARD_NODES};
use crate::ultimate::geometry::MoveSet;
use crate::ultimate::rules::Board;

const PERFECT_NODES: u64 = 250_000;

impl Board {
    /// The moves that `level` chooses among. Empty only once the game is over.
    ///
    /// `Perfect` is only the strongest level here, and can be beaten.
    /// [`Level`] says what each level does and costs.
    ///
    /// ```
    /// use tictactoe_core::Level;
    /// use tictactoe_core::ultimate::Board;
    ///
    /// let board = Board::new().play("e5".parse()?)?;
    /// let reply = fastrand::choice(board.candidates(Level::Hard)).unwrap();
    /// assert!(board.play(reply).is_ok());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn candidates(self, level: Level) -> MoveSet {
        if let Some(moves) = search::obvious_moves(self, level) {
            return moves;
        }
        let nodes = if level == Level::Perfect {
            PERFECT_NODES
        } else {
            HARD_NODES
        };
        let margin = margin_at(self.mark_count());
        search::candidates(
            self,
            &mut JudgedBoard::of(self),
            self.legal_moves(),
            level,
            |node, moves| search::best_moves(node, moves, margin, &mut Budget::of(nodes)).moves,
        )
    }
}

/// For variety, an early move may be this much worse than the best.
fn margin_at(ply: usize) -> i32 {
    match ply {
        0..4 => 10_000,
        4..8 => 2000,
        8..12 => 1000,
        _ => 0,
    }
}
