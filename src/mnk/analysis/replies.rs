//! Finding the moves that do not lose to a forced win.

use super::forced_wins::{LONGER_WINS, SHORT_WINS_AND_FOURS, forced_win};
use super::open_lines::OpenLines;
use crate::mnk::geometry::CellSet;
use crate::search::{Budget, take_best};

/// Alpha-beta needs no more moves than these to choose from.
const ENOUGH_DEFENCES: usize = 6;

/// One move may use up one of this many shares of the budget.
const SHARES: u64 = 8;

/// The best-ranked moves after which the opponent has no forced win in sight.
///
/// It is empty only if every move is proved to lose.
pub(super) fn defences(lines: &mut OpenLines, budget: &mut Budget) -> CellSet {
    let nodes_each = budget.0 / SHARES;
    let mut can_force_a_win = |lines: &mut OpenLines| {
        budget.lend(nodes_each, |budget| {
            let mut stages = [SHORT_WINS_AND_FOURS, LONGER_WINS].into_iter();
            stages.any(|stages| forced_win(lines, stages, budget).is_some())
        })
    };
    // If even a pass would be safe, nearly every move is.
    if !lines.with_the_turn_passed(&mut can_force_a_win) {
        return lines.free();
    }
    let (mut untried, mut defences) = (lines.free(), CellSet::EMPTY);
    while defences.len() < ENOUGH_DEFENCES {
        let Some(cell) = take_best(lines, &mut untried) else {
            break;
        };
        if !lines.with_mark(cell, &mut can_force_a_win) {
            defences = defences.with(cell);
        }
    }
    defences
}
