use core::{fmt::Debug, iter::FusedIterator};

use super::move_error::MoveError;
use crate::classic::geometry::{Line, Square, SquareSet};
use crate::outcome::Outcome;
use crate::player::Player;
use crate::symmetry::Symmetry;
use crate::ultimate::geometry::{Move, MoveSet, Places};

/// A position that a real game has reached.
///
/// A board never changes: a move returns a new one. Two boards are equal when
/// they have the same marks and opener, and allow the next move in the same grids.
///
/// ```
/// use tictactoe_core::ultimate::Game;
/// use tictactoe_core::{Outcome, Player, Square};
///
/// let board = "b1 d1 c1 g1 a1".parse::<Game>()?.board();
/// assert_eq!(board.grid_outcome(Square::TopLeft), Some(Outcome::Win(Player::X)));
/// // That move sent O to the grid it closed, so O may play in any other.
/// assert_eq!(board.playable_grids().len(), 8);
/// # Ok::<(), tictactoe_core::ultimate::ParseGameError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[must_use = "a move returns a new board and leaves the old one as it was"]
pub struct Board {
    mover_marks: Places,
    waiter_marks: Places,
    mover_grids: SquareSet,
    /// The grids won by the other player, who moved last. Only these can hold a line.
    waiter_grids: SquareSet,
    /// Empty once the game is over.
    open: SquareSet,
    /// The grid that the last move named if it is open, or else all the open ones.
    playable: SquareSet,
    /// The player who is next, or would be if the game went on.
    mover: Player,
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
        Self {
            mover_marks: Places::EMPTY,
            waiter_marks: Places::EMPTY,
            mover_grids: SquareSet::EMPTY,
            waiter_grids: SquareSet::EMPTY,
            open: SquareSet::FULL,
            playable: SquareSet::FULL,
            mover: first,
        }
    }

    /// The board after the player whose turn it is marks `place`.
    ///
    /// # Errors
    ///
    /// [`MoveError::GameOver`], [`MoveError::WrongGrid`], [`MoveError::ClosedGrid`]
    /// or [`MoveError::Occupied`], checked in that order.
    #[inline(always)]
    pub fn play(self, place: Move) -> Result<Self, MoveError> {
        let Move { grid, square } = place;
        let taken = self.taken().in_grid(grid);
        if !self.playable.contains(grid) || taken.contains(square) {
            return Err(self.refusal(place));
        }
        let (mut won, mut open) = (self.mover_grids, self.open);
        if self.mover_marks.in_grid(grid).with(square).has_line() {
            won = won.with(grid);
            open = if won.has_line() {
                SquareSet::EMPTY
            } else {
                open.without(grid)
            };
        } else if taken.with(square) == SquareSet::FULL {
            open = open.without(grid);
        }
        Ok(Self {
            mover_marks: self.waiter_marks,
            waiter_marks: self.mover_marks.with(grid, square.into()),
            mover_grids: self.waiter_grids,
            waiter_grids: won,
            open,
            playable: playable_among(open, square),
            mover: !self.mover,
        })
    }

    /// Like [`play`](Self::play), but also checks that it is `player`'s turn.
    ///
    /// # Errors
    ///
    /// Those of `play`, with [`MoveError::WrongTurn`] checked second.
    #[inline]
    pub fn play_as(self, player: Player, place: Move) -> Result<Self, MoveError> {
        match self.turn() {
            Some(expected) if expected != player => Err(MoveError::WrongTurn { expected }),
            _ => self.play(place),
        }
    }

    /// Whose turn it is, or `None` once the game is over.
    #[inline]
    pub fn turn(self) -> Option<Player> {
        (!self.open.is_empty()).then_some(self.mover)
    }

    /// How the game ended, or `None` while it goes on.
    #[inline]
    pub fn outcome(self) -> Option<Outcome> {
        if !self.open.is_empty() {
            None
        } else if self.waiter_grids.has_line() {
            Some(Outcome::Win(!self.mover))
        } else {
            Some(Outcome::Draw)
        }
    }

    /// The moves that [`play`](Self::play) accepts: none once the game is over.
    #[inline]
    pub fn legal_moves(self) -> MoveSet {
        MoveSet::left_in(self.playable, self.taken())
    }

    /// The grids in which the next move may be: none once the game is over.
    #[inline]
    pub fn playable_grids(self) -> SquareSet {
        self.playable
    }

    /// How `grid` ended, or `None` while it is open.
    #[inline]
    pub fn grid_outcome(self, grid: Square) -> Option<Outcome> {
        if self.mover_grids.contains(grid) {
            Some(Outcome::Win(self.mover))
        } else if self.waiter_grids.contains(grid) {
            Some(Outcome::Win(!self.mover))
        } else {
            (self.taken().in_grid(grid) == SquareSet::FULL).then_some(Outcome::Draw)
        }
    }

    /// The grids that `player` has won.
    ///
    /// Some sites give a drawn game to the player with more of them:
    ///
    /// ```
    /// use std::cmp::Ordering;
    /// use tictactoe_core::{Outcome, Player, ultimate::Board};
    ///
    /// fn outcome_with_tie_break(board: Board) -> Option<Outcome> {
    ///     let [by_x, by_o] = Player::ALL.map(|player| board.won_grids(player).len());
    ///     Some(match (board.outcome()?, by_x.cmp(&by_o)) {
    ///         (Outcome::Draw, Ordering::Greater) => Outcome::Win(Player::X),
    ///         (Outcome::Draw, Ordering::Less) => Outcome::Win(Player::O),
    ///         (outcome, _) => outcome,
    ///     })
    /// }
    /// # assert_eq!(outcome_with_tie_break(Board::new()), None);
    /// ```
    #[inline]
    pub fn won_grids(self, player: Player) -> SquareSet {
        if player == self.mover {
            self.mover_grids
        } else {
            self.waiter_grids
        }
    }

    /// The winner's lines of grids, if there is a winner. One move can complete several.
    pub fn winning_lines(
        self,
    ) -> impl DoubleEndedIterator<Item = Line> + ExactSizeIterator + FusedIterator + Clone + Debug
    {
        self.waiter_grids.lines()
    }

    /// The winner's threes in a row, within the grids of the winning lines. Empty without a winner.
    pub fn winning_marks(self) -> MoveSet {
        MoveSet::from_grids(self.waiter_grids.on_lines(), |grid| {
            self.waiter_marks.in_grid(grid).on_lines()
        })
    }

    /// Whose mark is on `place`, if any.
    #[inline]
    pub fn get(self, place: Move) -> Option<Player> {
        let has_it = |&player: &Player| self.marks_in(place.grid, player).contains(place.square);
        Player::ALL.into_iter().find(has_it)
    }

    /// The places that `player` has marked.
    pub fn marks(self, player: Player) -> MoveSet {
        MoveSet::from_grids(SquareSet::FULL, |grid| self.marks_in(grid, player))
    }

    /// Who opened the game.
    pub fn first_player(self) -> Player {
        if self.mark_count() % 2 == 0 {
            self.mover
        } else {
            !self.mover
        }
    }

    /// This board, rotated or reflected: the grids, and the squares in each.
    pub fn transformed(self, symmetry: Symmetry) -> Self {
        let image = |marks: Places| {
            let mut image = Places::EMPTY;
            for grid in Square::ALL {
                let squares = marks.in_grid(grid).transformed(symmetry);
                image = image.with(grid.transformed(symmetry), squares);
            }
            image
        };
        Self {
            mover_marks: image(self.mover_marks),
            waiter_marks: image(self.waiter_marks),
            mover_grids: self.mover_grids.transformed(symmetry),
            waiter_grids: self.waiter_grids.transformed(symmetry),
            open: self.open.transformed(symmetry),
            playable: self.playable.transformed(symmetry),
            mover: self.mover,
        }
    }

    /// The board before the `last` move. The move `before_last` said where that had to be.
    pub(super) fn without_last_move(self, last: Move, before_last: Option<Move>) -> Self {
        let mut earlier = Self {
            mover_marks: self.waiter_marks.without(last.grid, last.square.into()),
            waiter_marks: self.mover_marks,
            mover_grids: self.waiter_grids.without(last.grid),
            waiter_grids: self.mover_grids,
            mover: !self.mover,
            ..self
        };
        // A win closes every grid, so the open ones have to be found again.
        let is_open = |&grid: &Square| earlier.grid_outcome(grid).is_none();
        earlier.open = SquareSet::FULL.iter().filter(is_open).collect();
        earlier.playable = before_last.map_or(earlier.open, |place| {
            playable_among(earlier.open, place.square)
        });
        earlier
    }

    /// The player who is next, or would be if the game went on.
    #[inline]
    pub(crate) fn mover(self) -> Player {
        self.mover
    }

    /// The grid of the next move, unless there is a choice.
    #[inline]
    pub(crate) fn sent_to(self) -> Option<Square> {
        self.playable.nth(0).filter(|_| self.playable.len() == 1)
    }

    /// The grids that are neither won nor full: none once the game is over.
    #[inline]
    pub(crate) fn open_grids(self) -> SquareSet {
        self.open
    }

    #[inline]
    pub(crate) fn free_in(self, grid: Square) -> SquareSet {
        !self.taken().in_grid(grid)
    }

    #[inline]
    pub(crate) fn marks_in(self, grid: Square, player: Player) -> SquareSet {
        let marks = if player == self.mover {
            self.mover_marks
        } else {
            self.waiter_marks
        };
        marks.in_grid(grid)
    }

    pub(crate) fn mark_count(self) -> usize {
        self.taken().len()
    }

    #[inline]
    fn taken(self) -> Places {
        self.mover_marks | self.waiter_marks
    }

    /// Why `place` is not among the legal moves. A call that is not inlined
    /// would make every `play` keep its board in memory, and not in registers.
    #[inline(always)]
    fn refusal(self, place: Move) -> MoveError {
        let grid = place.grid;
        if let Some(outcome) = self.outcome() {
            MoveError::GameOver { outcome }
        } else if let Some(expected) = self.sent_to().filter(|&expected| expected != grid) {
            MoveError::WrongGrid { grid, expected }
        } else if let Some(outcome) = self.grid_outcome(grid) {
            MoveError::ClosedGrid { grid, outcome }
        } else {
            let is_own = self.mover_marks.in_grid(grid).contains(place.square);
            MoveError::Occupied {
                place,
                by: if is_own { self.mover } else { !self.mover },
            }
        }
    }
}

/// Which of the `open` grids a player who is sent to `grid` may play in.
#[inline]
fn playable_among(open: SquareSet, grid: Square) -> SquareSet {
    if open.contains(grid) {
        grid.into()
    } else {
        open
    }
}

impl Default for Board {
    /// The empty board, with X to open.
    fn default() -> Self {
        Self::new()
    }
}
