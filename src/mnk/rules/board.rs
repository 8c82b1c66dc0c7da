use super::move_error::MoveError;
use crate::mnk::geometry::{Cell, CellSet, STRIDE, Shape};
use crate::outcome::Outcome;
use crate::player::Player;
use crate::symmetry::Symmetry;

/// A position that a real game of some [`Shape`] can reach.
///
/// A board never changes: a move returns a new one. Two boards are equal when
/// they have the same shape, marks and opener.
///
/// ```
/// use tictactoe_core::Player;
/// use tictactoe_core::mnk::{Board, Shape};
///
/// let center = "h8".parse()?;
/// let board = Board::new(Shape::GOMOKU).play(center)?;
///
/// assert_eq!(board.get(center), Some(Player::X));
/// assert_eq!(board.legal_moves().len(), 224);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[must_use = "a move returns a new board and leaves the old one as it was"]
// The small fields come first and fill a word. If a `Result`'s error overlapped the
// marks, or padding stood before them, they would be copied in slow, uneven pieces.
#[repr(C)]
pub struct Board {
    free_count: u16,
    shape: Shape,
    /// The player who is next, or would be if the game went on.
    mover: Player,
    first: Player,
    is_won: bool,
    mover_marks: CellSet,
    /// The marks of the other player, who moved last. Only these can hold a line.
    waiter_marks: CellSet,
}

impl Board {
    /// The empty board, with X to open.
    #[inline]
    pub fn new(shape: Shape) -> Self {
        Self::starting_with(shape, Player::X)
    }

    /// The empty board, with `first` to open.
    #[inline]
    pub fn starting_with(shape: Shape, first: Player) -> Self {
        Self {
            mover_marks: CellSet::EMPTY,
            waiter_marks: CellSet::EMPTY,
            shape,
            mover: first,
            first,
            is_won: false,
            free_count: shape.area() as u16,
        }
    }

    /// The board after the player whose turn it is marks `cell`.
    ///
    /// This borrows the board, which is quicker than copying it. Where you need a function that
    /// takes the board itself, as `try_fold` does, name [`Playable::play`](crate::Playable::play).
    ///
    /// ```
    /// use tictactoe_core::Playable;
    /// use tictactoe_core::mnk::{Board, Shape};
    ///
    /// let cells = ["h8".parse()?, "i9".parse()?];
    /// let board = cells.into_iter().try_fold(Board::new(Shape::GOMOKU), Playable::play)?;
    /// assert_eq!(board.legal_moves().len(), 223);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`MoveError::GameOver`], [`MoveError::OffBoard`] or [`MoveError::Occupied`], checked in that order.
    // The marks are looked up by index, so with `self` they are first copied to the stack.
    // That slows perft, and the moves of `dynamic::Board`.
    #[inline(always)]
    pub fn play(&self, cell: Cell) -> Result<Self, MoveError> {
        if let Some(outcome) = self.outcome() {
            return Err(MoveError::GameOver { outcome });
        }
        if cell.index() >= self.shape.height() * STRIDE || cell.col() >= self.shape.width() {
            return Err(MoveError::OffBoard { cell });
        }
        if self.mover_marks.has_index(cell.index()) {
            return Err(MoveError::Occupied {
                cell,
                by: self.mover,
            });
        }
        if self.waiter_marks.has_index(cell.index()) {
            return Err(MoveError::Occupied {
                cell,
                by: !self.mover,
            });
        }
        Ok(Self {
            mover_marks: self.waiter_marks,
            waiter_marks: self.mover_marks.with(cell),
            shape: self.shape,
            first: self.first,
            mover: !self.mover,
            is_won: self.mover_marks.is_completed_by(cell, self.shape.k()),
            free_count: self.free_count - 1,
        })
    }

