use core::{fmt::Debug, iter::FusedIterator};

use crate::move_list::MoveList;
use crate::outcome::Outcome;
use crate::place_set::PlaceSet;
use crate::player::Player;

/// What a search made of a position: the answer of [`analyze`](crate::Playable::analyze)
/// and [`analyze_until`](crate::Playable::analyze_until).
///
/// It is either a proof or a guess. A proof has tried every defence to the end.
/// Guesses, and the choice among equally good moves, may change between releases.
/// To judge a move that was played, use [`review`](crate::Playable::review).
///
/// ```
/// use tictactoe_core::{Outcome, Playable, Player, mnk};
///
/// let game: mnk::Game = "6x5 k=4 d3 d4".parse()?;
/// let analysis = game.analyze(20_000);
///
/// // X wins with a fourth move from here at the latest, and the line shows how.
/// assert_eq!(analysis.proven(), Some(Outcome::Win(Player::X)));
/// assert_eq!(analysis.plies(), Some(7));
/// let end = analysis.line().try_fold(game, mnk::Game::play)?;
/// assert_eq!(end.outcome(), analysis.proven());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Finishing a proven win
///
/// A win stays won after a best move, but may take more nodes to prove again. Until
/// it is, the best moves are guesses, and can throw the win away. So after each
/// reply, search until there is a proof. In a position that came from one, it will.
///
/// ```
/// use tictactoe_core::{Level, Outcome, Playable, Player, mnk};
///
/// let mut game: mnk::Game = "7x6 k=4 g4 f2 f3 g3 g1".parse()?;
/// assert_eq!(game.analyze(1000).proven(), Some(Outcome::Win(Player::O)));
/// while let Some(mover) = game.turn() {
///     let moves = match mover {
///         Player::O => game.analyze_until(|| false).best_moves(),
///         Player::X => game.candidates(Level::Hard),
///     };
///     game = game.play(fastrand::choice(moves).unwrap())?;
/// }
/// assert_eq!(game.outcome(), Some(Outcome::Win(Player::O)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Limits
///
/// A million nodes prove every position on a board of up to 16 cells, and every
/// position with up to 10 free places. There they also find the quickest win and the
/// longest defence. The 3×3 board does so from its table, whatever the budget.
///
/// In gomoku a million nodes usually prove a win in three moves, a win by a run of
/// fours, and many others. A four is a move that must be blocked at once, and a run is
/// followed for about 60 of them. On a board that is crowded with fours that lead
/// nowhere, even a short run can be missed.
///
/// On a larger board, a win may be given as slower than it is, at any budget, if the
/// quicker one needs a move that threatens nothing. The win in
/// `gomoku j12 k11 j13 k9 i11 f14 k13 h10 l13 i13` is given as 9 plies, and takes 7.
/// The defence in the line is not always the longest, either. And since each position is
/// searched afresh, the count can rise as the line is played. That is rare if
/// `analyze_until` has time to spare.
///
/// Time grows with the nodes. After a proof, the search uses some of those that are
/// left to look for a quicker win, and often returns with many unspent. Allow 256 KB
/// of stack.
///
/// In the larger games, a proof may remember positions by a 61-bit hash, and two
/// that shared one could make it wrong. The odds of that are
/// below one in 50 million for each million nodes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct Analysis<Moves> {
    best_moves: Moves,
    verdict: Verdict,
    line: MoveList<Moves>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Verdict {
    Win {
        winner: Player,
        plies: u8,
    },
    Draw,
    /// From -99 to 99.
    Guess {
        score_for_x: i8,
    },
}

impl Verdict {
    /// A proof of `outcome`. A win takes at most `plies`.
    #[inline]
    pub(crate) fn proven(outcome: Outcome, plies: u8) -> Self {
        match outcome {
            Outcome::Win(winner) => Self::Win { winner, plies },
            Outcome::Draw => Self::Draw,
        }
    }

    /// `score` is `player`'s, from -99 to 99.
    pub(crate) fn guessed(score: i8, player: Player) -> Self {
        let score_for_x = if player == Player::X { score } else { -score };
        Self::Guess { score_for_x }
    }
}

impl<Moves> Analysis<Moves> {
    /// Some of the best moves that the search found. Empty only once the game is over.
    ///
    /// They are not all of the best: a move that is missing may be just as good. If
    /// there is a proof, each of them keeps its outcome.
    pub fn best_moves(self) -> Moves {
        self.best_moves
    }

    /// The outcome of perfect play, if the search proved it.
    pub fn proven(self) -> Option<Outcome> {
        match self.verdict {
            Verdict::Win { winner, .. } => Some(Outcome::Win(winner)),
            Verdict::Draw => Some(Outcome::Draw),
            Verdict::Guess { .. } => None,
        }
    }

    /// How soon a proven win comes, counting both players' moves. It is 0 in a game
    /// that is already won, and `None` for a draw or a guess.
    ///
    /// It is a bound: the winner needs no more, whatever the defence, and each of the
    /// winner's best moves keeps within it. The [limits](Self#limits) say where it is exact.
    pub fn plies(self) -> Option<usize> {
        match self.verdict {
            Verdict::Win { plies, .. } => Some(plies.into()),
            Verdict::Draw | Verdict::Guess { .. } => None,
        }
    }

    /// 100 for a proven win of `player`'s, -100 for a proven loss, and 0 for a
    /// proven draw. Anything from -99 to 99 may be a guess. It is the negative of
    /// the other player's score, and suits an evaluation bar.
    pub fn score_for(self, player: Player) -> i8 {
        match self.verdict {
            Verdict::Win { winner, .. } if winner == player => 100,
            Verdict::Win { .. } => -100,
            Verdict::Draw => 0,
            Verdict::Guess { score_for_x } if player == Player::X => score_for_x,
            Verdict::Guess { score_for_x } => -score_for_x,
        }
    }

    #[inline]
    pub(crate) fn new(verdict: Verdict, best_moves: Moves, line: MoveList<Moves>) -> Self {
        Self {
            best_moves,
            verdict,
            line,
        }
    }

    pub(crate) fn with_verdict(self, verdict: Verdict) -> Self {
        Self { verdict, ..self }
    }
}

impl<Moves: PlaceSet> Analysis<Moves> {
    /// The play that the search expects, starting with one of the best moves. It is
    /// legal, and empty only once the game is over.
    ///
    /// Each player in it wins at once if they can. If not, they block a threat, even in
    /// a lost game. In ultimate, they may instead send the opponent to a grid where no
    /// move wins.
    ///
    /// In a proven win it has the longest defence that was found, and ends with the
    /// winning move in at most [`plies`](Self::plies) moves: in just that many, where
    /// those are exact. It is shorter where a quicker win was found against its own defence
    /// but not against all, so show a player `plies`, and not the length of the line.
    /// Any other line is a guess, as long as the search knows it.
    pub fn line(
        self,
    ) -> impl DoubleEndedIterator<Item = Moves::Item> + ExactSizeIterator + FusedIterator + Clone + Debug
    {
        self.line.iter()
    }

    /// The same analysis, with each move under another name.
    pub(crate) fn renamed<Other: PlaceSet>(
        self,
        rename: impl Fn(Moves::Item) -> Other::Item,
    ) -> Analysis<Other> {
        Analysis {
            best_moves: self.best_moves.into_iter().map(&rename).collect(),
            verdict: self.verdict,
            line: self.line().map(&rename).collect(),
        }
    }
}
