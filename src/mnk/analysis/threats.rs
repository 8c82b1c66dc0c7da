//! What a player could do at once, whoever's turn it is.

use crate::mnk::geometry::{Cell, CellSet};
use crate::mnk::rules::Board;
use crate::player::Player;

impl Board {
    /// The free cells that would complete a line for `player`, whoever's turn it
    /// is. Empty once the game is over.
    ///
    /// ```
    /// use tictactoe_core::{Player, mnk::Board};
    ///
    /// let board: Board = "XX.X/OO../.... k=4".parse()?;
    /// assert_eq!(board.winning_moves(Player::X).nth(0), "c1".parse().ok());
    /// # Ok::<(), tictactoe_core::mnk::ParseBoardError>(())
    /// ```
    pub fn winning_moves(self, player: Player) -> CellSet {
        self.marks(player)
            .completing(self.legal_moves(), self.shape().k())
    }

    /// The free cells that would not win at once for `player`, but give two or
    /// more new winning cells, whoever's turn it is. Empty once the game is over.
    ///
    /// ```
    /// use tictactoe_core::{Player, mnk::Board};
    ///
    /// let board: Board = ".X.X./O...O k=4".parse()?;
    /// assert_eq!(board.forks(Player::X).nth(0), "c1".parse().ok());
    /// # Ok::<(), tictactoe_core::mnk::ParseBoardError>(())
    /// ```
    pub fn forks(self, player: Player) -> CellSet {
        let (marks, k) = (self.marks(player), self.shape().k());
        let quiet = self.legal_moves() - self.winning_moves(player);
        let is_fork = |&cell: &Cell| {
            let in_line = quiet & CellSet::in_line_with(cell, k);
            marks.with(cell).completing(in_line, k).len() >= 2
        };
        quiet.iter().filter(is_fork).collect()
    }
}
