//! What a review should say, by a plain minimax.

use std::fmt::{Debug, Display};

use tictactoe_core::{Mistake, Outcome, Review};

use super::classic::player;
use super::distances::{Distances, Model};
use super::mnk_model::Place;

/// The review of one move, from a full knowledge of the game.
pub struct Truth {
    mover: char,
    played: Place,
    pub mistake: Option<Mistake>,
    before: Outcome,
    after: Outcome,
    /// The moves that avoid a missed or allowed win at once, or else all, with their outcomes.
    choices: Vec<(Place, Outcome)>,
}

fn wins_at_once<M: Model>(at: &M, place: Place) -> bool {
    at.after(place).winner().is_some()
}

fn allows_a_win<M: Model>(at: &M, place: Place) -> bool {
    let next = at.after(place);
    let mut replies = next.moves().into_iter();
    replies.any(|reply| wins_at_once(&next, reply))
}

fn needs_no_search(mistake: &Mistake) -> bool {
    matches!(mistake, Mistake::MissesWin | Mistake::AllowsWin)
}

impl Truth {
    pub fn of<M: Model>(at: &M, played: Place, distances: &Distances<M>) -> Self {
        let outcome = |at: &M| match distances.of(at) {
            Some((winner, _)) => Outcome::Win(player(winner)),
            None => Outcome::Draw,
        };
        let (before, after) = (outcome(at), outcome(&at.after(played)));
        let (mut wins, mut blocks) = (at.moves(), at.moves());
        wins.retain(|&place| wins_at_once(at, place));
        blocks.retain(|&place| !allows_a_win(at, place));

        // No move can improve on perfect play, so any change is for the worse.
        let (mistake, choices) = if wins.contains(&played) {
            (None, at.moves())
        } else if !wins.is_empty() {
            (Some(Mistake::MissesWin), wins)
        } else if !blocks.is_empty() && !blocks.contains(&played) {
            (Some(Mistake::AllowsWin), blocks)
        } else if after == before {
            (None, at.moves())
        } else if after != Outcome::Draw {
            (Some(Mistake::AllowsForcedWin), at.moves())
        } else {
            (Some(Mistake::MissesForcedWin), at.moves())
        };
        let with_outcome = |place| (place, outcome(&at.after(place)));
        Self {
            mover: at.mover(),
            played,
            mistake,
            before,
            after,
            choices: choices.into_iter().map(with_outcome).collect(),
        }
    }

    /// Checks that `review` says all of it.
    pub fn assert_is<Move: Copy + Eq + Debug>(
        &self,
        review: Review<Move>,
        move_of: impl Fn(Place) -> Move,
        position: impl Display,
    ) {
        let is_whole = review.mistake() == self.mistake
            && review.keeps_outcome().is_some()
            && review.proven_before().is_some()
            && review.proven_after().is_some();
        assert!(is_whole, "{review:?} on {position}, not {:?}", self.mistake);
        self.assert_allows(review, move_of, position);
    }

    /// Checks that whatever `review` says is true, however much it leaves open.
    pub fn assert_allows<Move: Copy + Eq + Debug>(
        &self,
        review: Review<Move>,
        move_of: impl Fn(Place) -> Move,
        position: impl Display,
    ) {
        let check = |holds: bool, what| assert!(holds, "{what} of {review:?} on {position}");
        let mover = player(self.mover);
        check(review.player() == mover, "player");
        check(review.played() == move_of(self.played), "played");

        let (before, after) = (review.proven_before(), review.proven_after());
        check(before.is_none_or(|proven| proven == self.before), "before");
        check(after.is_none_or(|proven| proven == self.after), "after");
        let (keeps, truly_keeps) = (review.keeps_outcome(), self.before == self.after);
        check(keeps.is_none_or(|keeps| keeps == truly_keeps), "keeps");

        let mistake = review.mistake();
        let plain_mistakes = [mistake, self.mistake].map(|kind| kind.filter(needs_no_search));
        check(plain_mistakes[0] == plain_mistakes[1], "mistake");
        match mistake {
            Some(Mistake::AllowsForcedWin | Mistake::LostByNow) => {
                check(after == Some(Outcome::Win(!mover)), "loss");
            }
            Some(Mistake::MissesForcedWin) => check(before == Some(Outcome::Win(mover)), "win"),
            _ => {}
        }

        let is_blamed = mistake.is_some_and(|kind| kind != Mistake::LostByNow);
        check(review.better().is_some() == is_blamed, "better");
        let Some(better) = review.better() else {
            return;
        };
        let mut choices = self.choices.iter();
        let choice = choices.find(|&&(place, _)| move_of(place) == better);
        check(choice.is_some() && better != review.played(), "choice");
        let (_, with_better) = *choice.unwrap();
        if before.is_some() {
            check(with_better == self.before, "outcome with better");
        } else if keeps == Some(false) {
            check(with_better != Outcome::Win(!mover), "loss with better");
        }
    }
}
