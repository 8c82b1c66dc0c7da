//! Proving wins in which every move of the attacker's is a four or a three.
//! `near_wins` explains those names.
//!
//! Gomoku players call these victories by continuous fours (VCF) or threats (VCT).
//! A threat leaves the defender few replies that do not lose at once, and all of those
//! are tried. So the search can go deep, and a win that it finds is certain.

use core::ops::RangeInclusive;

use super::open_lines::OpenLines;
use crate::mnk::geometry::{Cell, CellSet};
use crate::search::{Budget, Memory, OutOfNodes, Standing, scramble, take_best};

/// This takes 32 KB of stack.
const MEMORY_WORDS: usize = 4096;

/// More jumps than any win has moves.
const ANY: u8 = u8::MAX;

/// What the attacker may do.
#[derive(Clone, Copy)]
struct Limits {
    /// How many moves, the winning one included.
    moves: u8,
    /// How many of them may jump away from the lines through the move before. Most
    /// wins need few jumps, and without them unrelated threats are not tried in every order.
    jumps: u8,
    may_play_threes: bool,
}

/// Searches for wins of each of these lengths in turn, with the same other limits.
pub(super) struct Stage {
    moves: RangeInclusive<u8>,
    jumps: u8,
    may_play_threes: bool,
}

impl Stage {
    const fn fours(moves: RangeInclusive<u8>, jumps: u8) -> Self {
        Self {
            moves,
            jumps,
            may_play_threes: false,
        }
    }

    const fn fours_and_threes(moves: RangeInclusive<u8>, jumps: u8) -> Self {
        Self {
            moves,
            jumps,
            may_play_threes: true,
        }
    }
}

/// Every win in up to three moves, and then every run of up to eight fours.
pub(super) const SHORT_WINS_AND_FOURS: &[Stage] = &[
    Stage::fours_and_threes(2..=3, ANY),
    Stage::fours(4..=9, 0),
    Stage::fours(4..=9, 2),
    Stage::fours(4..=9, ANY),
];

/// Longer wins, roughly from the cheapest to find. The limit of 15 moves bounds the stack.
pub(super) const LONGER_WINS: &[Stage] = &[
    Stage::fours(10..=15, 1),
    Stage::fours_and_threes(4..=9, 0),
    Stage::fours_and_threes(4..=7, 1),
    Stage::fours_and_threes(10..=15, 0),
    Stage::fours_and_threes(8..=11, 1),
    Stage::fours_and_threes(5..=15, 2),
];

/// The first move of a forced win for the mover, if the `stages` find one within the budget.
#[inline(never)]
pub(super) fn forced_win(
    lines: &mut OpenLines,
    stages: &[Stage],
    budget: &mut Budget,
) -> Option<Cell> {
    let mut words = [0; MEMORY_WORDS];
    for stage in stages {
        for moves in stage.moves.clone() {
            let limits = Limits {
                moves,
                jumps: stage.jumps,
                may_play_threes: stage.may_play_threes,
            };
            let mut search = ThreatSearch {
                budget,
                memory: Memory::new(&mut words),
                ran_out_of_moves: false,
            };
            if let Some(cell) = search.winning_move(lines, limits, None).ok()? {
                return Some(cell);
            }
            if !search.ran_out_of_moves {
                break;
            }
        }
    }
    None
}

struct ThreatSearch<'a> {
    budget: &'a mut Budget,
    memory: Memory<'a>,
    /// Whether the limit on moves has cut a line of play short. If not, a higher one cannot help.
    ran_out_of_moves: bool,
}

impl ThreatSearch<'_> {
    /// A move that wins for the attacker, who is to move. `last` is their last threat.
    fn winning_move(
        &mut self,
        lines: &mut OpenLines,
        limits: Limits,
        last: Option<Cell>,
    ) -> Result<Option<Cell>, OutOfNodes> {
        self.budget.spend_one()?;
        let attacker = lines.mover();
        if let Some(cell) = lines.wins(attacker).nth(0) {
            return Ok(Some(cell));
        }
        let after_a_move = Limits {
            moves: limits.moves - 1,
            ..limits
        };
        let blocks = lines.wins(!attacker);
        if let Some(block) = blocks.nth(0) {
            // The attack goes on only if it still holds a threat after the block.
            let last = if lines.fours(attacker).contains(block) {
                Some(block)
            } else {
                last
            };
            let wins = lines.with_mark(block, |next| {
                self.every_defence_loses(next, after_a_move, last)
            })?;
            return Ok(wins.then_some(block));
        }
        if let Some(fork) = lines.forks(attacker).nth(0) {
            return Ok(Some(fork));
        }

        let mut untried = lines.fours(attacker);
        if limits.may_play_threes {
            untried |= lines.threes(attacker);
        }
        let without_a_jump = last.map_or(untried, |last| CellSet::in_line_with(last, lines.k()));
        if limits.jumps == 0 {
            untried &= without_a_jump;
        }
        // With no fork, a win takes at least a threat, a fork and the winning move.
        if limits.moves < 3 {
            self.ran_out_of_moves |= !untried.is_empty();
            return Ok(None);
        }
        while let Some(cell) = take_best(lines, &mut untried) {
            let jumps = limits.jumps - u8::from(!without_a_jump.contains(cell));
            let limits = Limits {
                jumps,
                ..after_a_move
            };
            let wins = lines.with_mark(cell, |next| {
                self.every_defence_loses(next, limits, Some(cell))
            })?;
            if wins {
                return Ok(Some(cell));
            }
        }
        Ok(None)
    }

    /// Whether the defender, who is to move, faces a threat and loses whatever they do.
    fn every_defence_loses(
        &mut self,
        lines: &mut OpenLines,
        limits: Limits,
        last: Option<Cell>,
    ) -> Result<bool, OutOfNodes> {
        self.budget.spend_one()?;
        let mut untried = match lines.standing() {
            Standing::MustBlock(blocks) if blocks.len() > 1 => return Ok(true),
            Standing::MustBlock(block) => block,
            Standing::MustDefend(defences) if limits.may_play_threes => defences,
            _ => return Ok(false),
        };
        if limits.moves < 2 {
            self.ran_out_of_moves = true;
            return Ok(false);
        }
        let (key, attacker) = (key_of(lines, limits, last), !lines.mover());
        if let Some(loses) = self.memory.get(key, attacker) {
            return Ok(loses);
        }
        let mut loses = true;
        while let Some(cell) = take_best(lines, &mut untried) {
            let answer = lines.with_mark(cell, |next| self.winning_move(next, limits, last))?;
            if answer.is_none() {
                loses = false;
                break;
            }
        }
        self.memory.insert(key, attacker, loses);
        Ok(loses)
    }
}

/// The last threat and the jumps left are part of the question, as long as jumps can run out.
fn key_of(lines: &OpenLines, limits: Limits, last: Option<Cell>) -> u64 {
    match last {
        Some(last) if limits.jumps < limits.moves => {
            scramble(lines.hash() ^ (256 * last.index() as u64 + u64::from(limits.jumps)))
        }
        _ => lines.hash(),
    }
}
