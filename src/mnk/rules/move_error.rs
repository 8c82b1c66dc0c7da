use crate::mnk::geometry::Cell;
use crate::outcome::Outcome;
use crate::player::Player;

/// Why a move was refused. The turn is not used up.
///
/// ```
/// use tictactoe_core::mnk::{Board, MoveError, Shape};
///
/// let cell = "p1".parse()?;
/// assert_eq!(Board::new(Shape::GOMOKU).play(cell), Err(MoveError::OffBoard { cell }));
/// # Ok::<(), tictactoe_core::mnk::ParseCellError>(())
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
    /// The cell is outside the board's shape.
    #[error("{cell} is off the board")]
    OffBoard {
        /// The cell asked for.
        cell: Cell,
    },
    /// The cell has a mark on it.
    #[error("{cell} is already taken by {by}")]
    Occupied {
        /// The cell asked for.
        cell: Cell,
        /// Whose mark is on it.
        by: Player,
    },
}
