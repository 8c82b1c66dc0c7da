//! Looking for the opponent's forced win after each of the mover's moves.

use super::forced_wins::ForcedWin;
use super::open_lines::OpenLines;
use crate::mnk::geometry::{Cell, CellSet};
use crate::search::{Budget, Prospect, Prover, Step, Win, take_best};

pub(super) enum Replies {
    /// After these, no forced win is in sight.
    Safe(CellSet),
    /// Every move loses, and this one holds out longest.
    AllLose(Cell, ForcedWin),
}

impl Replies {
    /// Tries the best-ranked moves first, until `enough` of them do not lose within `plies`.
    pub(super) fn sift(
        prover: &mut Prover<'_>,
        lines: &mut OpenLines,
        enough: usize,
        plies: usize,
        budget: &mut Budget<'_>,
    ) -> Self {
        let mut untried = match lines.prospect(lines.standing(), !lines.mover()) {
            Prospect::Open { moves, .. } => moves,
            Prospect::Won { place, .. } => place.into(),
            Prospect::Hopeless => return Self::Safe(lines.free()),
        };
        let mut forced_win = |lines: &mut OpenLines| {
            budget.lend_for(Step::OneReply, |budget| {
                ForcedWin::find(prover, lines, plies - 1, budget)
            })
        };
        // If even a pass would be safe, nearly every move is.
        if lines.with_the_turn_passed(&mut forced_win).is_none() {
            return Self::Safe(lines.free());
        }
        let mut safe = CellSet::EMPTY;
        let mut longest: Option<(Cell, ForcedWin)> = None;
        while safe.len() < enough {
            let Some(cell) = take_best(lines, &mut untried) else {
                break;
            };
            match lines.with_mark(cell, &mut forced_win) {
                None => safe = safe.with(cell),
                Some(win)
                    if longest.is_none_or(|(_, other)| win.start.plies > other.start.plies) =>
                {
                    longest = Some((cell, win));
                }
                Some(_) => {}
            }
        }
        match longest {
            Some((cell, win)) if safe.is_empty() => Self::AllLose(cell, win),
            _ => Self::Safe(safe),
        }
    }

    /// The opponent's win with its line, if every move loses. `lines` is the position that was sifted.
    pub(super) fn loss_with_line(
        &self,
        prover: &mut Prover<'_>,
        lines: &mut OpenLines,
        budget: &mut Budget<'_>,
    ) -> Option<Win<CellSet>> {
        let &Self::AllLose(cell, win) = self else {
            return None;
        };
        Some(
            lines
                .with_mark(cell, |next| win.with_line(prover, next, budget))?
                .led_by(cell),
        )
    }
}
