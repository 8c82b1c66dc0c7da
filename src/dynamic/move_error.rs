use crate::classic::geometry::Square;
use crate::classic::rules as classic;
use crate::mnk::{self, Cell};
use crate::outcome::Outcome;
use crate::player::Player;
use crate::ultimate;

/// Why a move was refused, in a game of any kind. The turn is not used up.
///
/// The reasons are checked in this order: `GameOver`, `WrongTurn`, `OffBoard`,
/// `WrongGrid`, `ClosedGrid` and `Occupied`.
///
/// ```
/// use tictactoe_core::{Playable, dynamic::Game};
///
/// let error = "classic b2".parse::<Game>()?.play("b2".parse()?).unwrap_err();
/// assert_eq!(error.to_string(), "b2 is already taken by X");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// The game has ended.
    #[error("{}", mnk::MoveError::GameOver { outcome: *.outcome })]
    GameOver {
        /// How it ended.
        outcome: Outcome,
    },
    /// It is the other player's turn.
    #[error("{}", mnk::MoveError::WrongTurn { expected: *.expected })]
    WrongTurn {
        /// Whose turn it is.
        expected: Player,
    },
    /// The cell is outside the board.
    #[error("{}", mnk::MoveError::OffBoard { cell: *.cell })]
    OffBoard {
        /// The cell asked for.
        cell: Cell,
    },
    /// The cell has a mark on it.
    #[error("{}", mnk::MoveError::Occupied { cell: *.cell, by: *.by })]
    Occupied {
        /// The cell asked for.
        cell: Cell,
        /// Whose mark is on it.
        by: Player,
    },
    /// In ultimate, the move must be in another grid.
    #[error("{}", ultimate::MoveError::WrongGrid { grid: *.grid, expected: *.expected })]
    WrongGrid {
        /// The grid asked for.
        grid: Square,
        /// The grid to play in.
        expected: Square,
    },
    /// In ultimate, the player may play in any open grid, but this one is won or full.
    #[error("{}", ultimate::MoveError::ClosedGrid { grid: *.grid, outcome: *.outcome })]
    ClosedGrid {
        /// The grid asked for.
        grid: Square,
        /// How that grid ended.
        outcome: Outcome,
    },
}

/// One game's own refusal.
pub(super) trait Refusal {
    /// The same refusal, of a move on `cell`.
    fn of_cell(self, cell: Cell) -> MoveError;
}

impl Refusal for classic::MoveError {
    fn of_cell(self, cell: Cell) -> MoveError {
        match self {
            Self::GameOver { outcome } => MoveError::GameOver { outcome },
            Self::WrongTurn { expected } => MoveError::WrongTurn { expected },
            Self::Occupied { by, .. } => MoveError::Occupied { cell, by },
        }
    }
}

impl Refusal for mnk::MoveError {
    fn of_cell(self, cell: Cell) -> MoveError {
        match self {
            Self::GameOver { outcome } => MoveError::GameOver { outcome },
            Self::WrongTurn { expected } => MoveError::WrongTurn { expected },
            Self::OffBoard { .. } => MoveError::OffBoard { cell },
            Self::Occupied { by, .. } => MoveError::Occupied { cell, by },
        }
    }
}

impl Refusal for ultimate::MoveError {
    fn of_cell(self, cell: Cell) -> MoveError {
        match self {
            Self::GameOver { outcome } => MoveError::GameOver { outcome },
            Self::WrongTurn { expected } => MoveError::WrongTurn { expected },
            Self::WrongGrid { grid, expected } => MoveError::WrongGrid { grid, expected },
            Self::ClosedGrid { grid, outcome } => MoveError::ClosedGrid { grid, outcome },
            Self::Occupied { by, .. } => MoveError::Occupied { cell, by },
        }
    }
}
