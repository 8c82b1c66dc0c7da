//! Proving wins in which every move of the attacker's is a four or a three.
//! `near_wins` explains those names.
//!
//! Gomoku players call these victories by continuous fours (VCF) or threats (VCT).
//! A threat leaves the defender few replies that do not lose at once, and all of those
//! are tried. So the prover can go deep, and a win that it finds is certain. Where it
//! finds none, that proves nothing.

use core::ops::RangeInclusive;

use super::open_lines::OpenLines;
use crate::mnk::geometry::{Cell, CellSet};
use crate::move_list::MAX_MOVES;
use crate::player::Player;
use crate::search::{
    Budget, Node, Prospect, Provable, Prover, Standing, Step, Win, WinStart, scramble,
};

/// The most moves of the attacker's in a run of fours, which bounds the stack.
const LONGEST_RUN: usize = 62;

const _: () = {
    // Such a run with its blocks, after a quiet move and the reply to it.
    let longest_line = 2 + (2 * LONGEST_RUN - 1);
    assert!(longest_line <= MAX_MOVES, "a MoveList must hold any line");
};

/// What the attacker may play.
#[derive(Clone, Copy)]
struct Threats {
    has_threes: bool,
    /// How many moves may jump away from the lines through the move before, if there is
    /// a limit. Most wins need few jumps, and without them unrelated threats are not
    /// tried in every order.
    jumps: Option<u8>,
}

/// A search for wins of each of these lengths in turn, counted in the attacker's moves.
pub(super) struct Stage {
    moves: RangeInclusive<usize>,
    threats: Threats,
}

const fn fours(moves: RangeInclusive<usize>, jumps: Option<u8>) -> Stage {
    let threats = Threats {
        has_threes: false,
        jumps,
    };
    Stage { moves, threats }
}

const fn fours_and_threes(moves: RangeInclusive<usize>, jumps: Option<u8>) -> Stage {
    let threats = Threats {
        has_threes: true,
        jumps,
    };
    Stage { moves, threats }
}

/// Wins in up to three moves, and then runs of up to eight fours.
pub(super) const SHORT_WINS: &[Stage] = &[
    fours_and_threes(3..=3, None),
    fours(4..=9, Some(0)),
    fours(4..=9, Some(2)),
    fours(4..=9, None),
];

/// These follow each run of fours to its end, with no deepening. The first pass
/// spares the second many fours that lead nowhere.
const LONG_RUNS: &[Stage] = &[
    fours(LONGEST_RUN..=LONGEST_RUN, Some(2)),
    fours(LONGEST_RUN..=LONGEST_RUN, None),
];

/// Longer wins, roughly from the cheapest to find.
pub(super) const LONGER_WINS: &[Stage] = &[
    fours(10..=15, Some(1)),
    fours_and_threes(4..=9, Some(0)),
    fours_and_threes(4..=7, Some(1)),
    fours_and_threes(10..=15, Some(0)),
    fours_and_threes(8..=11, Some(1)),
    fours_and_threes(5..=15, Some(2)),
];

/// A win that is proved, and the threats that it was proved with.
#[derive(Clone, Copy)]
pub(super) struct ForcedWin {
    pub(super) start: WinStart<Cell>,
    threats: Threats,
}

impl ForcedWin {
    /// The mover's win within `plies`, if any of the stages finds one with the nodes of its step.
    pub(super) fn find(
        prover: &mut Prover<'_>,
        lines: &mut OpenLines,
        plies: usize,
        budget: &mut Budget<'_>,
    ) -> Option<Self> {
        let steps = [
            (Step::ShortWins, SHORT_WINS),
            (Step::LongRuns, LONG_RUNS),
            (Step::LongerWins, LONGER_WINS),
        ];
        steps.into_iter().find_map(|(step, stages)| {
            budget.lend_for(step, |budget| {
                Self::find_by(stages, prover, lines, plies, budget)
            })
        })
    }

    /// The mover's win within `plies`, if one of `stages` finds it.
    pub(super) fn find_by(
        stages: &[Stage],
        prover: &mut Prover<'_>,
        lines: &mut OpenLines,
        plies: usize,
        budget: &mut Budget<'_>,
    ) -> Option<Self> {
        let attacker = lines.mover();
        for &Stage { ref moves, threats } in stages {
            let horizon = |moves: usize| plies.min(2 * moves - 1);
            let horizons = (horizon(*moves.start())..=horizon(*moves.end())).step_by(2);
            let node = &mut Attack::new(lines, threats);
            if let Some(start) = prover.find_win(node, attacker, horizons, budget).ok()? {
                return Some(Self { start, threats });
            }
        }
        None
    }

