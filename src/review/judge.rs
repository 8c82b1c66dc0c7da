//! From the positions before and after a move to its review.

use super::judgement::{Judgement, Review};
use super::mistake::Mistake;
use super::prospects::Ending;
use super::study::Study;
use super::way_out::way_out;
use crate::place_set::PlaceSet;
use crate::playable::Playable;

/// Where only one of the two positions is proved, the other gets this many times the nodes.
/// More finds hardly more here, and slows a game in which both sides keep overlooking a threat.
const CLOSER_LOOK_BEFORE: u32 = 3;

/// After the move it gets more, since here a missing proof can blame a sound move.
const CLOSER_LOOK_AFTER: u32 = 8;

pub(crate) fn review<P: Playable>(
    position: P,
    played: P::Move,
    nodes: u32,
) -> Result<Review<P::Move>, P::Error> {
    let next = position.play(played)?;
    let player = position.turn().expect("a move was legal");
    let mut before = Study::new(position, player, nodes);
    let mut after = Study::new(next, player, nodes);
    Ok(judge(&mut before, played, &mut after, nodes))
}

/// Reviews the move between two positions, and adds what it proves to their studies.
pub(super) fn judge<P: Playable>(
    before: &mut Study<P>,
    played: P::Move,
    after: &mut Study<P>,
    nodes: u32,
) -> Review<P::Move> {
    share_proofs(before, played, after);
    match (before.prospects.is_settled(), after.prospects.is_settled()) {
        (false, true) => look_closer_before(before, played, after, nodes),
        (true, false) => look_closer_after(before, after, nodes),
        _ => {}
    }
    Review {
        player: before.player,
        played,
        judgement: judgement(before, after),
        before: before.prospects,
        after: after.prospects,
    }
}

/// A position is worth as much as its best move, so each bounds the other.
fn share_proofs<P: Playable>(before: &mut Study<P>, played: P::Move, after: &mut Study<P>) {
    before.prospects.raise_to(after.prospects.at_least);
    after.prospects.lower_to(before.prospects.at_most);
    if before.advice.proven.is_some() && before.advice.best_moves.contains(played) {
        after.prospects = before.prospects;
    }
}

/// The outcome after the move is proved. Was it the same before?
fn look_closer_before<P: Playable>(
    before: &mut Study<P>,
    played: P::Move,
    after: &Study<P>,
    nodes: u32,
) {
    before.look_closer(nodes.saturating_mul(CLOSER_LOOK_BEFORE));
    if after.prospects.is_lost() && !before.prospects.is_settled() {
        let others = before.position.legal_moves().without(played);
        match way_out(before, others, nodes) {
            Some(trial) => {
                before.advice.first_choice = Some(trial.place);
                before.prospects.raise_to(trial.prospects.at_least);
            }
            None => before.prospects.lower_to(Ending::Loss),
        }
    }
}

/// The outcome before the move is proved. Is it still the same?
fn look_closer_after<P: Playable>(before: &Study<P>, after: &mut Study<P>, nodes: u32) {
    after.look_closer(nodes.saturating_mul(CLOSER_LOOK_AFTER));
    if before.prospects.is_won() && !after.prospects.is_settled() {
        match way_out(after, after.position.legal_moves(), nodes) {
            Some(reply) => {
                let prospects = reply.prospects.for_the_opponent();
                after.prospects.lower_to(prospects.at_most);
            }
            None => after.prospects.raise_to(Ending::Win),
        }
    }
}

/// Tries each kind of mistake in turn: whether it applies, and which moves avoid it.
fn judgement<P: Playable>(before: &Study<P>, after: &Study<P>) -> Judgement<P::Move> {
    let (position, player) = (before.position, before.player);
    if after.position.turn().is_none() && after.prospects.is_won() {
        return Judgement::WinsTheGame;
    }
    let wins = position.winning_moves(player);
    let (mistake, better_moves) = if !wins.is_empty() {
        (Mistake::MissesWin, wins)
    } else if can_win_at_once(after.position) {
        (Mistake::AllowsWin, moves_that_allow_no_win(position))
    } else if after.prospects.is_lost() && !before.prospects.is_lost() {
        (blame_for_the_loss(before, after), position.legal_moves())
    } else if before.prospects.is_won() && !after.prospects.is_won() {
        (Mistake::MissesForcedWin, position.legal_moves())
    } else {
        return Judgement::NoMistake;
    };
    match (mistake, before.advice.best_of(better_moves)) {
        // The other moves were searched less, so none is known to be better.
        (Mistake::LostByNow, _) => Judgement::Mistake {
            mistake,
            better: None,
        },
        (_, better @ Some(_)) => Judgement::Mistake { mistake, better },
        // Every move lets the opponent win at once.
        (_, None) => Judgement::NoMistake,
    }
}

/// The opponent has a proved win after the move, and none before it.
///
/// The better move had to survive only a first look. So unless the position is proved to
/// have been safe, the move played is blamed only if a first look refutes it.
fn blame_for_the_loss<P: Playable>(before: &Study<P>, after: &Study<P>) -> Mistake {
    let was_safe = before.prospects.at_least >= Ending::Draw;
    if was_safe || after.is_proved_at_first_look {
        Mistake::AllowsForcedWin
    } else {
        Mistake::LostByNow
    }
}

fn can_win_at_once<P: Playable>(position: P) -> bool {
    let mover = position.turn();
    mover.is_some_and(|mover| !position.winning_moves(mover).is_empty())
}

fn moves_that_allow_no_win<P: Playable>(position: P) -> P::Moves {
    let allows_no_win = |&place: &P::Move| !position.play(place).is_ok_and(can_win_at_once);
    let moves = position.legal_moves().into_iter();
    moves.filter(allows_no_win).collect()
}

#[cfg(test)]
mod tests;
