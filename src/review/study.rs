//! One position, and what has been found out about it.

use super::prospects::Prospects;
use crate::analysis::Analysis;
use crate::outcome::Outcome;
use crate::place_set::PlaceSet;
use crate::playable::Playable;
use crate::player::Player;

#[derive(Clone, Debug)]
pub(super) struct Study<P: Playable> {
    pub(super) position: P,
    /// Whose prospects these are: the player whose move is under review.
    pub(super) player: Player,
    /// What its own analysis proved, and what follows from the positions around it.
    pub(super) prospects: Prospects,
    pub(super) advice: Advice<P>,
    /// Whether the plain `nodes` proved it, with no closer look and no help from later moves.
    pub(super) is_proved_at_first_look: bool,
}

impl<P: Playable> Study<P> {
    pub(super) fn new(position: P, player: Player, nodes: u32) -> Self {
        let advice = Advice::from(position.analyze(nodes));
        Self {
            position,
            player,
            prospects: Prospects::of(player, advice.proven),
            is_proved_at_first_look: advice.proven.is_some(),
            advice,
        }
    }

    /// Searches again, with more `nodes` than the first time.
    pub(super) fn look_closer(&mut self, nodes: u32) {
        self.advice = Advice::from(self.position.analyze(nodes));
        if self.advice.proven.is_some() {
            self.prospects = Prospects::of(self.player, self.advice.proven);
        }
    }

    pub(super) fn for_the_opponent(self) -> Self {
        Self {
            player: !self.player,
            prospects: self.prospects.for_the_opponent(),
            ..self
        }
    }
}

/// What a review needs of an analysis. The whole of it would take much more stack.
#[derive(Clone, Debug)]
pub(super) struct Advice<P: Playable> {
    pub(super) proven: Option<Outcome>,
    pub(super) best_moves: P::Moves,
    /// `None` once the game is over.
    pub(super) first_choice: Option<P::Move>,
}

impl<P: Playable> From<Analysis<P::Moves>> for Advice<P> {
    fn from(analysis: Analysis<P::Moves>) -> Self {
        Self {
            proven: analysis.proven(),
            best_moves: analysis.best_moves(),
            first_choice: analysis.line().next(),
        }
    }
}

impl<P: Playable> Advice<P> {
    /// The best of `moves` that the analysis knows, or else any of them.
    pub(super) fn best_of(&self, moves: P::Moves) -> Option<P::Move> {
        let first_choice = self.first_choice.filter(|&place| moves.contains(place));
        first_choice
            .or((self.best_moves & moves).nth(0))
            .or(moves.nth(0))
    }
}
