//! What a review says.

use super::mistake::Mistake;
use super::prospects::Prospects;
use crate::outcome::Outcome;
use crate::player::Player;

/// What was wrong with a move, and what was better: the answer of
/// [`review`](crate::Playable::review) and [`review_backwards`](crate::Record::review_backwards).
///
/// It claims only what a search has proved, and `Display` says it in a sentence for the
/// player. It has no stored form, and a later release may prove more.
///
/// ```
/// use tictactoe_core::{Mistake, Playable, Record, dynamic::Game};
///
/// // After a corner, only the centre draws.
/// let game: Game = "classic a1".parse()?;
/// let review = game.review("c3".parse()?, 60_000)?;
/// assert_eq!(review.mistake(), Some(Mistake::AllowsForcedWin));
/// assert_eq!(review.better(), Some("b2".parse()?));
/// assert_eq!(review.keeps_outcome(), Some(false));
///
/// // The last mistake of a game: O left three in a row with both ends open.
/// let game: Game = "gomoku g8 g9 h8 h9 i8 a1 j8".parse()?;
/// let mut reviews = game.review_backwards(60_000);
/// let review = reviews.find(|review| review.mistake().is_some()).unwrap();
/// assert!(review.to_string().starts_with("After a1, X can force a win."));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # What it leaves open
///
/// In the 3×3 game every review is exact, whatever the budget. In the larger games the
/// proofs always end somewhere, so a move in which no mistake is found may still be a bad
/// one. And where [`keeps_outcome`](Self::keeps_outcome) is `None`, a mistake may have
/// changed nothing: the game may have been lost already, or may still be won. `None` is
/// common, and in ultimate a longer search often shows that the game was lost already.
/// The sentence stays true either way.
///
/// # Nodes
///
/// Start with 60,000. Any budget gives an answer, and a larger one proves more.
///
/// A review analyses the positions before and after the move, with `nodes` each. Where
/// just one is proved, it looks at the other again, and may try its moves one by one. So
/// one move may spend up to 10 times `nodes`, plus 1.4 times `nodes` for each free place.
/// Few come near that. On average, a game of gomoku takes twice as long as one
/// [`analyze`](crate::Playable::analyze) of each of its boards, and ultimate takes less.
/// Allow 256 KB of stack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct Review<Move> {
    pub(super) player: Player,
    pub(super) played: Move,
    pub(super) judgement: Judgement<Move>,
    /// The player's prospects before the move, and after it.
    pub(super) before: Prospects,
    pub(super) after: Prospects,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Judgement<Move> {
    WinsTheGame,
    NoMistake,
    Mistake { mistake: Mistake, better: Move },
}

impl<Move> Review<Move> {
    /// Who made the move.
    pub fn player(self) -> Player {
        self.player
    }

    /// The move under review.
    pub fn played(self) -> Move {
        self.played
    }

    /// What was wrong with it, if anything was found.
    pub fn mistake(self) -> Option<Mistake> {
        match self.judgement {
            Judgement::Mistake { mistake, .. } => Some(mistake),
            Judgement::WinsTheGame | Judgement::NoMistake => None,
        }
    }

    /// Of the moves that avoid the [`mistake`](Self::mistake), the best that the search
    /// knows. It is `Some` exactly when there is a mistake.
    ///
    /// With [`LostByNow`](Mistake::LostByNow) it is only a move that was not refuted, and
    /// may be worse than the one played.
    pub fn better(self) -> Option<Move> {
        match self.judgement {
            Judgement::Mistake { better, .. } => Some(better),
            Judgement::WinsTheGame | Judgement::NoMistake => None,
        }
    }

    /// Whether perfect play ends the same way after the move as before it. It is `None`
    /// unless that is proved, either way.
    pub fn keeps_outcome(self) -> Option<bool> {
        if self.after.at_least >= self.before.at_most {
            Some(true)
        } else if self.after.at_most < self.before.at_least {
            Some(false)
        } else {
            None
        }
    }

    /// The outcome of perfect play before the move, if the review proved it.
    ///
    /// A move can be proved to change the outcome while this is `None`: the player could
    /// avoid losing, and it is open whether they could win.
    pub fn proven_before(self) -> Option<Outcome> {
        self.before.proven(self.player)
    }

    /// The outcome of perfect play after the move, if the review proved it.
    ///
    /// A move can be proved to change the outcome while this is `None`: the win is gone,
    /// and it is open whether the player can still draw.
    pub fn proven_after(self) -> Option<Outcome> {
        self.after.proven(self.player)
    }
}
