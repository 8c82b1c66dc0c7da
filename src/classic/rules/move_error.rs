use crate::classic::geometry::Square;
use crate::outcome::Outcome;
use crate::player::Player;

/// Why a move was refused. The turn is not used up.
///
/// ```
/// use tictactoe_core::{Board, MoveError, Player, Square};
///
/// let board = Board::new().play(Square::Center)?;
/// let error = board.play(Square::Center).unwrap_err();
/// assert_eq!(error, MoveError::Occupied { square: Square::Center, by: Player::X });
/// assert_eq!(error.to_string(), "square 5 is already taken by X");
/// # Ok::<(), MoveError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// The game has ended.
    #[error("the game is already over ({outcome})")]
    GameOver {
        /// How it ended.
        outcome: Outcome,
    },
    /// It is the other player's turn.
    #[error("it is {expected}'s turn")]
    WrongTurn {
        /// Whose turn it is.
        expected: Player,
    },
    /// The square has a mark on it.
    #[error("square {square} is already taken by {by}")]
    Occupied {
        /// The square asked for.
        square: Square,
        /// Whose mark is on it.
        by: Player,
    },
}
