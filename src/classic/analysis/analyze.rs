//! Perfect play, in the form that the larger games share.

use super::evaluation::Evaluation;
use crate::analysis::{Analysis, Verdict};
use crate::classic::geometry::SquareSet;
use crate::classic::rules::Board;
use crate::level::Level;
use crate::move_list::MoveList;

impl Board {
    /// [`evaluate`](Self::evaluate), the [`best_moves`](Self::best_moves) and a line of
    /// them, in the form that the larger games share. It is always a proof, whatever the budget.
    #[inline]
    pub fn analyze(self, _nodes: u32) -> Analysis<SquareSet> {
        let (mut line, mut board) = (MoveList::default(), self);
        // Of the best moves, `Perfect` keeps the blocks when they all lose at once.
        while let Some(square) = Level::Perfect.moves(board).iter().next() {
            line.push(square);
            board = board.play(square).expect("a best move is legal");
        }
        let Evaluation { outcome, plies } = self.evaluate();
        Analysis::new(Verdict::proven(outcome, plies), self.best_moves(), line)
    }

    /// The same as [`analyze`](Self::analyze). It has its proof at once, so it never calls `stop`.
    #[inline]
    pub fn analyze_until(self, _stop: impl FnMut() -> bool) -> Analysis<SquareSet> {
        self.analyze(0)
    }
}
