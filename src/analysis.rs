use crate::outcome::Outcome;
use crate::player::Player;

/// What a search made of a position: the answer of [`analyze`](crate::Playable::analyze).
///
/// It is either a proof or a guess. A proof has tried every defence to the end.
/// Guesses, and the choice among equally good moves, may change between releases.
///
/// A blunder check and an evaluation bar, for any game:
///
/// ```
/// use tictactoe_core::{Playable, Player, mnk};
///
/// const NODES: u32 = 20_000;
///
/// /// Whether `place` loses by force, in a position that was not known to be lost.
/// fn is_blunder<P: Playable>(position: P, place: P::Move) -> Result<bool, P::Error> {
///     let next = position.play(place)?;
///     let mover = position.turn().expect("the move was accepted");
///     let is_lost = |position: P| position.analyze(NODES).score_for(mover) == -100;
///     Ok(is_lost(next) && !is_lost(position))
/// }
///
/// fn bar(position: impl Playable) -> String {
///     let score = position.analyze(NODES).score_for(Player::X);
///     format!("{:O<20}", "X".repeat((10 + score / 10) as usize))
/// }
///
/// // X has three in a row, with both ends open.
/// let game: mnk::Game = "15x15 k=5 g8 g9 h8 h9 i8".parse()?;
/// assert!(is_blunder(game, "a1".parse()?)?);
/// assert!(!is_blunder(game, "j8".parse()?)?);
/// assert_eq!(bar(game.play("a1".parse()?)?), "XXXXXXXXXXXXXXXXXXXX");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Limits
///
/// A million nodes prove every position on a board of up to 16 cells, and every
/// position with up to 10 free places. In gomoku they prove the wins that the
/// mover's third move completes, the wins by a run of up to 8 fours, and many
/// longer ones. A four is a move that must be blocked at once. Time grows with the
/// nodes, and the 3×3 board answers from its table, whatever the budget.
///
/// In the larger games, a proof may remember positions by a 61-bit hash, and two
/// that shared one could make it wrong. The odds of that are
/// below one in 50 million for each million nodes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct Analysis<Moves> {
    best_moves: Moves,
    verdict: Verdict,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Verdict {
    Proven(Outcome),
    /// From -99 to 99.
    Guess {
        score_for_x: i8,
    },
}

impl<Moves> Analysis<Moves> {
    /// The moves that the search likes best. Empty only once the game is over.
    ///
    /// If there is a proof, each of them keeps its outcome. To finish a proven win,
    /// analyse again after each reply, with at least as many nodes.
    pub fn best_moves(self) -> Moves {
        self.best_moves
    }

    /// The outcome of perfect play, if the search proved it.
    pub fn proven(self) -> Option<Outcome> {
        match self.verdict {
            Verdict::Proven(outcome) => Some(outcome),
            Verdict::Guess { .. } => None,
        }
    }

    /// 100 for a proven win of `player`'s, -100 for a proven loss, and 0 for a
    /// proven draw. Anything from -99 to 99 may be a guess. It is the negative of
    /// the other player's score.
    pub fn score_for(self, player: Player) -> i8 {
        let score_for_x = match self.verdict {
            Verdict::Proven(Outcome::Win(Player::X)) => 100,
            Verdict::Proven(Outcome::Win(Player::O)) => -100,
            Verdict::Proven(Outcome::Draw) => 0,
            Verdict::Guess { score_for_x } => score_for_x,
        };
        if player == Player::X {
            score_for_x
        } else {
            -score_for_x
        }
    }

    pub(crate) fn proof(outcome: Outcome, best_moves: Moves) -> Self {
        Self {
            best_moves,
            verdict: Verdict::Proven(outcome),
        }
    }

    /// `score` is `player`'s, from -99 to 99.
    pub(crate) fn guess(score: i8, player: Player, best_moves: Moves) -> Self {
        let score_for_x = if player == Player::X { score } else { -score };
        Self {
            best_moves,
            verdict: Verdict::Guess { score_for_x },
        }
    }
}
