//! A 3×3 game with refused moves mixed in.

use alloc::vec::Vec;

use super::cases::{Case, Dice};
use super::plays;
use super::shrink::{runs, without};
use crate::classic::geometry::{Square, SquareSet};
use crate::classic::rules::Board;
use crate::player::Player;

#[derive(Clone, Debug)]
pub(super) struct Attempts(pub(super) Vec<(Player, Square)>);

pub(super) fn generate(first: Player, dice: &mut Dice<'_>) -> Attempts {
    let mut board = Board::starting_with(first);
    let mut attempts = Vec::new();
    for square in plays::finished(board, dice).moves {
        if dice.below(4) == 0 {
            attempts.push(refused_attempt(board, dice));
        }
        attempts.push((board.mover(), square));
        board = board.play(square).expect("the move is legal");
    }
    for _ in 0..dice.below(3) {
        attempts.push(refused_attempt(board, dice));
    }
    Attempts(attempts)
}

/// Mostly one with a single fault, since a second fault would hide a missing check for the first.
fn refused_attempt(board: Board, dice: &mut Dice<'_>) -> (Player, Square) {
    let taken = board.mover_marks() | board.waiter_marks();
    let free_player = if board.turn().is_none() {
        dice.pick(&Player::ALL)
    } else {
        !board.mover()
    };
    let (player, squares) = match dice.below(8) {
        0 => (!board.mover(), SquareSet::FULL),
        1..4 if !taken.is_empty() => (board.mover(), taken),
        _ if taken.len() == 9 => (free_player, taken),
        _ => (free_player, !taken),
    };
    (player, dice.pick(&Vec::from_iter(squares)))
}

impl Case for Attempts {
    type Setting = Player;

    fn simpler(&self) -> Vec<Self> {
        let mut cases = Vec::from_iter(
            runs(self.0.len())
                .into_iter()
                .map(|run| Self(without(&self.0, run))),
        );
        // Without one move, the later ones fall to the other player.
        for (place, _) in self.0.iter().enumerate() {
            let mut attempts = without(&self.0, place..place + 1);
            for (player, _) in &mut attempts[place..] {
                *player = player.other();
            }
            cases.push(Self(attempts));
        }
        cases
    }
}
