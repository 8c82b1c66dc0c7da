//! Turning what the searches found into an `Analysis`.

use super::budget::Budget;
use super::levels::{
    HARD_NODES, forks, wins_at_once, without_losses_in_one, without_losses_to_a_fork,
};
use super::mirror_images::Mirrors;
use super::node::Searchable;
use super::root::best_moves;
use super::window::is_decisive;
use crate::analysis::Analysis;
use crate::outcome::Outcome;
use crate::playable::Playable;

/// The highest score of a guess.
const BEST_GUESS: i64 = 99;

/// The analysis of a game that is over, or that the mover wins at once.
pub(crate) fn without_search<B: Playable>(board: B) -> Option<Analysis<B::Moves>> {
    let Some(mover) = board.turn() else {
        return Some(Analysis::proof(board.outcome()?, B::Moves::default()));
    };
    let wins = wins_at_once(board, mover)?;
    Some(Analysis::proof(Outcome::Win(mover), wins))
}

/// Picks the best of `moves`, all of which keep the `proven` outcome if there is one.
pub(crate) fn conclude<B: Playable, N: Searchable<Move = B::Move, Moves = B::Moves>>(
    board: B,
    node: &mut N,
    proven: Option<Outcome>,
    moves: B::Moves,
    budget: &mut Budget,
) -> Analysis<B::Moves> {
    let mover = board.turn().expect("the game goes on");
    // A fork is its own proof, and needs no budget.
    if let Some(forks) = forks(node, board.legal_moves()) {
        return Analysis::proof(Outcome::Win(mover), forks);
    }
    let mirrors = Mirrors::of(board);
    if proven == Some(Outcome::Win(mover)) {
        return Analysis::proof(Outcome::Win(mover), mirrors.added_to(moves));
    }
    let moves = without_losses_in_one(node, moves);
    let moves = mirrors.left_out_of(without_losses_to_a_fork(node, moves));
    // After a proof, a short search is enough to find a move that asks questions.
    let nodes = if proven.is_some() {
        HARD_NODES
    } else {
        budget.0
    };
    let choice = budget.lend(nodes, |budget| best_moves(node, moves, 0, budget));
    let best = mirrors.added_to(choice.moves);
    match proven {
        Some(outcome) => Analysis::proof(outcome, best),
        None => Analysis::guess(as_a_guess::<N>(choice.score), mover, best),
    }
}

/// Squeezes a score into -99 to 99.
fn as_a_guess<N: Searchable>(score: i32) -> i8 {
    let guess = if is_decisive(score) {
        BEST_GUESS * i64::from(score.signum())
    } else {
        BEST_GUESS * i64::from(score) / i64::from(score.abs() + N::CLEAR_LEAD)
    };
    guess as i8
}
