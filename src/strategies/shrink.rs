//! Shrinking a game by taking moves out of it.
//!
//! proptest's own shrinking of a list makes one pass and knows nothing of turns,
//! so it would stop at games that can still be made shorter.

extern crate alloc;

use alloc::vec::Vec;
use core::cmp::Reverse;

use proptest::strategy::ValueTree;

use crate::classic::geometry::{Square, SquareSet};
use crate::classic::rules::Game;
use crate::player::Player;

/// Tries the games just simpler than the last one that failed, until none of them fails.
pub(super) struct ShrinkingGame {
    failing: Game,
    on_trial: Option<Game>,
    /// The simplest comes last. `None` until they are first needed.
    untried: Option<Vec<Game>>,
    fits: fn(Game) -> bool,
}

impl ShrinkingGame {
    pub(super) fn new(game: Game, fits: fn(Game) -> bool) -> Self {
        Self {
            failing: game,
            on_trial: None,
            untried: None,
            fits,
        }
    }

    fn try_next(&mut self) {
        let untried = self
            .untried
            .get_or_insert_with(|| simpler_games(self.failing, self.fits));
        self.on_trial = untried.pop();
    }
}

impl ValueTree for ShrinkingGame {
    type Value = Game;

    fn current(&self) -> Game {
        self.on_trial.unwrap_or(self.failing)
    }

    /// Called when the current game failed the test.
    fn simplify(&mut self) -> bool {
        if let Some(game) = self.on_trial {
            *self = Self::new(game, self.fits);
        }
        self.try_next();
        self.on_trial.is_some()
    }

    /// Called when the current game passed. After the last trial it returns to the failing one.
    fn complicate(&mut self) -> bool {
        let was_on_trial = self.on_trial.is_some();
        if was_on_trial {
            self.try_next();
        }
        was_on_trial
    }
}

/// Fewer moves are simpler, and then X opening.
fn complexity(game: Game) -> (usize, Player) {
    (game.moves().len(), game.board().first_player())
}

/// The simpler games that fit among those with up to two moves left out, the simplest last.
fn simpler_games(game: Game, fits: fn(Game) -> bool) -> Vec<Game> {
    let mut games = Vec::new();
    let count = game.moves().len();
    // The place `count` is past the end, and leaves nothing out.
    for left_out in (0..=count).flat_map(|i| (i..=count).map(move |j| [i, j])) {
        let kept = game
            .moves()
            .enumerate()
            .filter(|(place, _)| !left_out.contains(place));
        let kept: Vec<Square> = kept.map(|(_, square)| square).collect();
        for start in [Player::X, Player::O].map(Game::starting_with) {
            let replays = [
                kept.iter().copied().try_fold(start, Game::play),
                // A draw has no shorter finished game inside it unless its moves are reordered.
                SquareSet::from_iter(kept.iter().copied())
                    .into_iter()
                    .try_fold(start, Game::play),
            ];
            games.extend(replays.into_iter().flatten());
            games.extend(with_same_owners(start, &kept, game));
        }
    }
    games.retain(|&other| complexity(other) < complexity(game) && fits(other));
    games.sort_by_cached_key(|&other| Reverse((complexity(other), Vec::from_iter(other.moves()))));
    games.dedup();
    games
}

/// Plays `squares` from `start`, reordered so that each goes to its owner in `original`.
fn with_same_owners(start: Game, squares: &[Square], original: Game) -> Option<Game> {
    squares.iter().try_fold(start, |game, _| {
        let board = game.board();
        let playable = original.board().marks(board.turn()?) & board.legal_moves();
        game.play(*squares.iter().find(|&&square| playable.contains(square))?)
            .ok()
    })
}
