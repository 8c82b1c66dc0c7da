//! What each level plays in the 3×3 game.

use super::solver::Score;
use crate::classic::geometry::{Square, SquareSet};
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
        // Then it still blocks one of the threats.
        let blocks = board.winning_moves(!board.mover());
        candidates
            .filter(|&square| !loses_at_once || blocks.contains(square))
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
