//! Each level first keeps its promises, exactly, and then picks among the moves left.

use super::last_block::blocks;
use super::mirror_images::Mirrors;
use super::node::{Searchable, Standing};
use crate::level::Level;
use crate::place_set::PlaceSet;
use crate::playable::Playable;

/// `Hard`'s budget. `Perfect`'s depends on what a node costs in each game.
pub(crate) const HARD_NODES: u64 = 1000;

/// The moves of `level` if they need no search: any legal move, or a win at once.
pub(crate) fn obvious_moves<B: Playable>(board: B, level: Level) -> Option<B::Moves> {
    let Some(mover) = board.turn().filter(|_| level != Level::Random) else {
        return Some(board.legal_moves());
    };
    Some(board.winning_moves(mover)).filter(|wins| !wins.is_empty())
}

/// The moves among `allowed` that `level` chooses from, if it has no [`obvious_moves`].
///
/// If `Hard` or `Perfect` has a choice left, it calls `search` with those moves.
pub(crate) fn candidates<B: Playable, N: Searchable<Move = B::Move, Moves = B::Moves>>(
    board: B,
    node: &mut N,
    allowed: B::Moves,
    level: Level,
    search: impl FnOnce(&mut N, B::Moves) -> B::Moves,
) -> B::Moves {
    if level == Level::Easy {
        // Hindering draws it towards the action, but counts too little to make it block.
        return highest::<N>(allowed, |place| {
            let gain = node.gain(place);
            gain + node.hindrance(place).min(2 * gain).max(0)
        });
    }
    let moves = without_losses_in_one(board, node, allowed);
    if level == Level::Medium {
        return highest::<N>(moves, |place| node.rank(place));
    }
    if let Some(forks) = forks(node, moves) {
        return forks;
    }
    let mirrors = Mirrors::of(board);
    let moves = mirrors.one_of_each(without_losses_to_a_fork(node, moves));
    let has_a_choice = moves.len() > 1;
    mirrors.added_to(if has_a_choice {
        search(node, moves)
    } else {
        moves
    })
}

/// The `moves` after which the opponent cannot win at once. If there are none, it
/// gives those that block one of the threats, or people would take it for a bug.
pub(super) fn without_losses_in_one<
    B: Playable,
    N: Searchable<Move = B::Move, Moves = B::Moves>,
>(
    board: B,
    node: &mut N,
    moves: B::Moves,
) -> B::Moves {
    if let Standing::MustBlock(blocks) = node.standing() {
        return blocks;
    }
    those::<N>(moves, |place| !node.after(place, can_win))
        .or_else(|| blocks(board))
        .unwrap_or(moves)
}

/// The `moves` after which every reply loses at once, if there are any.
pub(super) fn forks<N: Searchable>(node: &mut N, moves: N::Moves) -> Option<N::Moves> {
    those::<N>(moves, |place| node.after(place, loses_next))
}

/// The `moves` after which the opponent has no fork, or all of them if there are none.
pub(super) fn without_losses_to_a_fork<N: Searchable>(node: &mut N, moves: N::Moves) -> N::Moves {
    those::<N>(moves, |place| !node.after(place, can_win_or_fork)).unwrap_or(moves)
}

/// The moves that pass `test`, if any do.
fn those<N: Searchable>(
    moves: N::Moves,
    mut test: impl FnMut(N::Move) -> bool,
) -> Option<N::Moves> {
    let passing: N::Moves = moves.into_iter().filter(|&place| test(place)).collect();
    (!passing.is_empty()).then_some(passing)
}

fn highest<N: Searchable>(moves: N::Moves, rank: impl Fn(N::Move) -> i32) -> N::Moves {
    let (mut best, mut best_rank) = (N::Moves::default(), i32::MIN);
    for place in moves {
        match rank(place) {
            higher if higher > best_rank => (best, best_rank) = (place.into(), higher),
            equal if equal == best_rank => best = best.with(place),
            _ => {}
        }
    }
    best
}

fn can_win<N: Searchable>(node: &mut N) -> bool {
    matches!(node.standing(), Standing::CanWin)
}

/// Whether every move lets the opponent win at once.
fn loses_next<N: Searchable>(node: &mut N) -> bool {
    let moves = match node.standing() {
        Standing::MustBlock(blocks) => blocks,
        Standing::Open => node.sensible_moves(),
        Standing::CanWin | Standing::CanFork | Standing::MustDefend(_) | Standing::Drawn => {
            return false;
        }
    };
    moves.into_iter().all(|place| node.after(place, can_win))
}

fn can_win_or_fork<N: Searchable>(node: &mut N) -> bool {
    let moves = match node.standing() {
        Standing::CanWin | Standing::CanFork => return true,
        Standing::Drawn => return false,
        Standing::MustBlock(blocks) => blocks,
        Standing::Open | Standing::MustDefend(_) => node.forcing_moves(),
    };
    moves.into_iter().any(|place| node.after(place, loses_next))
}
