use super::board::Board;
use super::cells::cell_of;
use super::kind::Kind;
use crate::classic::rules as classic;
use crate::history::{History, Replay};
use crate::mnk::geometry::MAX_SIDE;
use crate::playable::Playable;
use crate::player::Player;
use crate::record::{Record, impl_game};
use crate::{mnk, ultimate};

/// A start position of any kind, and the moves played from it. Like a [`Board`], it never changes.
///
/// Its other methods are those of [`Playable`] and [`Record`]. Each of the other `Game`s
/// converts into it, with its start position, and [`parse_assuming`](Self::parse_assuming)
/// reads their text.
///
/// ```
/// use tictactoe_core::dynamic::{Game, Kind};
///
/// let game = Game::from("5 1".parse::<tictactoe_core::Game>()?);
/// assert_eq!(game.kind(), Kind::Classic);
/// assert_eq!(game.to_string(), "classic b2 a1");
/// # Ok::<(), tictactoe_core::ParseGameError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[must_use = "a move returns a new game and leaves the old one as it was"]
pub struct Game(pub(super) History<Board, { MAX_SIDE * MAX_SIDE }>);

impl Game {
    /// A game with no moves, with X to open.
    pub fn new(kind: Kind) -> Self {
        Self::starting_with(kind, Player::X)
    }

    /// A game with no moves, with `first` to open.
    pub fn starting_with(kind: Kind, first: Player) -> Self {
        Self(History::new(Board::starting_with(kind, first)))
    }

    /// A game that starts from `board`, as with [`Game::starting_from`](crate::Game::starting_from).
    /// It is `None` for an ultimate board with marks, since that game starts from the empty one.
    ///
    /// ```
    /// use tictactoe_core::{Record, dynamic::Game};
    ///
    /// let board = "classic a1 b1".parse::<Game>()?.board();
    /// assert_eq!(Game::starting_from(board), Some("classic XO./.../...".parse()?));
    ///
    /// let board = "ultimate e5".parse::<Game>()?.board();
    /// assert_eq!(Game::starting_from(board), None);
    /// # Ok::<(), tictactoe_core::dynamic::ParseGameError>(())
    /// ```
    #[must_use]
    pub fn starting_from(board: Board) -> Option<Self> {
        let can_start = board.kind() != Kind::Ultimate || board.move_count() == 0;
        can_start.then(|| Self(History::starting_from(board)))
    }

    /// Which game this is.
    pub fn kind(self) -> Kind {
        self.board().kind()
    }

    fn replay_of(game: impl Record<Board: Into<Board>>) -> Self {
        let start = game.rewound().board();
        let mut replay = Self(History::starting_from(start.into()));
        for place in game.moves() {
            replay = replay
                .play(cell_of(game, place))
                .expect("the rules are the same");
        }
        replay
    }
}

impl_game!(Game, Board);

impl From<classic::Game> for Game {
    fn from(game: classic::Game) -> Self {
        Self::replay_of(game)
    }
}

impl From<mnk::Game> for Game {
    fn from(game: mnk::Game) -> Self {
        Self::replay_of(game)
    }
}

impl From<ultimate::Game> for Game {
    fn from(game: ultimate::Game) -> Self {
        Self::replay_of(game)
    }
}
