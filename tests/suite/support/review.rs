//! What a review should say, by a plain minimax.

use std::fmt::{Debug, Display};

use tictactoe_core::{Mistake, Review};

use super::classic::player;
use super::distances::{Distances, Model};
use super::mnk_model::Place;

/// The review of one move, from a full knowledge of the game.
pub struct Truth {
    mover: char,
    played: Place,
    pub mistake: Option<Mistake>,
    pub keeps_outcome: bool,
    /// The moves that avoid the mistake and keep the outcome.
    better: Vec<Place>,
}

fn wins_at_once<M: Model>(at: &M, place: Place) -> bool {
    at.after(place).winner().is_some()
}

fn allows_a_win<M: Model>(at: &M, place: Place) -> bool {
    let next = at.after(place);
    let mut replies = next.moves().into_iter();
    replies.any(|reply| wins_at_once(&next, reply))
}

impl Truth {
    pub fn of<M: Model>(at: &M, played: Place, distances: &Distances<M>) -> Self {
        let winner = |at: &M| distances.of(at).map(|(winner, _)| winner);
        // No move can improve on perfect play, so any change is for the worse.
        let keeps_outcome = |place| winner(&at.after(place)) == winner(at);
        let (mut wins, mut blocks, mut sound) = (at.moves(), at.moves(), at.moves());
        wins.retain(|&place| wins_at_once(at, place));
        blocks.retain(|&place| !allows_a_win(at, place));
        sound.retain(|&place| keeps_outcome(place));

        let (mistake, mut better) = if wins.contains(&played) {
            (None, vec![])
        } else if !wins.is_empty() {
            (Some(Mistake::MissesWin), wins)
        } else if !blocks.is_empty() && !blocks.contains(&played) {
            (Some(Mistake::AllowsWin), blocks)
        } else if sound.contains(&played) {
            (None, vec![])
        } else if winner(&at.after(played)).is_some() {
            (Some(Mistake::AllowsForcedWin), at.moves())
        } else {
            (Some(Mistake::MissesForcedWin), at.moves())
        };
        better.retain(|place| sound.contains(place));
        Self {
            mover: at.mover(),
            played,
            mistake,
            keeps_outcome: sound.contains(&played),
            better,
        }
    }

    /// Checks that `review` says all of it.
    pub fn assert_is<Move: Copy + Eq + Debug>(
        &self,
        review: Review<Move>,
        move_of: impl Fn(Place) -> Move,
        position: impl Display,
    ) {
        assert_eq!(
            (review.player(), review.played()),
            (player(self.mover), move_of(self.played))
        );
        assert_eq!(
            (review.mistake(), review.keeps_outcome()),
            (self.mistake, Some(self.keeps_outcome)),
            "{review:?} on {position}"
        );
        let better = Vec::from_iter(self.better.iter().map(|&place| move_of(place)));
        let is_right = match review.better() {
            Some(place) => better.contains(&place),
            None => self.mistake.is_none(),
        };
        assert!(is_right, "{review:?} on {position}, not one of {better:?}");
    }
}
