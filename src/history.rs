//! A board with the moves that led to it: the inside of every `Game`.

use core::iter::{FusedIterator, Take};
use core::{array, ops::Range};

use crate::playable::Playable;
use crate::player::Player;
use crate::symmetry::Symmetry;

/// What a history needs of a board, besides its rules.
pub(crate) trait Replay: Playable {
    /// Fills the unused moves, always alike so that the derived `Eq` and `Hash` hold.
    const UNPLAYED: Self::Move;

    fn move_count(self) -> usize;

    /// The empty board of the same kind, with `first` to open.
    fn restarted(self, first: Player) -> Self;

    /// The board before its `last` move, which followed `before_last` if there was one.
    fn taken_back(self, last: Self::Move, before_last: Option<Self::Move>) -> Self;
}

/// `N` is the length of the longest game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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

    /// A history that ends on `board`: the players' marks in turn, with any `winning_move`
    /// last. The board's rules must not depend on the order of the moves.
    pub(crate) fn reaching(board: B, winning_move: Option<B::Move>) -> Self {
        let mut moves = [B::UNPLAYED; N];
        let first = board.first_player();
        for (first_turn, player) in [(0, first), (1, !first)] {
            for (n, place) in board.marks(player).into_iter().enumerate() {
                moves[first_turn + 2 * n] = place;
            }
        }
        let played = &mut moves[..board.move_count()];
        if let Some(turn) = played.iter().position(|&place| Some(place) == winning_move) {
            played.swap(turn, board.move_count() - 1);
        }
        Self { board, moves }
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
        self.board = self
            .board
            .taken_back(self.moves[last], self.moves[..last].last().copied());
        self.moves[last] = B::UNPLAYED;
        Some(self)
    }

    pub(crate) fn restarted(self, first: Player) -> Self {
        Self::new(self.board.restarted(first))
    }

    pub(crate) fn transformed(self, symmetry: Symmetry) -> Self {
        let empty = self.board.restarted(self.board.first_player());
        let mut moves = self.moves;
        for place in &mut moves[..self.board.move_count()] {
            let image = empty.transformed_move(*place, symmetry);
            *place = image.expect("every move was on the board");
        }
        Self {
            board: self.board.transformed(symmetry),
            moves,
        }
    }

    pub(crate) fn moves(self) -> Take<array::IntoIter<B::Move, N>> {
        self.moves.into_iter().take(self.board.move_count())
    }

    pub(crate) fn boards(self) -> Boards<B, N> {
        Boards {
            moves: self.moves,
            move_counts: 0..self.board.move_count() + 1,
            front: self.board.restarted(self.board.first_player()),
            back: self.board,
        }
    }

    #[inline]
    fn record(mut self, place: B::Move, board: B) -> Self {
        self.moves[self.board.move_count()] = place;
        Self { board, ..self }
    }
}

/// The boards of a game. It plays moves at the front, and takes them back at the back.
#[derive(Clone, Debug)]
pub(crate) struct Boards<B: Replay, const N: usize> {
    moves: [B::Move; N],
    /// How many moves were made on each board that is still to come.
    move_counts: Range<usize>,
    /// The first and the last of those boards.
    front: B,
    back: B,
}

impl<B: Replay, const N: usize> Iterator for Boards<B, N> {
    type Item = B;

    fn next(&mut self) -> Option<B> {
        let (count, board) = (self.move_counts.next()?, self.front);
        if !self.move_counts.is_empty() {
            self.front = board
                .play(self.moves[count])
                .expect("this move was accepted before");
        }
        Some(board)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.move_counts.size_hint()
    }
}

impl<B: Replay, const N: usize> DoubleEndedIterator for Boards<B, N> {
    fn next_back(&mut self) -> Option<B> {
        let (count, board) = (self.move_counts.next_back()?, self.back);
        if let Some((&last, earlier)) = self.moves[..count].split_last() {
            self.back = board.taken_back(last, earlier.last().copied());
        }
        Some(board)
    }
}

impl<B: Replay, const N: usize> ExactSizeIterator for Boards<B, N> {}

impl<B: Replay, const N: usize> FusedIterator for Boards<B, N> {}
