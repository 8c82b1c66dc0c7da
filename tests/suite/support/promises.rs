//! What each level promises, found by trying every move. Other tests check the rules that this uses.

use tictactoe_core::{Level, Outcome, Playable};

use super::analysis::assert_wins_or_blocks;
use super::games::until_enough;
use super::stack::on_a_small_stack;

/// Whether the move that led to a board keeps a promise.
type Test<B> = fn(B) -> bool;

fn boards_after<B: Playable>(board: B) -> impl Iterator<Item = B> {
    board
        .legal_moves()
        .into_iter()
        .map(move |place| board.play(place).unwrap())
}

/// Whether the mover can force a win within `plies`.
fn wins<B: Playable>(board: B, plies: u32) -> bool {
    plies > 0 && boards_after(board).any(|next| loses(next, plies - 1))
}

/// Whether the player who is next has lost, or must within `plies`.
fn loses<B: Playable>(board: B, plies: u32) -> bool {
    match board.outcome() {
        Some(outcome) => outcome != Outcome::Draw,
        None => plies > 0 && boards_after(board).all(|next| wins(next, plies - 1)),
    }
}

/// Checks `levels` on `board`. Tells which promises ruled a move out: taking a
/// win, stopping one, making a double threat and avoiding one.
pub fn check_promises<B: Playable>(board: B, levels: &[Level]) -> [bool; 4] {
    let promises: [(Level, Test<B>); 4] = [
        (Level::Easy, |next| loses(next, 0)),
        (Level::Medium, |next| !wins(next, 1)),
        (Level::Hard, |next| loses(next, 2)),
        (Level::Hard, |next| !wins(next, 3)),
    ];
    let chosen: Vec<_> = levels
        .iter()
        .map(|&level| (level, Vec::from_iter(board.candidates(level))))
        .collect();
    let mut allowed = Vec::from_iter(board.legal_moves());
    assert!(
        chosen
            .iter()
            .all(|(_, moves)| moves.is_empty() == allowed.is_empty())
    );
    for (_, moves) in chosen.iter().filter(|(level, _)| *level >= Level::Medium) {
        for &place in moves {
            assert_wins_or_blocks(board, place);
        }
    }
    promises.map(|(from, keeps)| {
        let (kept, broken): (Vec<_>, Vec<_>) = allowed
            .iter()
            .partition(|&&place| keeps(board.play(place).unwrap()));
        let matters = !kept.is_empty() && !broken.is_empty();
        if matters {
            allowed = kept;
        }
        for (level, moves) in chosen.iter().filter(|(level, _)| *level >= from) {
            assert!(
                moves.iter().all(|place| allowed.contains(place)),
                "{level} has {moves:?} on {board}"
            );
        }
        matters
    })
}

/// Checks the promises on batches of boards, until each of them has mattered at least `times`.
pub fn check_batches<B: Playable>(
    mut batch: impl FnMut(u64) -> Vec<B>,
    levels: &[Level],
    times: usize,
) {
    let mut counts = [0; 4];
    until_enough(20, |round| {
        for board in batch(round) {
            for (count, mattered) in counts.iter_mut().zip(check_promises(board, levels)) {
                *count += usize::from(mattered);
            }
        }
        counts.iter().all(|&count| count >= times)
    });
}

pub fn perfect_on_a_small_stack<B: Playable>(board: B) -> B::Moves {
    on_a_small_stack(move || board.candidates(Level::Perfect))
}
