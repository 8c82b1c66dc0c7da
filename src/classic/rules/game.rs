use core::{fmt::Debug, iter::FusedIterator};

use super::board::Board;
use super::move_error::MoveError;
use crate::classic::geometry::{Square, SquareSet};
use crate::history::{History, Replay};
use crate::outcome::Outcome;
use crate::player::Player;

/// A start position and the moves played from it. A new game starts from an empty [`Board`].
///
/// Like a board, a game never changes. Two games are equal when they have the
/// same opener, the same start position, and the same moves in the same order.
///
/// For more methods, import [`Playable`](crate::Playable) and [`Record`](crate::Record). They have
/// what all games share, such as `get`, `candidates` and `review`.
///
/// ```
/// use tictactoe_core::{Game, Square::*};
///
/// let opening = Game::new().play(Center)?;
/// let game = opening.play(TopLeft)?;
///
/// assert!(game.moves().eq([Center, TopLeft]));
/// assert_eq!(game.board().legal_moves().len(), 7);
/// assert_eq!(game.undo(), Some(opening));
/// # Ok::<(), tictactoe_core::MoveError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[must_use = "a move returns a new game and leaves the old one as it was"]
pub struct Game(pub(crate) History<Board, 9>);

impl Game {
    /// A game with no moves, with X to open.
    pub const fn new() -> Self {
        Self::starting_with(Player::X)
    }

    /// A game with no moves, with `first` to open.
    pub const fn starting_with(first: Player) -> Self {
        Self(History::new(Board::starting_with(first)))
    }

    /// A game that starts from `board`, such as a puzzle or an imported position.
    ///
    /// It has no moves yet, so [`undo`](Self::undo) stops here, and a review covers only what
    /// is played from here. Save the game's text: its [`moves`](Self::moves) alone lack the
    /// position. An empty board gives a new game, and a finished one a finished game.
    ///
    /// ```
    /// use tictactoe_core::{Game, Square};
    ///
    /// let puzzle = Game::starting_from("XO./.X./...".parse()?);
    /// assert_eq!(puzzle.undo(), None);
    ///
    /// let game = puzzle.play(Square::BottomRight)?;
    /// assert_eq!(game.to_string(), "XO./.X./... 9");
    /// assert_eq!(game.undo(), Some(puzzle));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn starting_from(board: Board) -> Self {
        Self(History::starting_from(board))
    }

    /// The game after the player whose turn it is marks `square`.
    ///
    /// # Errors
    ///
    /// Those of [`Board::play`].
    #[inline]
    pub fn play(self, square: Square) -> Result<Self, MoveError> {
        self.0.play(square).map(Self)
    }

    /// Like [`play`](Self::play), but also checks that it is `player`'s turn.
    ///
    /// # Errors
    ///
    /// Those of [`Board::play_as`].
    #[inline]
    pub fn play_as(self, player: Player, square: Square) -> Result<Self, MoveError> {
        self.0.play_as(player, square).map(Self)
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
    pub const fn board(self) -> Board {
        self.0.board
    }

    /// Whose turn it is, or `None` once the game is over.
    #[inline]
    pub const fn turn(self) -> Option<Player> {
        self.board().turn()
    }

    /// How the game ended, or `None` while it goes on.
    #[inline]
    pub const fn outcome(self) -> Option<Outcome> {
        self.board().outcome()
    }

    /// The squares that [`play`](Self::play) accepts: none once the game is over.
    #[inline]
    pub const fn legal_moves(self) -> SquareSet {
        self.board().legal_moves()
    }

    /// The moves, from the first to the last.
    pub fn moves(
        self,
    ) -> impl DoubleEndedIterator<Item = Square> + ExactSizeIterator + FusedIterator + Clone + Debug
    {
        self.0.moves()
    }

    /// The latest move, or `None` if the game has no moves.
    pub fn last_move(self) -> Option<Square> {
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

impl Default for Game {
    /// A game with no moves, with X to open.
    fn default() -> Self {
        Self::new()
    }
}

impl Replay for Board {
    const UNPLAYED: Square = Square::TopLeft;

    #[inline]
    fn move_count(self) -> usize {
        self.mover_marks().len() + self.waiter_marks().len()
    }

    fn restarted(self, first: Player) -> Self {
        Self::starting_with(first)
    }

    fn taken_back(self, last: Square, _: Option<Square>) -> Self {
        Self::from_marks(
            !self.mover(),
            self.waiter_marks().without(last),
            self.mover_marks(),
        )
    }
}
