//! A small game with one planted fault, as a user might write it. It uses nothing from the library.

use super::model::{EMPTY, Position, other};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    None,
    PlaysOnAfterTheEnd,
    RefusalUsesUpTheTurn,
    MissesDoubleLines,
    MissesDraws,
    CallsANinthMoveWinADraw,
    MissesADiagonal,
    AcceptsAWrongTurn,
    AcceptsOpenerBehind,
    AcceptsOpenerFarAhead,
    AcceptsTwoWinners,
    AcceptsPlayAfterAWin,
}

pub struct FaultyGame {
    pub fault: Fault,
    pub at: Position,
    pub mover: char,
}

impl FaultyGame {
    /// The winner, or `=` for a draw.
    pub fn ending(&self) -> Option<char> {
        let is_full = self.at.count(EMPTY) == 0;
        let has_won = |&mark: &char| match (self.fault, &self.at.lines_of(mark)[..]) {
            (_, [])
            | (Fault::MissesDoubleLines, [_, _])
            | (Fault::MissesADiagonal, [[2, 4, 6]]) => false,
            (Fault::CallsANinthMoveWinADraw, _) => !is_full,
            _ => true,
        };
        let is_drawn = is_full && self.fault != Fault::MissesDraws;
        ['X', 'O']
            .into_iter()
            .find(has_won)
            .or(is_drawn.then_some('='))
    }

    pub fn try_move(&mut self, mark: char, cell: usize) -> bool {
        let is_accepted = (self.ending().is_none() || self.fault == Fault::PlaysOnAfterTheEnd)
            && (mark == self.mover || self.fault == Fault::AcceptsAWrongTurn)
            && self.at.cells[cell] == EMPTY;
        if is_accepted {
            self.at.cells[cell] = mark;
        }
        if is_accepted || (mark == self.mover && self.fault == Fault::RefusalUsesUpTheTurn) {
            self.mover = other(self.mover);
        }
        is_accepted
    }
}

/// Whether a game with `fault` would load `at`.
pub fn accepts(fault: Fault, at: Position) -> bool {
    let (opener, second) = (at.count(at.first), at.count(other(at.first)));
    let has_line = |mark| !at.lines_of(mark).is_empty();
    if opener < second {
        fault == Fault::AcceptsOpenerBehind
    } else if opener > second + 1 {
        fault == Fault::AcceptsOpenerFarAhead
    } else if has_line('X') && has_line('O') {
        fault == Fault::AcceptsTwoWinners
    } else {
        !has_line(at.next_mark()) || fault == Fault::AcceptsPlayAfterAWin
    }
}
