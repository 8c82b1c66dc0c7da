//! Where one mark would win the whole game.

use crate::player::Player;
use crate::ultimate::geometry::MoveSet;
use crate::ultimate::rules::Board;

impl Board {
    /// Where a mark of `player`'s would win the game. Empty once the game is over.
    ///
    /// For the player to move, these are the legal moves that win. For the other
    /// they are the winning places in any open grid, wherever the next move may send them.
    ///
    /// ```
    /// use tictactoe_core::{Player, ultimate::Board};
    ///
    /// fn is_safe_from(board: Board, opponent: Player) -> bool {
    ///     board.winning_moves(opponent).is_empty()
    /// }
    /// assert!(is_safe_from(Board::new(), Player::O));
    /// ```
    #[inline]
    pub fn winning_moves(self, player: Player) -> MoveSet {
        let reachable = if player == self.mover() {
            self.playable_grids()
        } else {
            self.open_grids()
        };
        let deciding = reachable & self.won_grids(player).completing();
        MoveSet::from_grids(deciding, |grid| {
            self.marks_in(grid, player).completing() & self.free_in(grid)
        })
    }
}
