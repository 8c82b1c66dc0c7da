use core::{fmt, str::FromStr};

use crate::trim::trimmed;

/// How well a computer opponent plays, ordered from weakest to strongest.
///
/// To let the computer move, ask a board or game for its
/// [`candidates`](crate::Playable::candidates) at a level. Those are the moves that the level would
/// play, and you pick one with any random generator. They are the same on every machine, since no
/// level looks at a clock.
///
/// Each level does what its description says in every game, and so do the levels
/// above it. When the opponent has two ways to win, `Medium` and up still block
/// one of them. The game is lost anyway, but any other move would look like a bug.
///
/// ```
/// use tictactoe_core::{Board, Level, Square};
///
/// // X threatens the top row. Medium sees that, and Easy does not.
/// let board: Board = "XX./.O./...".parse()?;
/// assert_eq!(board.candidates(Level::Easy).len(), 6);
/// let moves = board.candidates(Level::Medium);
///
/// // Both ways give `None` for the empty set of a finished board.
/// assert_eq!(fastrand::choice(moves), Some(Square::TopRight));
/// assert_eq!(moves.nth(fastrand::usize(..) % moves.len().max(1)), Some(Square::TopRight));
/// # Ok::<(), tictactoe_core::ParseBoardError>(())
/// ```
///
/// A level's text is its name in lower case, read in any case.
///
/// # In the larger games
///
/// When there is no win or threat to deal with, `Easy` builds its own lines, and
/// `Medium` also spoils the opponent's. `Hard` looks a few moves ahead, and `Perfect`
/// searches for some tens of milliseconds. In gomoku it usually finds a win in three
/// moves, and one by a short run of fours, which are moves that must be blocked at
/// once. These two levels have [the limits of any search](crate::guide#the-limits-of-search).
///
/// Early in a game, they also offer moves that are nearly as good as their best, so
/// that a way to beat them cannot be learnt by heart. On a symmetric board, the mirror
/// images of a candidate are candidates too.
///
/// # In the 3×3 game
///
/// The levels see 0, 1, 2, 4 and 9 moves ahead, counting both players'. Each ranks moves as
/// [`Board::evaluate`](crate::Board::evaluate) does, and counts anything further off as a draw.
///
/// The table has the percentage of games that each level wins, draws and loses
/// against random moves, when it picks evenly among its candidates. These are
/// exact probabilities over the whole game tree, rounded.
///
/// | Level | Opening: wins | draws | loses | Second: wins | draws | loses |
/// |---|--:|--:|--:|--:|--:|--:|
/// | `Random` | 58.49 | 12.70 | 28.81 | 28.81 | 12.70 | 58.49 |
/// | `Easy` | 81.36 | 6.61 | 12.03 | 52.17 | 8.31 | 39.52 |
/// | `Medium` | 89.55 | 9.14 | 1.31 | 69.97 | 23.93 | 6.09 |
/// | `Hard` | 94.14 | 5.20 | 0.66 | 75.00 | 22.30 | 2.70 |
/// | `Perfect` | 96.78 | 3.22 | 0.00 | 77.75 | 22.25 | 0.00 |
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Level {
    /// Plays any legal move.
    Random,
    /// Takes a win.
    Easy,
    /// Also stops a loss in one move.
    Medium,
    /// Also makes and avoids forks, which are double threats.
    Hard,
    /// Never gives up a win or a draw on a board of up to 16 cells. On larger
    /// ones and in ultimate it is only the strongest level, and can be beaten.
    Perfect,
}

impl Level {
    /// Every level, from weakest to strongest.
    pub const ALL: [Self; 5] = [
        Self::Random,
        Self::Easy,
        Self::Medium,
        Self::Hard,
        Self::Perfect,
    ];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Perfect => "perfect",
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Reads a level's name, in any case. White space around it and a byte-order mark are ignored.
impl FromStr for Level {
    type Err = ParseLevelError;

    fn from_str(text: &str) -> Result<Self, ParseLevelError> {
        let is_named = |level: &Self| level.name().eq_ignore_ascii_case(trimmed(text));
        Self::ALL
            .into_iter()
            .find(is_named)
            .ok_or(ParseLevelError::Unknown)
    }
}

/// Why text could not be read as a [`Level`].
///
/// ```
/// let error = "expert".parse::<tictactoe_core::Level>().unwrap_err();
/// assert_eq!(error.to_string(), "a level is random, easy, medium, hard or perfect");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum ParseLevelError {
    /// The text is not the name of a level.
    #[error("a level is random, easy, medium, hard or perfect")]
    #[non_exhaustive]
    Unknown,
}
