use core::fmt;

use super::cells::{cell_of, cells_of, place_of};
use super::kind::Kind;
use super::move_error::{MoveError, Refusal};
use crate::analysis::Analysis;
use crate::classic::rules as classic;
use crate::history::Replay;
use crate::level::Level;
use crate::mnk::{self, Cell, CellSet};
use crate::outcome::Outcome;
use crate::playable::{Playable, Sealed};
use crate::player::Player;
use crate::symmetry::Symmetry;
use crate::ultimate;

/// A position of any kind. Its other methods are those of [`Playable`].
///
/// It is shown as the board inside it is, and is not read back: store the
/// [`Game`](super::Game). Match on it for what only one game has.
///
/// ```
/// use tictactoe_core::dynamic::{Board, Game};
/// use tictactoe_core::{Record, Square};
///
/// let Board::Ultimate(board) = "ultimate e5".parse::<Game>()?.board() else {
///     panic!("the text names the kind");
/// };
/// assert_eq!(board.playable_grids(), Square::Center.into());
/// # Ok::<(), tictactoe_core::dynamic::ParseGameError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[must_use = "a move returns a new board and leaves the old one as it was"]
pub enum Board {
    /// The 3×3 game.
    Classic(classic::Board),
    /// A larger board.
    Mnk(mnk::Board),
    /// Ultimate tic-tac-toe.
    Ultimate(ultimate::Board),
}

/// Evaluates `$answer` with the board inside `$any`, whichever type that has.
macro_rules! dispatch {
    ($any:expr, |$board:ident| $answer:expr) => {
        match $any {
            Board::Classic($board) => $answer,
            Board::Mnk($board) => $answer,
            Board::Ultimate($board) => $answer,
        }
    };
}

impl Board {
    /// The empty board, with X to open.
    pub fn new(kind: Kind) -> Self {
        Self::starting_with(kind, Player::X)
    }

    /// The empty board, with `first` to open.
    pub fn starting_with(kind: Kind, first: Player) -> Self {
        match kind {
            Kind::Classic => classic::Board::starting_with(first).into(),
            Kind::Mnk(shape) => mnk::Board::starting_with(shape, first).into(),
            Kind::Ultimate => ultimate::Board::starting_with(first).into(),
        }
    }

    /// Which game this is.
    pub fn kind(self) -> Kind {
        match self {
            Self::Classic(_) => Kind::Classic,
            Self::Mnk(board) => Kind::Mnk(board.shape()),
            Self::Ultimate(_) => Kind::Ultimate,
        }
    }

    /// The position of a `board` that was read with the shape of this `kind`.
    pub(super) fn of_kind(kind: Kind, board: mnk::Board) -> Self {
        if kind != Kind::Classic {
            return board.into();
        }
        let mut cells = [None; 9];
        for (content, cell) in cells.iter_mut().zip(board.shape().cells()) {
            *content = board.get(cell);
        }
        let board = classic::Board::from_cells(cells, board.first_player());
        board.expect("the rules are the same").into()
    }
}

impl Sealed for Board {}

impl Playable for Board {
    type Move = Cell;
    type Moves = CellSet;
    type Error = MoveError;

    fn width(self) -> usize {
        dispatch!(self, |board| board.width())
    }

    fn height(self) -> usize {
        dispatch!(self, |board| board.height())
    }

    fn move_at(self, row: usize, col: usize) -> Option<Cell> {
        dispatch!(self, |board| Some(cell_of(board, board.move_at(row, col)?)))
    }

    fn row_col(self, place: Cell) -> (usize, usize) {
        (place.row(), place.col())
    }

    fn get(self, place: Cell) -> Option<Player> {
        dispatch!(self, |board| board.get(place_of(board, place)?))
    }

    fn marks(self, player: Player) -> CellSet {
        dispatch!(self, |board| cells_of(board, board.marks(player)))
    }

    fn turn(self) -> Option<Player> {
        dispatch!(self, |board| board.turn())
    }

    fn outcome(self) -> Option<Outcome> {
        dispatch!(self, |board| board.outcome())
    }

    fn first_player(self) -> Player {
        dispatch!(self, |board| board.first_player())
    }

    fn legal_moves(self) -> CellSet {
        dispatch!(self, |board| cells_of(board, board.legal_moves()))
    }

    fn play(self, cell: Cell) -> Result<Self, MoveError> {
        if let Some(outcome) = self.outcome() {
            return Err(MoveError::GameOver { outcome });
        }
        dispatch!(self, |board| {
            let place = place_of(board, cell).ok_or(MoveError::OffBoard { cell })?;
            board
                .play(place)
                .map(Self::from)
                .map_err(|error| error.of_cell(cell))
        })
    }

    fn play_as(self, player: Player, cell: Cell) -> Result<Self, MoveError> {
        match self.turn() {
            Some(expected) if expected != player => Err(MoveError::WrongTurn { expected }),
            _ => self.play(cell),
        }
    }

    fn winning_moves(self, player: Player) -> CellSet {
        dispatch!(self, |board| cells_of(board, board.winning_moves(player)))
    }

    fn winning_marks(self) -> CellSet {
        dispatch!(self, |board| cells_of(board, board.winning_marks()))
    }

    fn candidates(self, level: Level) -> CellSet {
        dispatch!(self, |board| cells_of(board, board.candidates(level)))
    }

    fn analyze(self, nodes: u32) -> Analysis<CellSet> {
        dispatch!(self, |board| board
            .analyze(nodes)
            .renamed(|place| cell_of(board, place)))
    }

    fn analyze_until(self, stop: impl FnMut() -> bool) -> Analysis<CellSet> {
        dispatch!(self, |board| board
            .analyze_until(stop)
            .renamed(|place| cell_of(board, place)))
    }

    fn transformed(self, symmetry: Symmetry) -> Self {
        dispatch!(self, |board| board.transformed(symmetry).into())
    }

    fn playout(self, pick: impl FnMut(usize) -> usize) -> Outcome {
        dispatch!(self, |board| board.playout(pick))
    }
}

impl Replay for Board {
    const UNPLAYED: Cell = Cell::FIRST;

    fn move_count(self) -> usize {
        dispatch!(self, |board| board.move_count())
    }

    fn restarted(self, first: Player) -> Self {
        Self::starting_with(self.kind(), first)
    }

    fn taken_back(self, last: Cell, before_last: Option<Cell>) -> Self {
        dispatch!(self, |board| {
            let place = |cell: Cell| place_of(board, cell).expect("the move was on the board");
            board.taken_back(place(last), before_last.map(place)).into()
        })
    }
}

impl From<classic::Board> for Board {
    fn from(board: classic::Board) -> Self {
        Self::Classic(board)
    }
}

impl From<mnk::Board> for Board {
    fn from(board: mnk::Board) -> Self {
        Self::Mnk(board)
    }
}

impl From<ultimate::Board> for Board {
    fn from(board: ultimate::Board) -> Self {
        Self::Ultimate(board)
    }
}

/// Writes the board inside it, or with `{:#}` its grid.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        dispatch!(self, |board| fmt::Display::fmt(board, f))
    }
}

/// Writes the board inside it, and with `{:#?}` draws it too.
impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        dispatch!(self, |board| fmt::Debug::fmt(board, f))
    }
}
