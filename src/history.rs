//! A start position and the moves played from it: the inside of every `Game`.

use core::iter::{FusedIterator, Skip, Take};
use core::{array, ops::Range};

use crate::playable::Playable;
use crate::player::Player;
use crate::symmetry::Symmetry;

/// What a history needs of a board, besides its rules.
pub(crate) trait Replay: Playable {
    /// Fills the unused moves, always alike so that the derived `Eq` and `Hash` hold.
    const UNPLAYED: Self::Move;

    /// How many marks it has, which is how many moves lead to it from an empty board.
    fn move_count(self) -> usize;

    /// The empty board of the same kind, with `first` to open.
    fn restarted(self, first: Player) -> Self;

    /// The board before its `last` move, which followed `before_last` if there was one.
    /// Only ultimate looks at that, and its games start from an empty board.
    fn taken_back(self, last: Self::Move, before_last: Option<Self::Move>) -> Self;
}

/// `N` is the length of the longest game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct History<B: Replay, const N: usize> {
    pub(crate) board: B,
    moves: Moves<B::Move, N>,
}

/// The moves of a game. As one field, in this order, they are copied in one piece, which
/// keeps `play` quick.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(C)]
struct Moves<Move, const N: usize> {
    /// Each move is at the `move_count` of the board that it was played on.
    list: [Move; N],
    /// The `move_count` of the start position. Taking the moves back gives the rest of it.
    start: u16,
}

impl<Move: Copy, const N: usize> Moves<Move, N> {
    #[inline]
    fn set(&mut self, index: usize, place: Move) {
        if N <= 9 {
            // A short list stays in registers, unless it is written by index.
            self.list = array::from_fn(|n| if n == index { place } else { self.list[n] });
        } else {
            self.list[index] = place;
        }
    }
}

impl<B: Replay, const N: usize> History<B, N> {
    pub(crate) const fn new(empty: B) -> Self {
        let (list, start) = ([B::UNPLAYED; N], 0);
        Self {
            board: empty,
            moves: Moves { list, start },
        }
    }

    pub(crate) fn starting_from(board: B) -> Self {
        let (list, start) = ([B::UNPLAYED; N], board.move_count() as u16);
        Self {
            board,
            moves: Moves { list, start },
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
        let last = self.played().next_back()?;
        self.board = taken_back(self.board, &self.moves.list, last);
        self.moves.set(last, B::UNPLAYED);
        Some(self)
    }

    pub(crate) fn rewound(self) -> Self {
        Self::starting_from(self.first_board())
    }

    pub(crate) fn restarted(self, first: Player) -> Self {
        Self::new(self.board.restarted(first))
    }

    pub(crate) fn transformed(self, symmetry: Symmetry) -> Self {
        let (empty, mut moves) = (self.empty_board(), self.moves);
        for place in &mut moves.list[self.played()] {
            let image = empty.transformed_move(*place, symmetry);
            *place = image.expect("every move was on the board");
        }
        Self {
            board: self.board.transformed(symmetry),
            moves,
        }
    }

    pub(crate) fn moves(self) -> Take<Skip<array::IntoIter<B::Move, N>>> {
        let played = self.played();
        self.moves
            .list
            .into_iter()
            .skip(played.start)
            .take(played.len())
    }

    pub(crate) fn boards(self) -> Boards<B, N> {
        let played = self.played();
        Boards {
            moves: self.moves.list,
            move_counts: played.start..played.end + 1,
            front: self.first_board(),
            back: self.board,
        }
    }

    /// The board before the first move, unless that is empty.
    pub(crate) fn start_position(&self) -> Option<B> {
        if self.moves.start == 0 {
            return None;
        }
        let mut board = self.board;
        for last in self.played().rev() {
            board = taken_back(board, &self.moves.list, last);
        }
        Some(board)
    }

    fn first_board(&self) -> B {
        self.start_position().unwrap_or_else(|| self.empty_board())
    }

    fn empty_board(&self) -> B {
        self.board.restarted(self.board.first_player())
    }

    /// Where the moves that were played are in their list.
    fn played(&self) -> Range<usize> {
        self.moves.start.into()..self.board.move_count()
    }

    #[inline]
    fn record(mut self, place: B::Move, board: B) -> Self {
        self.moves.set(self.board.move_count(), place);
        self.board = board;
        self
    }
}

/// `board` without its last move, which is `moves[last]`.
#[inline]
fn taken_back<B: Replay, const N: usize>(board: B, moves: &[B::Move; N], last: usize) -> B {
    board.taken_back(moves[last], moves[..last].last().copied())
}

/// The boards of a game. It plays moves at the front, and takes them back at the back.
#[derive(Clone, Debug)]
pub(crate) struct Boards<B: Replay, const N: usize> {
    moves: [B::Move; N],
    /// The `move_count` of each board that is still to come.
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
        if !self.move_counts.is_empty() {
            self.back = taken_back(board, &self.moves, count - 1);
        }
        Some(board)
    }
}

impl<B: Replay, const N: usize> ExactSizeIterator for Boards<B, N> {}

impl<B: Replay, const N: usize> FusedIterator for Boards<B, N> {}
