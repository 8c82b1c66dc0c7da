use core::{fmt::Debug, iter::FusedIterator};

use super::move_error::MoveError;
use crate::classic::geometry::{Line, Square, SquareSet};
use crate::outcome::Outcome;
use crate::playable::Playable;
use crate::player::Player;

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
pub struct Board {
    /// The player who is next, or would be if the game went on.
    mover: Side,
    /// The other player. Only this one can have a line.
    waiter: Side,
}

/// A player's marks in the low nine bits, and which player it is in the tenth.
///
/// A move sets one bit and swaps the sides, with no branch on whose turn it is.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Side(u16);

impl Side {
    const IS_O: u16 = 1 << 9;

    #[inline]
    const fn new(player: Player, marks: SquareSet) -> Self {
        Self((player as u16 * Self::IS_O) | marks.bits())
    }

    #[inline]
    const fn player(self) -> Player {
        if self.0 & Self::IS_O == 0 {
            Player::X
        } else {
            Player::O
        }
    }

    #[inline]
    const fn marks(self) -> SquareSet {
        SquareSet::from_bits(self.0)
    }

    #[inline]
    const fn with(self, square: Square) -> Self {
        Self(self.0 | (1 << square.index()))
    }
}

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
        Ok(Self {
            mover: self.waiter,
            waiter: self.mover.with(square),
        })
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
            Some(self.mover.player())
        }
    }

    /// How the game ended, or `None` while it goes on.
    ///
    /// A game is drawn only when the board is full, even if nobody could have
    /// won it for some moves. [`can_win`](Self::can_win) tells that sooner.
    #[inline]
    pub const fn outcome(self) -> Option<Outcome> {
        if self.waiter.marks().has_line() {
            Some(Outcome::Win(self.waiter.player()))
        } else if self.free().is_empty() {
            Some(Outcome::Draw)
        } else {
            None
        }
    }

    /// The squares that [`play`](Self::play) accepts: none once the game is over.
    #[inline]
    pub const fn legal_moves(self) -> SquareSet {
        if self.waiter.marks().has_line() {
            SquareSet::EMPTY
        } else {
            self.free()
        }
    }

    /// Plays to the end with the moves that `pick` chooses, and tells how it ended.
    /// [`Playable::playout`] has the details.
    #[inline]
    pub fn playout(self, pick: impl FnMut(usize) -> usize) -> Outcome {
        Playable::playout(self, pick)
    }

    /// The winner's lines, if there is a winner. One move can complete two.
    pub fn winning_lines(
        self,
    ) -> impl DoubleEndedIterator<Item = Line> + ExactSizeIterator + FusedIterator + Clone + Debug
    {
        self.waiter.marks().lines()
    }

    /// The squares of the winner's lines. Empty without a winner.
    #[inline]
    pub fn winning_marks(self) -> SquareSet {
        self.waiter.marks().on_lines()
    }

    /// Whose mark is on `square`, if any.
    #[inline]
    pub const fn get(self, square: Square) -> Option<Player> {
        if self.mover.marks().contains(square) {
            Some(self.mover.player())
        } else if self.waiter.marks().contains(square) {
            Some(self.waiter.player())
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
        if player == self.mover.player() {
            self.mover.marks()
        } else {
            self.waiter.marks()
        }
    }

    /// Who opened the game.
    #[inline]
    pub fn first_player(self) -> Player {
        if self.mover.marks().len() == self.waiter.marks().len() {
            self.mover.player()
        } else {
            self.waiter.player()
        }
    }

    #[inline]
    pub(crate) const fn mover(self) -> Player {
        self.mover.player()
    }

    #[inline]
    pub(crate) const fn mover_marks(self) -> SquareSet {
        self.mover.marks()
    }

    #[inline]
    pub(crate) const fn waiter_marks(self) -> SquareSet {
        self.waiter.marks()
    }

    /// Unchecked: the caller knows that a game can reach these marks.
    #[inline]
    pub(crate) const fn from_marks(
        mover: Player,
        mover_marks: SquareSet,
        waiter_marks: SquareSet,
    ) -> Self {
        Self {
            mover: Side::new(mover, mover_marks),
            waiter: Side::new(mover.other(), waiter_marks),
        }
    }

    #[inline]
    const fn free(self) -> SquareSet {
        SquareSet::from_bits(!(self.mover.0 | self.waiter.0))
    }

    /// Why `square` is not among the legal moves.
    #[cold]
    const fn refusal(self, square: Square) -> MoveError {
        if let Some(outcome) = self.outcome() {
            return MoveError::GameOver { outcome };
        }
        let by = if self.mover.marks().contains(square) {
            self.mover.player()
        } else {
            self.waiter.player()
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
