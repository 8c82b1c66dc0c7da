//! A list of moves as a test case, and what it leads to.

use alloc::vec::Vec;

use crate::history::{History, Replay};
use crate::playable::Playable;

/// Moves from an empty board. Only the last one may be illegal.
#[derive(Clone, Debug)]
#[allow(unnameable_types, reason = "users name it only as `impl Strategy`")]
pub struct Plays<B: Playable> {
    pub(super) empty: B,
    pub(super) moves: Vec<B::Move>,
}

impl<B: Playable> Plays<B> {
    /// Gives each player their own moves in turn. Extra moves of the second player are dropped.
    pub(super) fn in_turns(empty: B, openers: &[B::Move], seconds: &[B::Move]) -> Self {
        let mut moves = Vec::new();
        for (n, &place) in openers.iter().enumerate() {
            moves.push(place);
            moves.extend(seconds.get(n));
        }
        Self { empty, moves }
    }

    /// The opener's moves, and the other player's.
    pub(super) fn by_player(&self) -> [Vec<B::Move>; 2] {
        [0, 1].map(|turn| self.moves.iter().copied().skip(turn).step_by(2).collect())
    }

    /// The board after all the moves, if they are legal.
    pub(super) fn board(&self) -> Option<B> {
        replay(self.empty, &self.moves)
    }

    /// The last move, and the board before it.
    pub(super) fn last_move(&self) -> Option<(B, B::Move)> {
        let (&last, earlier) = self.moves.split_last()?;
        Some((replay(self.empty, earlier)?, last))
    }

    /// The inside of a `Game`, if the moves are legal. The first of them only make the `marks`
    /// of its start position.
    pub(super) fn history<const N: usize>(&self, marks: usize) -> Option<History<B, N>>
    where
        B: Replay,
    {
        let (before, played) = self.moves.split_at(marks);
        let start = History::starting_from(replay(self.empty, before)?);
        played.iter().copied().try_fold(start, History::play).ok()
    }

    /// Drops the first move that the rules refuse, and all after it. Returns the board.
    pub(super) fn keep_legal_moves(&mut self) -> B {
        let mut board = self.empty;
        for n in 0..self.moves.len() {
            let Ok(next) = board.play(self.moves[n]) else {
                self.moves.truncate(n);
                break;
            };
            board = next;
        }
        board
    }
}

fn replay<B: Playable>(empty: B, moves: &[B::Move]) -> Option<B> {
    moves.iter().copied().try_fold(empty, B::play).ok()
}
