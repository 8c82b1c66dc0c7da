use core::{fmt::Debug, iter::FusedIterator};

use crate::{Line, Outcome, Player, Square, SquareSet};

/// A position that a real game can reach, in four bytes.
///
/// A board never changes: a move returns a new one. Two boards are equal when
/// they have the same marks and the same opener, whatever the order of the
/// moves; a [`Game`](crate::Game) keeps that too.
///
/// ```
/// use tictactoe_core::{Board, Player, Square};
///
/// let empty = Board::new();
/// let board = empty.play(Square::Center)?;
///
/// assert_eq!(board.get(Square::Center), Some(Player::X));
/// assert_eq!(board.turn(), Some(Player::O));
/// assert_eq!(board.legal_moves().len(), 8);
/// assert_eq!(empty.get(Square::Center), None);
/// # Ok::<(), tictactoe_core::MoveError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[must_use = "a move returns a new board and leaves the old one as it was"]
pub struct Board(u32);

// The word holds three sets and a flag. The lowest set is the legal moves, so one
// test covers both a taken square and a finished game. The mover is the player
// who is next, or would be if the game went on; the waiter is the other one.
const MOVER_SHIFT: u32 = 9;
const WAITER_SHIFT: u32 = 18;
const MOVER_IS_O: u32 = 1 << 27;

impl Board {
    /// The empty board, with X to open.
    #[inline]
    pub const fn new() -> Self {
        Self::starting_with(Player::X)
    }

    /// The empty board, with `first` to open.
    #[inline]
    pub const fn starting_with(first: Player) -> Self {
        Self::from_marks(first, SquareSet::EMPTY, SquareSet::EMPTY)
    }

    /// The board after the player whose turn it is marks `square`.
    ///
    /// # Errors
    ///
    /// [`MoveError::GameOver`] or else [`MoveError::Occupied`].
    #[inline]
    pub const fn play(self, square: Square) -> Result<Self, MoveError> {
        if !self.legal_moves().contains(square) {
            return Err(self.refusal(square));
        }
        Ok(Self::pack(
            self.mover().other(),
            self.waiter_marks(),
            self.mover_marks().with(square),
            self.legal_moves().without(square),
        ))
    }

    /// Like [`play`](Self::play), but also checks that it is `player`'s turn,
    /// as a server must.
    ///
    /// # Errors
    ///
    /// [`MoveError::GameOver`], [`MoveError::WrongTurn`] or
    /// [`MoveError::Occupied`], checked in that order.
    #[inline]
    pub fn play_as(self, player: Player, square: Square) -> Result<Self, MoveError> {
        match self.turn() {
            Some(expected) if expected != player => Err(MoveError::WrongTurn { expected }),
            _ => self.play(square),
        }
    }

    /// Whose turn it is, or `None` once the game is over.
    #[inline]
    pub const fn turn(self) -> Option<Player> {
        if self.legal_moves().is_empty() {
            None
        } else {
            Some(self.mover())
        }
    }

    /// How the game ended, or `None` while it goes on.
    ///
    /// A game is drawn only when the board is full, even if nobody could have
    /// won it for some moves.
    #[inline]
    pub const fn outcome(self) -> Option<Outcome> {
        if !self.legal_moves().is_empty() {
            None
        } else if self.waiter_marks().has_line() {
            Some(Outcome::Win(self.mover().other()))
        } else {
            Some(Outcome::Draw)
        }
    }

    /// The squares that [`play`](Self::play) accepts: none once the game is over.
    #[inline]
    pub const fn legal_moves(self) -> SquareSet {
        SquareSet::from_bits(self.0)
    }

    /// The winner's lines, if there is a winner. One move can complete two.
    pub fn winning_lines(
        self,
    ) -> impl DoubleEndedIterator<Item = Line> + ExactSizeIterator + FusedIterator + Clone + Debug
    {
        self.waiter_marks().lines()
    }

    /// Whose mark is on `square`, if any.
    #[inline]
    pub const fn get(self, square: Square) -> Option<Player> {
        if self.mover_marks().contains(square) {
            Some(self.mover())
        } else if self.waiter_marks().contains(square) {
            Some(self.mover().other())
        } else {
            None
        }
    }

    /// The mark on each square, in reading order.
    #[inline]
    pub fn cells(self) -> [Option<Player>; 9] {
        Square::ALL.map(|square| self.get(square))
    }

    /// The squares that `player` has marked.
    #[inline]
    pub fn marks(self, player: Player) -> SquareSet {
        if player == self.mover() {
            self.mover_marks()
        } else {
            self.waiter_marks()
        }
    }

    /// Who opened the game.
    #[inline]
    pub fn first_player(self) -> Player {
        if self.mover_marks().len() == self.waiter_marks().len() {
            self.mover()
        } else {
            self.mover().other()
        }
    }

    #[inline]
    pub(crate) const fn mover(self) -> Player {
        if self.0 & MOVER_IS_O == 0 {
            Player::X
        } else {
            Player::O
        }
    }

    #[inline]
    pub(crate) const fn mover_marks(self) -> SquareSet {
        SquareSet::from_bits(self.0 >> MOVER_SHIFT)
    }

    #[inline]
    pub(crate) const fn waiter_marks(self) -> SquareSet {
        SquareSet::from_bits(self.0 >> WAITER_SHIFT)
    }

    /// Unchecked: the caller knows that a game can reach these marks.
    #[inline]
    pub(crate) const fn from_marks(
        mover: Player,
        mover_marks: SquareSet,
        waiter_marks: SquareSet,
    ) -> Self {
        let free = SquareSet::from_bits(!(mover_marks.bits() | waiter_marks.bits()));
        Self::pack(mover, mover_marks, waiter_marks, free)
    }

    #[inline]
    const fn pack(
        mover: Player,
        mover_marks: SquareSet,
        waiter_marks: SquareSet,
        free: SquareSet,
    ) -> Self {
        let legal = if waiter_marks.has_line() {
            0
        } else {
            free.bits()
        };
        let marks = (mover_marks.bits() << MOVER_SHIFT) | (waiter_marks.bits() << WAITER_SHIFT);
        Self(legal | marks | (mover as u32 * MOVER_IS_O))
    }

    /// Why `square` is not among the legal moves.
    #[cold]
    const fn refusal(self, square: Square) -> MoveError {
        if let Some(outcome) = self.outcome() {
            return MoveError::GameOver { outcome };
        }
        let by = if self.mover_marks().contains(square) {
            self.mover()
        } else {
            self.mover().other()
        };
        MoveError::Occupied { square, by }
    }
}

impl Default for Board {
    /// The empty board, with X to open.
    #[inline]
    fn default() -> Self {
        Self::new()
    }
}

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
