//! Walks through any of the three games.

use fastrand::Rng;
use tictactoe_core::{Level, Playable, Player};

/// How many sequences of moves there are of each length, from 1 to `depth`.
pub fn perft<B: Playable>(board: B, depth: usize) -> Vec<u64> {
    fn visit<B: Playable>(board: B, counts: &mut [u64]) {
        let (count, deeper) = counts.split_first_mut().unwrap();
        *count += board.legal_moves().into_iter().len() as u64;
        if !deeper.is_empty() {
            for place in board.legal_moves() {
                visit(board.play(place).unwrap(), deeper);
            }
        }
    }
    let mut counts = vec![0; depth];
    visit(board, &mut counts);
    counts
}

/// The boards of one random game, from `board` to the end.
pub fn random_game<B: Playable>(board: B, rng: &mut Rng) -> Vec<B> {
    game_at(Level::Random, board, rng)
}

/// The boards of one game in which `level` picks every move.
pub fn game_at<B: Playable>(level: Level, board: B, rng: &mut Rng) -> Vec<B> {
    let next = |board: &B| Some(board.play(rng.choice(board.candidates(level))?).unwrap());
    std::iter::successors(Some(board), next).collect()
}

/// The end of one game from `position`, between X's level and O's.
pub fn play_out<P: Playable>(mut position: P, [x, o]: [Level; 2], rng: &mut Rng) -> P {
    while let Some(mover) = position.turn() {
        let level = if mover == Player::X { x } else { o };
        let place = rng.choice(position.candidates(level)).unwrap();
        position = position.play(place).unwrap();
    }
    position
}

/// Runs `round` until it says that it has met enough cases, so that no seed meets too few.
#[track_caller]
pub fn until_enough(most_rounds: u64, round: impl FnMut(u64) -> bool) {
    assert!(
        (0..most_rounds).any(round),
        "too few cases in {most_rounds} rounds"
    );
}
