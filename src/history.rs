//! A board with the moves that led to it: the inside of every `Game`.

use core::{fmt::Debug, iter::FusedIterator};

use crate::playable::Playable;
use crate::player::Player;

/// What a history needs of a board, besides its rules.
pub(crate) trait Replay: Playable {
    /// Fills the unused moves, always alike so that the derived `Eq` and `Hash` hold.
    const UNPLAYED: Self::Move;

    fn move_count(self) -> usize;

    /// The empty board of the same kind, with `first` to open.
    fn restarted(self, first: Player) -> Self;
}

/// `N` is the length of the longest game.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct History<B: Replay, const N: usize> {
    pub(crate) board: B,
    moves: [B::Move; N],
}

impl<B: Replay, const N: usize> History<B, N> {
    pub(crate) const fn new(empty: B) -> Self {
        Self {
            board: empty,
            moves: [B::UNPLAYED; N],
        }
    }

    #[inline]
    pub(crate) fn play(self, place: B::Move) -> Result<Self, B::Error> {
        Ok(self.record(place, self.board.play(place)?))
    }

    #[inline]
    pub(crate) fn play_as(self, player: Player, place: B::Move) -> Result<Self, B::Error> {
        Ok(self.record(place, self.board.play_as(player, place)?))
    }

    pub(crate) fn undo(mut self) -> Option<Self> {
        let last = self.board.move_count().checked_sub(1)?;
        self.board = self.board_after(last);
        self.moves[last] = B::UNPLAYED;
        Some(self)
    }

    pub(crate) fn moves(
        self,
    ) -> impl DoubleEndedIterator<Item = B::Move> + ExactSizeIterator + FusedIterator + Clone + Debug
    {
        self.moves.into_iter().take(self.board.move_count())
    }

    pub(crate) fn boards(
        self,
    ) -> impl DoubleEndedIterator<Item = B> + ExactSizeIterator + FusedIterator + Clone + Debug
    {
        (0..self.board.move_count() + 1).map(move |count| self.board_after(count))
    }

    #[inline]
    fn record(mut self, place: B::Move, board: B) -> Self {
        self.moves[self.board.move_count()] = place;
        Self { board, ..self }
    }

    fn board_after(&self, count: usize) -> B {
        let empty = self.board.restarted(self.board.first_player());
        let replayed = self.moves[..count].iter().copied().try_fold(empty, B::play);
        replayed.expect("these moves were accepted before")
    }
}
