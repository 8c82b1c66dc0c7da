use core::{fmt::Debug, iter::FusedIterator};

use super::board::Board;
use super::move_error::MoveError;
use crate::history::{History, Replay};
use crate::mnk::geometry::{Cell, CellSet, MAX_SIDE, Shape};
use crate::outcome::Outcome;
use crate::player::Player;

/// A start position and the moves played from it. A new game starts from an empty [`Board`].
///
/// Like a board, a game never changes. Two games are equal when they have the same start
/// position, with its shape and opener, and the same moves in the same order.
///
/// For more methods, import [`Playable`](crate::Playable) and [`Record`](crate::Record). They have
/// what all games share, such as `get`, `candidates` and `review`.
///
/// ```
/// use tictactoe_core::mnk::{Game, Shape};
///
/// let opening = Game::new(Shape::GOMOKU).play("h8".parse()?)?;
/// let game = opening.play("i9".parse()?)?;
///
/// assert_eq!(game.to_string(), "15x15 k=5 h8 i9");
/// assert_eq!(game.undo(), Some(opening));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[must_use = "a move returns a new game and leaves the old one as it was"]
pub struct Game(pub(crate) History<Board, { MAX_SIDE * MAX_SIDE }>);

impl Game {
    /// A game with no moves, with X to open.
    pub fn new(shape: Shape) -> Self {
        Self::starting_with(shape, Player::X)
    }

    /// A game with no moves, with `first` to open.
    pub fn starting_with(shape: Shape, first: Player) -> Self {
        Self(History::new(Board::starting_with(shape, first)))
    }

    /// A game that starts from `board`, such as a puzzle or an imported position.
    ///
    /// It has no moves yet, so [`undo`](Self::undo) stops here, and a review covers only what
    /// is played from here. Save the game's text: its [`moves`](Self::moves) alone lack the
    /// position. An empty board gives a new game, and a finished one a finished game.
    ///
    /// ```
    /// use tictactoe_core::Player;
    /// use tictactoe_core::mnk::{Board, Game, Shape};
    ///
    /// let puzzle = Board::from_text(Shape::new(4, 2, 3)?, ",X,X,\nO,,O,", Player::X)?;
    /// let game = Game::starting_from(puzzle).play("d1".parse()?)?;
    /// assert_eq!(game.to_string(), ".XX./O.O. k=3 d1");
    /// assert_eq!(game.undo().map(Game::board), Some(puzzle));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn starting_from(board: Board) -> Self {
        Self(History::starting_from(board))
    }

    /// The game after the player whose turn it is marks `cell`.
    ///
    /// # Errors
    ///
    /// Those of [`Board::play`].
    #[inline]
    pub fn play(self, cell: Cell) -> Result<Self, MoveError> {
        self.0.play(cell).map(Self)
    }

    /// Like [`play`](Self::play), but also checks that it is `player`'s turn.
    ///
    /// # Errors
    ///
    /// Those of [`Board::play_as`].
    #[inline]
    pub fn play_as(self, player: Player, cell: Cell) -> Result<Self, MoveError> {
        self.0.play_as(player, cell).map(Self)
    }

    /// The game before its last move, or `None` if it has no moves.
    #[must_use = "undo returns the earlier game and leaves this one as it was"]
    pub fn undo(self) -> Option<Self> {
        self.0.undo().map(Self)
    }

    /// The game before its first move, to try a puzzle again or to replay a game.
    pub fn rewound(self) -> Self {
        Self(self.0.rewound())
    }

    /// The board as it stands.
    #[inline]
    pub fn board(self) -> Board {
        self.0.board
    }

    /// Whose turn it is, or `None` once the game is over.
    pub fn turn(self) -> Option<Player> {
        self.board().turn()
    }

    /// How the game ended, or `None` while it goes on.
    pub fn outcome(self) -> Option<Outcome> {
        self.board().outcome()
    }

    /// The moves that [`play`](Self::play) accepts: none once the game is over.
    pub fn legal_moves(self) -> CellSet {
        self.board().legal_moves()
    }

    /// The moves, from the first to the last.
    pub fn moves(
        self,
    ) -> impl DoubleEndedIterator<Item = Cell> + ExactSizeIterator + FusedIterator + Clone + Debug
    {
        self.0.moves()
    }

    /// The latest move, or `None` if the game has no moves.
    pub fn last_move(self) -> Option<Cell> {
        self.moves().next_back()
    }

    /// The start position, then the board after each move: one more than there are moves.
    pub fn boards(
        self,
    ) -> impl DoubleEndedIterator<Item = Board> + ExactSizeIterator + FusedIterator + Clone + Debug
    {
        self.0.boards()
    }
}

impl Replay for Board {
    const UNPLAYED: Cell = Cell::FIRST;

    fn move_count(self) -> usize {
        self.mark_count()
    }

    fn restarted(self, first: Player) -> Self {
        Self::starting_with(self.shape(), first)
    }

    fn taken_back(self, last: Cell, _: Option<Cell>) -> Self {
        self.without_last_move(last)
    }
}
