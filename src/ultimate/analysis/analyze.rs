//! The verdict on a position: a proof if the prover finds one, or else a guess.

use super::judged_board::JudgedBoard;
use crate::analysis::Analysis;
use crate::search::{
    self, Analyzable, Budget, Depth, Finding, MAX_HORIZON, Step, Win, with_prover,
};
use crate::ultimate::geometry::MoveSet;
use crate::ultimate::rules::Board;

impl Board {
    /// The best moves, and who stands better, from a search of up to `nodes`
    /// positions. [`Analysis`] says what that proves, and the stack it needs.
    ///
    /// ```
    /// let analysis = tictactoe_core::ultimate::Board::new().analyze(1000);
    /// assert_eq!(analysis.proven(), None);
    /// assert!(!analysis.best_moves().is_empty());
    /// ```
    pub fn analyze(self, nodes: u32) -> Analysis<MoveSet> {
        search::analyze(self, nodes)
    }

    /// Like [`analyze`](Self::analyze), but searches until it has a proof or `stop` returns
    /// true. [`Playable::analyze_until`](crate::Playable::analyze_until) has the details.
    pub fn analyze_until(self, mut stop: impl FnMut() -> bool) -> Analysis<MoveSet> {
        self.analyze_until_dyn(&mut stop)
    }

    /// Not generic, so that the search is compiled with this crate and its settings.
    fn analyze_until_dyn(self, stop: &mut dyn FnMut() -> bool) -> Analysis<MoveSet> {
        search::analyze_until(self, stop)
    }
}

impl Analyzable for Board {
    type Node = JudgedBoard;

    fn with_node<T>(self, visit: impl FnOnce(&mut JudgedBoard) -> T) -> T {
        visit(&mut JudgedBoard::of(self))
    }

    fn examine(self, budget: &mut Budget<'_>) -> Finding<MoveSet> {
        let (node, moves) = (&mut JudgedBoard::of(self), self.legal_moves());
        with_prover(|prover| prover.solve(node, moves, Depth::Growing, Step::Solve, budget))
            .unwrap_or(Finding::Open(moves))
    }

    fn prove_loss(self, budget: &mut Budget<'_>) -> Option<Win<MoveSet>> {
        let (node, horizons) = (&mut JudgedBoard::of(self), (2..=MAX_HORIZON).step_by(2));
        with_prover(|prover| {
            let start = budget.lend_for(Step::ProveALoss, |budget| {
                prover
                    .find_win(node, !self.mover(), horizons, budget)
                    .ok()?
            })?;
            prover.win_with_line(node, start, budget)
        })
    }

    fn shortened(self, win: Win<MoveSet>, budget: &mut Budget<'_>) -> Win<MoveSet> {
        with_prover(|prover| prover.quickest(&mut JudgedBoard::of(self), win, budget))
    }
}
