//! The verdict on a position: a proof if one of the searches finds it, or else a guess.

use super::defence::defences;
use super::estimate::with_estimates;
use super::forced_wins::{LONGER_WINS, SHORT_WINS_AND_FOURS, Stage, forced_win};
use super::open_lines::OpenLines;
use super::opponent::opening_moves;
use super::solver::prove_ending;
use crate::analysis::Analysis;
use crate::mnk::geometry::CellSet;
use crate::mnk::rules::Board;
use crate::outcome::Outcome;
use crate::search::{self, Budget, MAX_HORIZON, Proof};

/// With many free cells the solver proves only what is nearly obvious, so it gets
/// one of this many shares of the budget.
const SHARES_FOR_AN_OPEN_BOARD: u64 = 64;

impl Board {
    /// The best moves, and who stands better, from a search of up to `nodes`
    /// positions. [`Analysis`] says what that proves. Allow 256 KB of stack.
    ///
    /// ```
    /// use tictactoe_core::{Outcome, Player, mnk::Game};
    ///
    /// // X can make two open threes at once.
    /// let board = "15x15 k=5 f8 a1 g8 a3 h6 a15 h7 o1".parse::<Game>()?.board();
    /// assert_eq!(board.analyze(10_000).proven(), Some(Outcome::Win(Player::X)));
    /// # Ok::<(), tictactoe_core::mnk::ParseGameError>(())
    /// ```
    pub fn analyze(self, nodes: u32) -> Analysis<CellSet> {
        if let Some(analysis) = search::without_search(self) {
            return analysis;
        }
        let budget = &mut Budget(nodes.into());
        let proof = self.find_proof(budget);
        with_estimates(self, |lines| {
            let (proven, moves) = match proof {
                Some(Proof { outcome, moves }) => (Some(outcome), moves),
                None => self.without_proven_losses(lines, budget),
            };
            search::conclude(self, lines, proven, moves, budget)
        })
    }

    /// Tries the searches from the cheapest up. Each may spend a part of what is left.
    fn find_proof(self, budget: &mut Budget) -> Option<Proof<CellSet>> {
        if let Some(proof) = self.win_by_threats(SHORT_WINS_AND_FOURS, budget) {
            return Some(proof);
        }
        let is_an_ending = self.legal_moves().len() <= MAX_HORIZON;
        let shares = if is_an_ending {
            2
        } else {
            SHARES_FOR_AN_OPEN_BOARD
        };
        if let Some(proof) = budget.lend(budget.0 / shares, |budget| prove_ending(self, budget)) {
            return Some(proof);
        }
        self.win_by_threats(LONGER_WINS, budget)
    }

    fn win_by_threats(self, stages: &[Stage], budget: &mut Budget) -> Option<Proof<CellSet>> {
        let cell = budget.lend(budget.0 / 2, |budget| {
            with_estimates(self, |lines| forced_win(lines, stages, budget))
        })?;
        Some(Proof {
            outcome: Outcome::Win(self.mover()),
            moves: cell.into(),
        })
    }

    /// The moves left to choose from, and the outcome if every move is proved to lose.
    fn without_proven_losses(
        self,
        lines: &mut OpenLines,
        budget: &mut Budget,
    ) -> (Option<Outcome>, CellSet) {
        if self.mark_count() == 0 {
            return (None, opening_moves(self));
        }
        let moves = budget.lend(budget.0 / 2, |budget| defences(lines, budget));
        if moves.is_empty() {
            (Some(Outcome::Win(!self.mover())), self.legal_moves())
        } else {
            (None, moves)
        }
    }
}
