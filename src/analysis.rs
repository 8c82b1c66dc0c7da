use core::{fmt::Debug, iter::FusedIterator};

use crate::move_list::MoveList;
use crate::outcome::Outcome;
use crate::place_set::PlaceSet;
use crate::player::Player;

/// The result of searching a position, with [`analyze`](crate::Playable::analyze) or
/// [`analyze_until`](crate::Playable::analyze_until): the best moves, and who stands better.
///
/// The result is either a proof or a guess, and [`proven`](Self::proven) tells which. A proof has
/// tried every defence to the end of the game. To judge a move that was already played, use
/// [`review`](crate::Playable::review) instead.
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
/// After one of the best moves, a proven win is still a win. But the next search may need more
/// nodes to prove it again, and a move that is only guessed can throw the win away. So after each
/// reply, search without a limit. In a position that is known to be won, that search does end.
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
/// The guide says [how much a search proves](crate::guide#the-limits-of-search).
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
    /// winner's best moves keeps within it. The [guide](crate::guide#the-limits-of-search) says
    /// where it is exact.
    pub fn plies(self) -> Option<usize> {
        match self.verdict {
            Verdict::Win { plies, .. } => Some(plies.into()),
            Verdict::Draw | Verdict::Guess { .. } => None,
        }
    }

    /// 100 for a proven win of `player`'s, -100 for a proven loss, and 0 for a
    /// proven draw. Anything from -99 to 99 may be a guess. It is the negative of
    /// the other player's score, and suits an evaluation bar.
    ///
    /// [`Evaluation::score_for`](crate::Evaluation::score_for) has another scale, which ranks a
    /// sooner win higher. For a 3×3 board with a win in one move, that gives 9, and this gives 100.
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
