//! What each level plays in the 3×3 game.

use super::solver::Score;
use crate::classic::geometry::SquareSet;
use crate::classic::rules::Board;
use crate::level::Level;

impl Board {
    /// The moves that `level` chooses among: the same as [`Level::moves`].
    pub fn candidates(self, level: Level) -> SquareSet {
        level.moves(self)
    }
}

impl Level {
    /// The moves that this level chooses among on a 3×3 board. Empty only once the game is over.
    pub fn moves(self, board: Board) -> SquareSet {
        let (mut best, mut candidates) = (None, SquareSet::EMPTY);
        for square in board.legal_moves() {
            let score = board.play(square).ok().map(|next| self.judge(next));
            if score > best {
                (best, candidates) = (score, SquareSet::EMPTY);
            }
            if score == best {
                candidates = candidates.with(square);
            }
        }
        // Only the opponent can win on the second ply. Then it still blocks one of the threats.
        if best.and_then(Score::plies_to_win) == Some(2) {
            candidates &= board.winning_moves(!board.mover());
        }
        candidates
    }

    /// What this level makes of the move that led to `next`.
    ///
    /// A search to some depth finds just the forced wins that end within it, so
    /// the solved score stands in for searching.
    #[inline]
    fn judge(self, next: Board) -> Score {
        let score = next.score_of_last_move();
        match score.plies_to_win() {
            Some(plies) if plies <= self.sight() => score,
            _ => Score::DRAW,
        }
    }

    /// How many plies it sees ahead.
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