    /// The win with its line. `lines` is the position that it was found in.
    pub(super) fn with_line(
        self,
        prover: &mut Prover<'_>,
        lines: &mut OpenLines,
        budget: &mut Budget<'_>,
    ) -> Option<Win<CellSet>> {
        prover.win_with_line(&mut Attack::new(lines, self.threats), self.start, budget)
    }
}

/// A position in which the attacker must keep threatening.
struct Attack<'a> {
    lines: &'a mut OpenLines,
    attacker: Player,
    threats: Threats,
    /// The attacker's last threat.
    last: Option<Cell>,
}

impl<'a> Attack<'a> {
    fn new(lines: &'a mut OpenLines, threats: Threats) -> Self {
        Self {
            attacker: lines.mover(),
            lines,
            threats,
            last: None,
        }
    }

    fn allowed_threats(&self) -> CellSet {
        let mut cells = self.lines.fours(self.attacker);
        if self.threats.has_threes {
            cells |= self.lines.threes(self.attacker);
        }
        match (self.threats.jumps, self.last) {
            (Some(0), Some(last)) => cells & CellSet::in_line_with(last, self.lines.k()),
            _ => cells,
        }
    }

    /// What is left of `prospect` if the attacker, who is to move, may only threaten.
    #[inline]
    fn held_to_threats(&self, prospect: Prospect<Cell, CellSet>) -> Prospect<Cell, CellSet> {
        let Prospect::Open { moves, least_plies } = prospect else {
            return prospect;
        };
        let moves = moves & self.allowed_threats();
        if moves.is_empty() {
            Prospect::Hopeless
        } else {
            Prospect::Open { moves, least_plies }
        }
    }

    /// Counts the jump, if the attacker is about to make one by playing `cell`.
    fn note_attacking_move(&mut self, cell: Cell) {
        let Some(jumps) = &mut self.threats.jumps else {
            return;
        };
        // A forced block is no jump, and is no threat unless it makes a four.
        if self.lines.wins(!self.attacker).contains(cell) {
            if self.lines.fours(self.attacker).contains(cell) {
                self.last = Some(cell);
            }
            return;
        }
        if self
            .last
            .is_some_and(|last| !last.shares_a_line_with(cell, self.lines.k()))
        {
            // A fork is allowed even when no jump is left.
            *jumps = jumps.saturating_sub(1);
        }
        self.last = Some(cell);
    }
}

impl Node for Attack<'_> {
    type Move = Cell;
    type Moves = CellSet;

    fn rank(&self, cell: Cell) -> i32 {
        self.lines.rank(cell)
    }

    /// What the attacker may still play is part of the question.
    fn key(&self) -> u64 {
        let Threats { has_threes, jumps } = self.threats;
        let question = u64::from_le_bytes([
            self.mover() as u8,
            has_threes.into(),
            jumps.is_some().into(),
            jumps.unwrap_or(0),
            self.last.is_some().into(),
            self.last.map_or(0, |last| last.row() as u8),
            self.last.map_or(0, |last| last.col() as u8),
            0,
        ]);
        scramble(self.lines.hash() ^ question)
    }

    fn after<T>(&mut self, cell: Cell, visit: impl FnOnce(&mut Self) -> T) -> T {
        let before = (self.threats, self.last);
        if self.mover() == self.attacker {
            self.note_attacking_move(cell);
        }
        let undo = self.lines.add_mark(cell);
        let result = visit(self);
        self.lines.take_back(&undo);
        (self.threats, self.last) = before;
        result
    }
}

impl Provable for Attack<'_> {
    fn mover(&self) -> Player {
        self.lines.mover()
    }

    #[inline(never)]
    fn prospect(&self, attacker: Player) -> Prospect<Cell, CellSet> {
        let standing = self.lines.standing();
        match (standing, self.mover() == attacker) {
            (Standing::Open | Standing::MustDefend(_), true) => {
                self.held_to_threats(self.lines.prospect(standing, attacker))
            }
            // The defender has nothing to answer, so the attack is over.
            (Standing::Open, false) => Prospect::Hopeless,
            (Standing::MustDefend(_), false) if !self.threats.has_threes => Prospect::Hopeless,
            _ => self.lines.prospect(standing, attacker),
        }
    }
}
