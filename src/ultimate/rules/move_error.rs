use core::fmt;

use crate::classic::geometry::Square;
use crate::outcome::Outcome;
use crate::player::Player;
use crate::ultimate::geometry::Move;

/// Why a move was refused. The turn is not used up.
///
/// ```
/// let board = tictactoe_core::ultimate::Board::new().play("e5".parse()?)?;
/// let error = board.play("a1".parse()?).unwrap_err();
/// assert_eq!(error.to_string(), "the move must be in grid 5 (d4 to f6)");
/// # Ok::<(), Box<dyn std::error::Error>>(())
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
    /// The last move sent the player to another grid, or only one is still open.
    #[error("the move must be in {}", Grid(*.expected))]
    WrongGrid {
        /// The grid asked for.
        grid: Square,
        /// The grid to play in.
        expected: Square,
    },
    /// The player may play in any open grid, but this one is won or full.
    #[error("{} is closed ({outcome})", Grid(*.grid))]
    ClosedGrid {
        /// The grid asked for.
        grid: Square,
        /// How that grid ended.
        outcome: Outcome,
    },
    /// The place has a mark on it.
    #[error("{place} is already taken by {by}")]
    Occupied {
        /// The place asked for.
        place: Move,
        /// Whose mark is on it.
        by: Player,
    },
}

/// A grid as a message names it, by its number and its corners.
struct Grid(Square);

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [from, to] = [Square::TopLeft, Square::BottomRight].map(|square| Move {
            grid: self.0,
            square,
        });
        write!(f, "grid {} ({from} to {to})", self.0)
    }
}
