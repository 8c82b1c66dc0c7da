use core::{fmt::Debug, iter::FusedIterator};

use super::board::Board;
use super::move_error::MoveError;
use crate::classic::geometry::Square;
use crate::history::{History, Replay};
use crate::outcome::Outcome;
use crate::player::Player;
use crate::ultimate::geometry::{Move, MoveSet};

/// A [`Board`] with the moves that led to it. Like a board, it never changes.
///
/// For more methods, import [`Playable`](crate::Playable) and [`Record`](crate::Record). They have
/// what all games share, such as `get`, `candidates` and `review`.
///
/// ```
/// use tictactoe_core::ultimate::Game;
///
/// let opening = Game::new().play("e5".parse()?)?;
/// let game = opening.play("d4".parse()?)?;
///
/// assert_eq!(game.to_string(), "e5 d4");
/// assert_eq!(game.undo(), Some(opening));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[must_use = "a move returns a new game and leaves the old one as it was"]
pub struct Game(pub(crate) History<Board, 81>);

impl Game {
    /// A game with no moves, with X to open.
    pub const fn new() -> Self {
        Self::starting_with(Player::X)
    }

    /// A game with no moves, with `first` to open.
    pub const fn starting_with(first: Player) -> Self {
        Self(History::new(Board::starting_with(first)))
    }

    /// The game after the player whose turn it is marks `place`.
    ///
    /// # Errors
    ///
    /// Those of [`Board::play`].
    #[inline]
    pub fn play(self, place: Move) -> Result<Self, MoveError> {
        self.0.play(place).map(Self)
    }

    /// Like [`play`](Self::play), but also checks that it is `player`'s turn.
    ///
    /// # Errors
    ///
    /// Those of [`Board::play_as`].
    #[inline]
    pub fn play_as(self, player: Player, place: Move) -> Result<Self, MoveError> {
        self.0.play_as(player, place).map(Self)
    }

    /// The game before its last move, or `None` if it has no moves.
    #[must_use = "undo returns the earlier game and leaves this one as it was"]
    pub fn undo(self) -> Option<Self> {
        self.0.undo().map(Self)
    }

    /// The game before its first move, to replay it. Its board is empty, and has the same opener.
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
    pub fn legal_moves(self) -> MoveSet {
        self.board().legal_moves()
    }

    /// The moves, from the first to the last.
    pub fn moves(
        self,
    ) -> impl DoubleEndedIterator<Item = Move> + ExactSizeIterator + FusedIterator + Clone + Debug
    {
        self.0.moves()
    }

    /// The latest move, or `None` if the game has no moves.
    pub fn last_move(self) -> Option<Move> {
        self.moves().next_back()
    }

    /// The empty board, then the board after each move: one more than there are moves.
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
    const UNPLAYED: Move = Move {
        grid: Square::TopLeft,
        square: Square::TopLeft,
    };

    fn move_count(self) -> usize {
        self.mark_count()
    }

    fn restarted(self, first: Player) -> Self {
        Self::starting_with(first)
    }

    fn taken_back(self, last: Move, before_last: Option<Move>) -> Self {
        self.without_last_move(last, before_last)
    }
}
