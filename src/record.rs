use core::error::Error;
use core::fmt::Debug;
use core::iter::FusedIterator;
use core::str::FromStr;

use crate::playable::Playable;
use crate::player::Player;
use crate::review::{Backwards, Review};

/// The methods that every `Game` has for its history, such as `moves` and `undo`.
///
/// A game is a start position and the moves played from it. The start position is the empty
/// board, unless you give another, as with [`Game::starting_from`](crate::Game::starting_from).
/// Its marks do not count as moves. Two games are equal if they have the same start position and
/// the same moves, so they can have the same board and yet differ.
///
/// A game also has all the methods of its board, through [`Playable`], and `parse` reads what
/// `to_string` writes. No other type can implement this trait. To store a game
/// with serde, add `Serialize + DeserializeOwned` to your own bounds.
///
/// ```
/// use tictactoe_core::{Record, mnk, ultimate};
///
/// /// Takes the last move of a saved game back, and saves it again.
/// fn take_back<G: Record>(saved: &str) -> Result<String, G::Err> {
///     let game: G = saved.parse()?;
///     Ok(game.undo().unwrap_or(game).to_string())
/// }
///
/// assert_eq!(take_back::<tictactoe_core::Game>("5 1 9")?, "5 1");
/// assert_eq!(take_back::<mnk::Game>("15x15 k=5 h8 i9")?, "15x15 k=5 h8");
/// assert_eq!(take_back::<ultimate::Game>("e5 d4")?, "e5");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait Record: Playable + FromStr<Err: Error + Copy + Eq + Send + Sync + 'static> {
    /// A position of this game, without its history.
    type Board: Playable<Move = Self::Move, Moves = Self::Moves, Error = Self::Error>;

    /// The board as it stands.
    fn board(self) -> Self::Board;

    /// The game before its last move, or `None` if it has no moves.
    #[must_use = "undo returns the earlier game and leaves this one as it was"]
    fn undo(self) -> Option<Self>;

    /// The moves, from the first to the last.
    fn moves(
        self,
    ) -> impl DoubleEndedIterator<Item = Self::Move>
    + ExactSizeIterator
    + FusedIterator
    + Clone
    + Debug
    + Send
    + Sync
    + 'static;

    /// The start position, then the board after each move: one more than there are moves.
    /// Going through them costs about one move each, from either end, or two if the start
    /// position has marks.
    fn boards(
        self,
    ) -> impl DoubleEndedIterator<Item = Self::Board>
    + ExactSizeIterator
    + FusedIterator
    + Clone
    + Debug
    + Send
    + Sync
    + 'static;

    /// The latest move, or `None` if the game has no moves.
    fn last_move(self) -> Option<Self::Move> {
        self.moves().next_back()
    }

    /// A [`Review`] of each move, from the last to the first. Each step searches only
    /// when you take it, so you can show progress or stop early.
    ///
    /// What is proved of a position is handed to the move before it. That is why it goes
    /// backwards. It proves whatever [`review`](Playable::review) does move by move with
    /// the same `nodes`, and often more, so it may flag other moves.
    ///
    /// If the loser made a move, the reviews show where the game was lost. Either the loser's first
    /// move was made in a position that is already proved lost, or one of the loser's moves has a
    /// mistake, with [`keeps_outcome`](Review::keeps_outcome) other than `Some(true)`. That mistake
    /// may be only a [`LostByNow`](crate::Mistake::LostByNow), which blames no move.
    fn review_backwards(
        self,
        nodes: u32,
    ) -> impl ExactSizeIterator<Item = Review<Self::Move>>
    + FusedIterator
    + Clone
    + Debug
    + Send
    + Sync
    + 'static {
        Backwards::new(self.boards(), nodes)
    }

    /// The game with all its moves taken back, to try a puzzle again or to replay a game. Its
    /// [`board`](Self::board) is the start position, and playing [`moves`](Self::moves) on it
    /// gives this game back. For an empty board, call [`restarted`](Self::restarted).
    ///
    /// ```
    /// use tictactoe_core::{Game, Record};
    ///
    /// let game: Game = "XX./OO./... 3".parse()?;
    /// assert_eq!(game.rewound().to_string(), "XX./OO./...");
    /// assert_eq!(game.moves().try_fold(game.rewound(), Game::play), Ok(game));
    /// # Ok::<(), tictactoe_core::ParseGameError>(())
    /// ```
    #[must_use]
    fn rewound(self) -> Self;

    /// A new game of the same kind and shape, on an empty board, with `first` to open.
    /// It drops any start position, so to replay a game, call [`rewound`](Self::rewound).
    #[must_use]
    fn restarted(self, first: Player) -> Self;
}

/// Implements `Playable` and `Record` for a `Game` that wraps a `History` of this `Board`.
macro_rules! impl_game {
    ($Game:ty, $Board:ty) => {
        const _: () = {
            use core::{fmt::Debug, iter::FusedIterator};

            use crate::outcome::Outcome;
            use crate::playable::{Playable, Sealed, answer_from};
            use crate::player::Player;
            use crate::record::Record;
            use crate::review::Review;
            use crate::symmetry::Symmetry;

            impl Sealed for $Game {}

            impl Playable for $Game {
                type Move = <$Board as Playable>::Move;
                type Moves = <$Board as Playable>::Moves;
                type Error = <$Board as Playable>::Error;

                answer_from!(|game| game.0.board);
                answer_from! {
                    |game| game.0.board;
                    width() -> usize;
                    height() -> usize;
                    move_at(row: usize, col: usize) -> Option<Self::Move>;
                    row_col(place: Self::Move) -> (usize, usize);
                    transformed_move(place: Self::Move, symmetry: Symmetry) -> Option<Self::Move>;
                    playout(pick: impl FnMut(usize) -> usize) -> Outcome;
                    review(played: Self::Move, nodes: u32) -> Result<Review<Self::Move>, Self::Error>;
                }

                #[inline]
                fn play(self, place: Self::Move) -> Result<Self, Self::Error> {
                    self.0.play(place).map(Self)
                }

                #[inline]
                fn play_as(self, player: Player, place: Self::Move) -> Result<Self, Self::Error> {
                    self.0.play_as(player, place).map(Self)
                }

                fn transformed(self, symmetry: Symmetry) -> Self {
                    Self(self.0.transformed(symmetry))
                }
            }

            impl Record for $Game {
                type Board = $Board;

                fn board(self) -> $Board {
                    self.0.board
                }

                fn undo(self) -> Option<Self> {
                    self.0.undo().map(Self)
                }

                fn moves(
                    self,
                ) -> impl DoubleEndedIterator<Item = Self::Move>
                + ExactSizeIterator
                + FusedIterator
                + Clone
                + Debug {
                    self.0.moves()
                }

                fn boards(
                    self,
                ) -> impl DoubleEndedIterator<Item = $Board>
                + ExactSizeIterator
                + FusedIterator
                + Clone
                + Debug {
                    self.0.boards()
                }

                fn rewound(self) -> Self {
                    Self(self.0.rewound())
                }

                fn restarted(self, first: Player) -> Self {
                    Self(self.0.restarted(first))
                }
            }
        };
    };
}

pub(crate) use impl_game;
