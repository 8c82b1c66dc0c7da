//! Each level first keeps its promises, exactly, and then picks among the moves left.

use super::alpha_beta::best_moves;
use super::position::{Position, Standing};
use crate::level::Level;
use crate::outcome::Outcome;
use crate::playable::Playable;

/// `Hard`'s budget. `Perfect`'s depends on what a node costs in each game.
pub(crate) const HARD_NODES: u32 = 1000;

/// The moves among `allowed` that `level` chooses from, if it may search `nodes` positions.
pub(crate) fn candidates<B, P>(
    board: B,
    position: &mut P,
    allowed: P::Moves,
    level: Level,
    nodes: u32,
) -> P::Moves
where
    B: Playable,
    P: Position<Move = B::Move>,
{
    let is_win = |next: B| matches!(next.outcome(), Some(Outcome::Win(_)));
    if level == Level::Random || board.turn().is_none() {
        return allowed;
    }
    if let Some(wins) = those::<P>(allowed, |place| board.play(place).is_ok_and(is_win)) {
        return wins;
    }
    if level == Level::Easy {
        // Defence draws it towards the action, but counts too little to make it block.
        return highest::<P>(allowed, |place| {
            let attack = position.attack(place);
            attack + position.defence(place).min(2 * attack).max(0)
        });
    }
    // Even when it is lost it blocks, since people take anything else for a bug.
    let mut moves = allowed;
    if position.standing() == Standing::MustBlock {
        moves = position.moves();
    }
    moves = those::<P>(moves, |place| !position.after(place, can_win)).unwrap_or(moves);
    if level == Level::Medium {
        return highest::<P>(moves, |place| {
            position.attack(place) + position.defence(place)
        });
    }
    if let Some(forks) = those::<P>(moves, |place| position.after(place, loses_next)) {
        return forks;
    }
    moves = those::<P>(moves, |place| !position.after(place, wins_in_three)).unwrap_or(moves);
    best_moves(position, moves, nodes)
}

/// The moves that pass `test`, if any do.
fn those<P: Position>(moves: P::Moves, mut test: impl FnMut(P::Move) -> bool) -> Option<P::Moves> {
    let passing: P::Moves = moves.into_iter().filter(|&place| test(place)).collect();
    (passing.into_iter().len() > 0).then_some(passing)
}

fn highest<P: Position>(moves: P::Moves, rank: impl Fn(P::Move) -> i32) -> P::Moves {
    let best = moves.into_iter().map(&rank).max();
    moves
        .into_iter()
        .filter(|&place| Some(rank(place)) == best)
        .collect()
}

fn can_win<P: Position>(position: &mut P) -> bool {
    position.standing() == Standing::CanWin
}

/// Whether every move lets the opponent win at once.
fn loses_next<P: Position>(position: &mut P) -> bool {
    matches!(position.standing(), Standing::Open | Standing::MustBlock)
        && position
            .moves()
            .into_iter()
            .all(|place| position.after(place, can_win))
}

fn wins_in_three<P: Position>(position: &mut P) -> bool {
    can_win(position)
        || position
            .forcing_moves()
            .into_iter()
            .any(|place| position.after(place, loses_next))
}
