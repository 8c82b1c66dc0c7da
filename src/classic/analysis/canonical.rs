//! Boards under rotation and reflection.

use super::grid_code;
use crate::classic::rules::Board;
use crate::symmetry::Symmetry;

impl Board {
    /// This board with its marks moved by `symmetry`. The opener and the turn stay the same.
    #[inline]
    pub fn transformed(self, symmetry: Symmetry) -> Self {
        Self::from_marks(
            self.mover(),
            self.mover_marks().transformed(symmetry),
            self.waiter_marks().transformed(symmetry),
        )
    }

    /// The board with the least [`index`](Self::index) among this one's
    /// rotations and reflections, and the first of [`Symmetry::ALL`] that leads there.
    ///
    /// Each opener has 765 canonical boards. The result never changes between releases.
    ///
    /// ```
    /// use tictactoe_core::Board;
    ///
    /// let board: Board = ".../.../.OX".parse()?;
    /// let (canonical, symmetry) = board.canonical();
    /// assert_eq!(canonical.to_string(), "XO./.../...");
    ///
    /// // What is learnt about the canonical board carries back by the inverse.
    /// let moves = canonical.best_moves().transformed(symmetry.inverse());
    /// assert_eq!(moves, board.best_moves());
    /// # Ok::<(), tictactoe_core::ParseBoardError>(())
    /// ```
    #[inline]
    pub fn canonical(self) -> (Self, Symmetry) {
        let first = self.first_player();
        let (opener, second) = (self.marks(first), self.marks(!first));
        // Indices ascend with codes, so the least code is the least index.
        let (mut least, mut least_code) = (Symmetry::Identity, usize::MAX);
        for symmetry in Symmetry::ALL {
            let code =
                grid_code::encode(opener.transformed(symmetry), second.transformed(symmetry));
            if code < least_code {
                (least, least_code) = (symmetry, code);
            }
        }
        (self.transformed(least), least)
    }
}
