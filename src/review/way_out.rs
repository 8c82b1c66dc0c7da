//! Trying the moves of a position one by one, where its own analysis has no proof.

use super::prospects::Prospects;
use super::study::Study;
use crate::playable::Playable;

/// A move is tried with a sixteenth of the nodes, then a quarter, and only then all. An
/// analysis spends its spare nodes on a quicker win, so a small budget refutes a move soonest.
const GLANCE: u32 = 16;
const SECOND_GLANCE: u32 = 4;

/// A move, and what was made of the position after it.
pub(super) struct Trial<Move> {
    pub(super) place: Move,
    /// Those of the player who made it.
    pub(super) prospects: Prospects,
    /// From the first glance, so that all moves are compared on the same budget.
    score: i8,
}

/// The best of the `untried` moves that `nodes` do not refute. `None` proves that they all lose.
pub(super) fn way_out<P: Playable>(
    study: &Study<P>,
    mut untried: P::Moves,
    nodes: u32,
) -> Option<Trial<P::Move>> {
    let first_choice: P::Moves = study.advice.first_choice.into_iter().collect();
    for moves in [first_choice, study.advice.best_moves, untried] {
        if let Some(trial) = best_unrefuted(&study.position, moves & untried, nodes) {
            return Some(trial);
        }
        untried = untried - moves;
    }
    None
}

/// Of the `moves` that `nodes` do not refute, the one that looks best at a glance.
fn best_unrefuted<P: Playable>(
    position: &P,
    moves: P::Moves,
    nodes: u32,
) -> Option<Trial<P::Move>> {
    let mut best: Option<Trial<P::Move>> = None;
    for place in moves {
        let mut trial = try_move(position, place, nodes / GLANCE);
        if best.as_ref().is_some_and(|best| trial.score <= best.score) {
            continue;
        }
        for budget in [nodes / SECOND_GLANCE, nodes] {
            if !trial.prospects.is_settled() {
                trial.prospects = try_move(position, place, budget).prospects;
            }
        }
        if !trial.prospects.is_lost() {
            best = Some(trial);
        }
    }
    best
}

fn try_move<P: Playable>(position: &P, place: P::Move, nodes: u32) -> Trial<P::Move> {
    let next = position.play(place).expect("the move is legal");
    let mover = position.turn().expect("a move was legal");
    let analysis = next.analyze(nodes);
    Trial {
        place,
        prospects: Prospects::of(mover, analysis.proven()),
        score: analysis.score_for(mover),
    }
}
