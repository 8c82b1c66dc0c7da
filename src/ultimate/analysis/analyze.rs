//! The verdict on a position: a proof if the prover finds one, or else a guess.

use super::grid_chances::GridChances;
use crate::analysis::Analysis;
use crate::search::{self, Budget, MAX_HORIZON, Proof};
use crate::ultimate::geometry::MoveSet;
use crate::ultimate::rules::Board;

impl Board {
    /// The best moves, and who stands better, from a search of up to `nodes`
    /// positions. [`Analysis`] says what that proves. Allow 256 KB of stack.
    ///
    /// ```
    /// let analysis = tictactoe_core::ultimate::Board::new().analyze(1000);
    /// assert_eq!(analysis.proven(), None);
    /// assert!(!analysis.best_moves().is_empty());
    /// ```
    pub fn analyze(self, nodes: u32) -> Analysis<MoveSet> {
        if let Some(analysis) = search::without_search(self) {
            return analysis;
        }
        let (node, budget) = (&mut GridChances::of(self), &mut Budget(nodes.into()));
        let horizons = (2..=MAX_HORIZON).step_by(2);
        let proof = budget.lend(budget.0 / 2, |budget| {
            search::prove(node, self.legal_moves(), horizons, budget)
        });
        match proof {
            Some(Proof { outcome, moves }) => {
                search::conclude(self, node, Some(outcome), moves, budget)
            }
            None => search::conclude(self, node, None, self.legal_moves(), budget),
        }
    }
}
