//! What a review says.

use super::mistake::Mistake;
use super::prospects::Prospects;
use crate::outcome::Outcome;
use crate::player::Player;

/// What was wrong with a move, and what was better: the answer of
/// [`review`](crate::Playable::review) and [`review_backwards`](crate::Record::review_backwards).
///
/// `Display` gives a sentence for the player, which claims only what a search has proved.
/// In the larger games a review can miss a mistake, or find one in a sound move: the guide has
/// [the limits of reviews](crate::guide#the-limits-of-reviews).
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
/// # In your own words
///
/// To write the sentences in another language, start from [`mistake`](Self::mistake) and
/// `keeps_outcome`. A move that wins the game has no mistake, and its sentence says just
/// that it wins: the game's `outcome` after the move tells you. For any other move, this table
/// has what the sentence says, with a column for each value of `keeps_outcome`.
///
/// | Mistake | `Some(true)` | `Some(false)` | `None` |
/// |---|---|---|---|
/// | none | The win, draw or loss in [`proven_after`](Self::proven_after) stands. | | No mistake was found. |
/// | `MissesWin`, `MissesForcedWin` | The player can still force a win. | The win is gone, and the game is lost if `proven_after` says so. | The win may be gone. |
/// | `AllowsWin`, `AllowsForcedWin` | The better move only holds out longer. | The better move avoids losing, and wins if [`proven_before`](Self::proven_before) says so. | The better move prevents an `AllowsWin`, and is otherwise just worth a try. |
/// | `LostByNow` | | | The game may have been lost earlier. |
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
    Mistake {
        mistake: Mistake,
        better: Option<Move>,
    },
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
    /// knows. It is `None` without a mistake, and for [`LostByNow`](Mistake::LostByNow).
    pub fn better(self) -> Option<Move> {
        match self.judgement {
            Judgement::Mistake { better, .. } => better,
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
