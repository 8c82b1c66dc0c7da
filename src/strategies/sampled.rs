//! Making random games, and moves that the rules refuse.

use alloc::vec::Vec;
use core::mem::{self, Discriminant};

use super::dice::Dice;
use super::plays::Plays;
use crate::history::Replay;
use crate::outcome::Outcome;
use crate::place_set::PlaceSet;
use crate::playable::Playable;

/// A board that test cases can be made for.
pub(super) trait Sampled: Replay {
    /// The places to look for an illegal move in.
    fn places(self) -> Vec<Self::Move>;

    /// Moves from this empty board towards something that random play would not
    /// reach, or else none. They are only a plan: the rules still check each one.
    fn planned_moves(self, dice: &mut Dice<'_>) -> Vec<Self::Move>;

    /// Short won games with the same opener, which between them have every mark of this board.
    /// Only a game whose draws are long needs them.
    fn short_wins(self) -> Vec<Vec<Self::Move>> {
        Vec::new()
    }
}

/// The moves of the games to try in place of `board`, if it is drawn.
pub(super) fn in_place_of_a_draw<B: Sampled>(board: B) -> Vec<Vec<B::Move>> {
    if board.outcome() != Some(Outcome::Draw) {
        return Vec::new();
    }
    let mut games = board.short_wins();
    games.retain(|moves| moves.len() < board.move_count());
    games
}

/// A game to its end: any planned moves, and then random ones. In half of the games both
/// players put off winning, which leads to draws, late wins and several lines at once.
pub(super) fn finished<B: Sampled>(empty: B, dice: &mut Dice<'_>) -> Plays<B> {
    let mut plays = Plays {
        empty,
        moves: empty.planned_moves(dice),
    };
    let mut board = plays.keep_legal_moves();
    let puts_off_winning = dice.flip();
    while board.turn().is_some() {
        let (place, next) = random_move(board, puts_off_winning, dice);
        plays.moves.push(place);
        board = next;
    }
    plays
}

/// A legal move, and the board after it.
fn random_move<B: Playable>(board: B, puts_off_winning: bool, dice: &mut Dice<'_>) -> (B::Move, B) {
    let mut choices = board.legal_moves();
    loop {
        let count = choices.len();
        let place = choices.nth(dice.below(count)).expect("it has that many");
        let next = board.play(place).expect("the move is legal");
        let wins = matches!(next.outcome(), Some(Outcome::Win(_)));
        if !(wins && puts_off_winning) || count == 1 {
            return (place, next);
        }
        choices = choices.without(place);
    }
}

/// A move that `board` refuses, if it refuses any. Each reason is as likely as the others.
pub(super) fn illegal_move<B: Sampled>(board: B, dice: &mut Dice<'_>) -> Option<B::Move> {
    let mut reasons: Vec<Discriminant<B::Error>> = Vec::new();
    let mut refused = Vec::new();
    for place in board.places() {
        if let Err(error) = board.play(place) {
            let reason = mem::discriminant(&error);
            refused.push((place, reason));
            if !reasons.contains(&reason) {
                reasons.push(reason);
            }
        }
    }
    if reasons.is_empty() {
        return None;
    }
    let chosen = dice.pick(&reasons);
    refused.retain(|&(_, reason)| reason == chosen);
    Some(dice.pick(&refused).0)
}
