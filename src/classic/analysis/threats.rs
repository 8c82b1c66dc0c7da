//! What a player could do on a board, whether or not perfect play allows it.

use crate::classic::geometry::{Square, SquareSet};
use crate::classic::rules::Board;
use crate::outcome::Outcome;
use crate::player::Player;

impl Board {
    /// The free squares that would complete a line for `player`, whoever's turn
    /// it is. Empty once the game is over.
    ///
    /// ```
    /// use tictactoe_core::{Board, Player, Square};
    ///
    /// let board: Board = "XX./.O./...".parse()?;
    /// let to_block = board.winning_moves(Player::X);
    /// assert_eq!(to_block, Square::TopRight.into());
    /// # Ok::<(), tictactoe_core::ParseBoardError>(())
    /// ```
    #[inline]
    pub fn winning_moves(self, player: Player) -> SquareSet {
        self.marks(player).completing() & self.legal_moves()
    }

    /// The free squares that would not win at once for `player`, but give two or
    /// more new winning squares, whoever's turn it is. Empty once the game is over.
    ///
    /// ```
    /// use tictactoe_core::{Board, Player, Square::*};
    ///
    /// let board: Board = "X../.O./..X".parse()?;
    /// assert!(board.forks(Player::X).iter().eq([TopRight, BottomLeft]));
    /// # Ok::<(), tictactoe_core::ParseBoardError>(())
    /// ```
    pub fn forks(self, player: Player) -> SquareSet {
        let quiet = self.legal_moves() - self.winning_moves(player);
        let is_fork =
            |&square: &Square| (self.marks(player).with(square).completing() & quiet).len() >= 2;
        quiet.iter().filter(is_fork).collect()
    }

    /// Whether some legal continuation, however foolish, ends in a win for
    /// `player`. On a finished board, that is so for the winner alone.
    ///
    /// A front end can call the game a draw once this is false for both players.
    ///
    /// ```
    /// use tictactoe_core::{Board, Player};
    ///
    /// // X has an open line, but only one move left to fill its two squares.
    /// let board: Board = "XOX/.X./OXO".parse()?;
    /// assert!(!board.can_win(Player::X) && !board.can_win(Player::O));
    /// # Ok::<(), tictactoe_core::ParseBoardError>(())
    /// ```
    pub fn can_win(self, player: Player) -> bool {
        let leads_to_win =
            |square: Square| self.play(square).is_ok_and(|next| next.can_win(player));
        self.outcome() == Some(Outcome::Win(player)) || self.legal_moves().iter().any(leads_to_win)
    }
}
