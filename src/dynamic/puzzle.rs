//! Starting a game from a puzzle: a board in any layout, and the side to move.

use core::fmt;

use super::board::Board;
use super::game::Game;
use super::kind::Kind;
use crate::history::History;
use crate::layout::Cells;
use crate::mnk::geometry::{MAX_SIDE, Shape};
use crate::mnk::notation::{ParseBoardError, read_cells_and_opener};
use crate::mnk::rules::{self as mnk, PositionError};
use crate::outcome::Outcome;
use crate::player::Player;

impl Game {
    /// Reads a board of this `kind` in any [`layout`](crate::layout), and starts a game from it
    /// in which it is `to_move`'s turn. With the counts of marks, that settles who opened.
    ///
    /// The text is a board, with any title or caption. To load a saved game, such as
    /// `classic XX./OO./... c3`, use `parse` instead.
    ///
    /// ```
    /// use tictactoe_core::dynamic::{Game, Kind};
    /// use tictactoe_core::{Playable, Player, Record};
    ///
    /// let puzzle = Game::from_puzzle(Kind::Classic, "O to move\nX,X,\nO,O,\n,,", Player::O)?;
    /// assert_eq!(puzzle.to_string(), "classic XX./OO./... first=O");
    ///
    /// let attempt = puzzle.play("c3".parse()?)?;
    /// assert!(attempt.outcome().is_none());
    /// assert_eq!(attempt.rewound(), puzzle);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// A [`PuzzleError`] if the text shows no such board, if `to_move` cannot be on move, if the
    /// text's own `first=` or words disagree, and for ultimate.
    pub fn from_puzzle(kind: Kind, text: &str, to_move: Player) -> Result<Self, PuzzleError> {
        let shape = kind.shape().ok_or(PuzzleError::Ultimate)?;
        let cells = &mut [None; MAX_SIDE * MAX_SIDE][..shape.area()];
        let in_board = |cause| PuzzleError::Board { cause };
        let opener = read_cells_and_opener(shape, text, cells).map_err(in_board)?;
        let board = likeliest_board(shape, cells, to_move)
            .map_err(|cause| in_board(ParseBoardError::with_known_opener(cause)))?;
        let first = board.first_player();
        if let Some(outcome) = board.outcome() {
            return Err(PuzzleError::GameOver { to_move, outcome });
        } else if board.turn() != Some(to_move) {
            return Err(PuzzleError::WrongTurn { to_move });
        } else if let Some(found) = opener.stated.filter(|&found| found != first) {
            return Err(PuzzleError::OtherOpener { to_move, found });
        }
        opener
            .check_given(first, board.turn())
            .map_err(|cause| in_board(ParseBoardError::of(cause)))?;
        Ok(Self(History::starting_from(Board::of_kind(kind, board))))
    }
}

/// Whoever has more marks opened, and with as many the side to move did. Only a finished game
/// can need the other opener.
fn likeliest_board(
    shape: Shape,
    cells: &Cells,
    to_move: Player,
) -> Result<mnk::Board, PositionError> {
    let marks = |player: Player| cells.iter().filter(|&&cell| cell == Some(player)).count();
    let first = if marks(!to_move) > marks(to_move) {
        !to_move
    } else {
        to_move
    };
    let opened_by = |first: Player| mnk::Board::from_cells(shape, cells.iter().copied(), first);
    opened_by(first).or_else(|error| opened_by(!first).or(Err(error)))
}

/// Why [`Game::from_puzzle`] could not start a game.
///
/// ```
/// use tictactoe_core::Player;
/// use tictactoe_core::dynamic::{Game, Kind};
///
/// let error = Game::from_puzzle(Kind::Classic, "X../.../...", Player::X).unwrap_err();
/// assert_eq!(error.to_string(), "X cannot be on move, since X has more marks than O");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum PuzzleError {
    /// The kind is ultimate.
    #[error("ultimate starts from the empty board, so it has no puzzles; give its moves as a game")]
    #[non_exhaustive]
    Ultimate,
    /// The text shows no board of the kind, or no game reaches it, whoever opened.
    #[error(fmt = write_fault_in_board)]
    #[non_exhaustive]
    Board {
        /// What is wrong with it. The 3×3 game has the errors of a board of that shape.
        cause: ParseBoardError,
    },
    /// The game is over already.
    #[error("{to_move} cannot be on move, since the game is over ({outcome})")]
    #[non_exhaustive]
    GameOver {
        /// The side that was given.
        to_move: Player,
        /// How the game ended.
        outcome: Outcome,
    },
    /// The side to move is a mark ahead, so it is the other's turn.
    #[error("{to_move} cannot be on move, since {to_move} has more marks than {}", .to_move.other())]
    #[non_exhaustive]
    WrongTurn {
        /// The side that was given.
        to_move: Player,
    },
    /// The text has a `first=` that does not fit its marks and the side to move.
    #[error("the text says first={found}, but with these marks and {to_move} to move, {} opened", .found.other())]
    #[non_exhaustive]
    OtherOpener {
        /// The side that was given.
        to_move: Player,
        /// The opener in the text.
        found: Player,
    },
}

/// A puzzle needs no `first=`, so a faulty one is best left out.
fn write_fault_in_board(cause: &ParseBoardError, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    match cause {
        ParseBoardError::Suffix { at } => {
            write!(
                f,
                "{at}: take out who opened, since the side to move settles that"
            )
        }
        _ => write!(f, "{cause}"),
    }
}
