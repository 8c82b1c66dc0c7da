use crate::classic::analysis::Score;
use crate::classic::geometry::{Square, SquareSet};
use crate::classic::rules::Board;

/// How well a computer opponent plays, ordered from weakest to strongest.
///
/// A level sees a fixed number of plies ahead, ranks moves as
/// [`Board::evaluate`] does, and counts what lies beyond its sight as a draw.
/// From `Medium` up, a level that loses at once whatever it does still blocks
/// one of the threats, since people take anything else for a bug.
///
/// It names its candidates, and you pick one with any generator:
///
/// ```
/// use tictactoe_core::{Board, Level};
///
/// let mut board = Board::new();
/// // `choice` gives `None` for the empty set of a finished board.
/// while let Some(square) = fastrand::choice(Level::Medium.moves(board)) {
///     board = board.play(square)?;
/// }
/// assert!(board.outcome().is_some());
///
/// // With nothing but a random number, `max(1)` avoids a division by zero.
/// let moves = Level::Medium.moves(board);
/// assert_eq!(moves.nth(fastrand::usize(..) % moves.len().max(1)), None);
/// # Ok::<(), tictactoe_core::MoveError>(())
/// ```
///
/// Its text is its name in lower case, read in any case.
///
/// # Strength
///
/// The percentage of games that each level wins, draws and loses against random
/// moves, when it picks evenly among its candidates. These are exact
/// probabilities over the whole game tree, rounded.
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
    /// Sees nothing: any legal move.
    Random,
    /// Sees one ply: takes a win.
    Easy,
    /// Sees two plies: also blocks.
    Medium,
    /// Sees four plies: also makes and avoids forks.
    Hard,
    /// Sees to the end: its moves are among [`Board::best_moves`].
    Perfect,
}

impl Level {
    /// Every level, from weakest to strongest. Levels may be added, so keep its length out of your types.
    pub const ALL: [Self; 5] = [
        Self::Random,
        Self::Easy,
        Self::Medium,
        Self::Hard,
        Self::Perfect,
    ];

    /// The moves that this level chooses among. Empty only once the game is over.
    pub fn moves(self, board: Board) -> SquareSet {
        let scores = Square::ALL.map(|square| board.play(square).ok().map(|next| self.judge(next)));
        let Some(best) = scores.into_iter().flatten().max() else {
            return SquareSet::EMPTY;
        };
        let candidates = board
            .legal_moves()
            .into_iter()
            .filter(|square| scores[square.index()] == Some(best));
        // Only the opponent can win on the second ply.
        let loses_at_once = best.plies_to_win() == Some(2);
        let blocks = |square: Square| board.waiter_marks().with(square).has_line();
        candidates
            .filter(|&square| !loses_at_once || blocks(square))
            .collect()
    }

    /// What this level makes of the move that led to `next`.
    ///
    /// A search to some depth finds just the forced wins that end within it, so
    /// the solved score stands in for searching.
    fn judge(self, next: Board) -> Score {
        let score = next.score_of_last_move();
        match score.plies_to_win() {
            Some(plies) if plies <= self.sight() => score,
            _ => Score::DRAW,
        }
    }

    fn sight(self) -> u8 {
        match self {
            Self::Random => 0,
            Self::Easy => 1,
            Self::Medium => 2,
            Self::Hard => 4,
            Self::Perfect => u8::MAX,
        }
    }
}