    /// Like [`play`](Self::play), but also checks that it is `player`'s turn.
    ///
    /// # Errors
    ///
    /// Those of `play`, with [`MoveError::WrongTurn`] checked second.
    #[inline]
    pub fn play_as(&self, player: Player, cell: Cell) -> Result<Self, MoveError> {
        match self.turn() {
            Some(expected) if expected != player => Err(MoveError::WrongTurn { expected }),
            _ => self.play(cell),
        }
    }

    /// Whose turn it is, or `None` once the game is over.
    #[inline]
    pub fn turn(self) -> Option<Player> {
        self.outcome().is_none().then_some(self.mover)
    }

    /// How the game ended, or `None` while it goes on. Only a full board is drawn.
    #[inline]
    pub fn outcome(self) -> Option<Outcome> {
        if self.is_won {
            Some(Outcome::Win(!self.mover))
        } else {
            (self.free_count == 0).then_some(Outcome::Draw)
        }
    }

    /// The cells that [`play`](Self::play) accepts: none once the game is over.
    #[inline]
    pub fn legal_moves(self) -> CellSet {
        if self.is_won {
            CellSet::EMPTY
        } else {
            self.shape.cells() - self.mover_marks - self.waiter_marks
        }
    }

    /// The cells of the winner's lines. Empty without a winner. A line may be longer than `k`.
    pub fn winning_marks(self) -> CellSet {
        self.waiter_marks.on_lines(self.shape.k())
    }

    /// Whose mark is on `cell`, if any. A cell off the board has none.
    #[inline]
    pub fn get(self, cell: Cell) -> Option<Player> {
        if self.mover_marks.contains(cell) {
            Some(self.mover)
        } else {
            self.waiter_marks.contains(cell).then_some(!self.mover)
        }
    }

    /// The cells that `player` has marked.
    #[inline]
    pub fn marks(self, player: Player) -> CellSet {
        if player == self.mover {
            self.mover_marks
        } else {
            self.waiter_marks
        }
    }

    /// Who opened the game.
    #[inline]
    pub fn first_player(self) -> Player {
        self.first
    }

    /// Its width, height and line length.
    #[inline]
    pub fn shape(self) -> Shape {
        self.shape
    }

    /// This board, rotated or reflected. A quarter turn or a diagonal flip swaps
    /// its width and its height.
    ///
    /// ```
    /// use tictactoe_core::{Symmetry, mnk::Board};
    ///
    /// let board: Board = "XO./... k=3".parse()?;
    /// assert_eq!(board.transformed(Symmetry::RotateClockwise).to_string(), ".X/.O/.. k=3");
    /// # Ok::<(), tictactoe_core::mnk::ParseBoardError>(())
    /// ```
    pub fn transformed(self, symmetry: Symmetry) -> Self {
        let image = |cell: Cell| self.shape.image_of(cell, symmetry);
        Self {
            shape: self.shape.transformed(symmetry),
            mover_marks: self.mover_marks.iter().map(image).collect(),
            waiter_marks: self.waiter_marks.iter().map(image).collect(),
            ..self
        }
    }

    /// The board before the `last` move, which the caller knows.
    pub(super) fn without_last_move(self, last: Cell) -> Self {
        Self {
            mover_marks: self.waiter_marks.without(last),
            waiter_marks: self.mover_marks,
            mover: !self.mover,
            is_won: false,
            free_count: self.free_count + 1,
            ..self
        }
    }

    /// The player who is next, or would be if the game went on.
    pub(crate) fn mover(self) -> Player {
        self.mover
    }

    #[inline]
    pub(crate) fn mark_count(self) -> usize {
        self.shape.area() - usize::from(self.free_count)
    }

    /// Unchecked: the caller knows that a game can reach these marks.
    pub(super) fn from_marks(
        shape: Shape,
        first: Player,
        mover: Player,
        mover_marks: CellSet,
        waiter_marks: CellSet,
    ) -> Self {
        Self {
            mover_marks,
            waiter_marks,
            shape,
            mover,
            first,
            is_won: !waiter_marks.on_lines(shape.k()).is_empty(),
            free_count: (shape.area() - (mover_marks | waiter_marks).len()) as u16,
        }
    }
}
