//! What a review says.

use super::mistake::Mistake;
use super::prospects::Prospects;
use crate::outcome::Outcome;
use crate::player::Player;

/// What was wrong with a move, and what was better: the answer of
/// [`review`](crate::Playable::review) and [`review_backwards`](crate::Record::review_backwards).
///
/// `Display` gives a sentence for the player, which claims only what a search has proved.
/// In the larger games, a flagged move [may still be sound](#what-it-leaves-open). A review
/// has no stored form, and a later release may prove more.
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
/// The 3×3 [`Board`](crate::Board) has a table, so its reviews are exact whatever the budget,
/// as are those of the kind `classic`. Every other game is searched, the `mnk` shape `3x3 k=3`
/// included, and the nodes may run out before a proof. The sentence stays true, but:
///
/// - A move in which no mistake is found may still be a bad one.
/// - A flagged move may be sound, unless [`keeps_outcome`](Self::keeps_outcome) is
///   `Some(false)`: the game may have been lost already, or may still be won. `None` is
///   common, and in ultimate a longer search often shows that the game was lost already.
/// - `review_backwards` can clear a move that `review` flagged. Alone, `f8` after
///   `gomoku h8 f7 f5 f10 g7 h10` seems to miss a forced win. Once the game goes on with
///   `g10 i10 d10 e10`, it is proved to keep that win.
///
/// If you count mistakes or make puzzles, leave out [`Mistake::LostByNow`].
///
/// # In your own words
///
/// To write the sentences in another language, start from [`mistake`](Self::mistake) and
/// `keeps_outcome`. A move that wins the game has no mistake, and its sentence says just
/// that it wins: the game's `outcome` after the move tells you.
///
/// | Mistake | `Some(true)` | `Some(false)` | `None` |
/// |---|---|---|---|
/// | none | The win, draw or loss in [`proven_after`](Self::proven_after) stands. | | No mistake was found. |
/// | `MissesWin`, `MissesForcedWin` | The player can still force a win. | The win is gone, and the game is lost if `proven_after` says so. | The win may be gone. |
/// | `AllowsWin`, `AllowsForcedWin` | The better move only holds out longer. | The better move avoids losing, and wins if [`proven_before`](Self::proven_before) says so. | The better move prevents an `AllowsWin`, and is otherwise just worth a try. |
/// | `LostByNow` | | | The game may have been lost earlier. |
///
/// # Nodes and time
///
/// Start with 60,000. Any budget gives an answer, and a larger one proves more.
///
/// A review analyses the positions before and after the move, with `nodes` each. Where
/// just one is proved, it looks at the other again, and may try its moves one by one. So
/// one move may spend up to 10 times `nodes`, plus 1.4 times `nodes` for each free place.
///
/// Few come near that, but one move of gomoku can take seconds, so a server should review
/// in the background. `benches/README.md` has the figures. Allow 256 KB of stack.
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
