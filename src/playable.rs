use core::error::Error;
use core::fmt::{Debug, Display};
use core::hash::Hash;
use core::iter::FusedIterator;
use core::str::FromStr;

use crate::level::Level;
use crate::outcome::Outcome;
use crate::player::Player;

/// What the boards of all three games can do, so that a server, a bot or a
/// front end is written once.
///
/// Each board has the same methods of its own, so only generic code needs this
/// trait. It is sealed: no other crate can implement it.
///
/// ```
/// use tictactoe_core::{Board, Level, Outcome, Playable, mnk, ultimate};
///
/// fn play_out<B: Playable>(mut board: B) -> Result<Option<Outcome>, B::Error> {
///     while let Some(choice) = fastrand::choice(board.candidates(Level::Medium)) {
///         board = board.play(choice)?;
///     }
///     Ok(board.outcome())
/// }
///
/// assert!(play_out(Board::new())?.is_some());
/// assert!(play_out(mnk::Board::new(mnk::Shape::GOMOKU))?.is_some());
/// assert!(play_out(ultimate::Board::new())?.is_some());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait Playable: Copy + Eq + Hash + Debug + Display + Send + Sync + 'static + Sealed {
    /// A place to mark. Its text reads back.
    type Move: Copy
        + Ord
        + Hash
        + Debug
        + Display
        + FromStr<Err: Error + Send + Sync + 'static>
        + Send
        + Sync
        + 'static;

    /// A set of moves. Its iterator counts them with `len`, and picks one with `nth`.
    type Moves: Copy
        + Eq
        + Hash
        + Debug
        + Send
        + Sync
        + IntoIterator<
            Item = Self::Move,
            IntoIter: DoubleEndedIterator + ExactSizeIterator + FusedIterator + Clone + Debug,
        >;

    /// Why a move was refused.
    type Error: Error + Copy + Eq + Hash + Send + Sync + 'static;

    /// Whose turn it is, or `None` once the game is over.
    fn turn(self) -> Option<Player>;

    /// How the game ended, or `None` while it goes on.
    fn outcome(self) -> Option<Outcome>;

    /// Who opened the game.
    fn first_player(self) -> Player;

    /// The moves that [`play`](Self::play) accepts: none once the game is over.
    fn legal_moves(self) -> Self::Moves;

    /// The board after the player whose turn it is marks `place`.
    ///
    /// # Errors
    ///
    /// The game's own error, if the move is not among the legal ones.
    fn play(self, place: Self::Move) -> Result<Self, Self::Error>;

    /// Like [`play`](Self::play), but also checks that it is `player`'s turn.
    ///
    /// # Errors
    ///
    /// Those of `play`, and the game's own for a wrong turn.
    fn play_as(self, player: Player, place: Self::Move) -> Result<Self, Self::Error>;

    /// The moves that `level` chooses among. Empty only once the game is over.
    fn candidates(self, level: Level) -> Self::Moves;
}

#[allow(unnameable_types, reason = "that is what seals the trait")]
pub trait Sealed {}

/// Implements [`Playable`] by calling the board's own methods. A large board plays by reference.
macro_rules! impl_playable {
    ($Board:ty, $Move:ty, $Moves:ty, $Error:ty) => {
        impl crate::playable::Sealed for $Board {}

        impl crate::playable::Playable for $Board {
            type Move = $Move;
            type Moves = $Moves;
            type Error = $Error;

            #[inline]
            fn turn(self) -> Option<Player> {
                Self::turn(self)
            }

            #[inline]
            fn outcome(self) -> Option<Outcome> {
                Self::outcome(self)
            }

            #[inline]
            fn first_player(self) -> Player {
                Self::first_player(self)
            }

            #[inline]
            fn legal_moves(self) -> $Moves {
                Self::legal_moves(self)
            }

            #[inline]
            fn play(self, place: $Move) -> Result<Self, $Error> {
                (&self).play(place)
            }

            #[inline]
            fn play_as(self, player: Player, place: $Move) -> Result<Self, $Error> {
                (&self).play_as(player, place)
            }

            fn candidates(self, level: crate::level::Level) -> $Moves {
                Self::candidates(self, level)
            }
        }
    };
}

pub(crate) use impl_playable;
