//! How the searches judge moves and positions. The numbers were tuned in self-play.

use super::small_grid::{CERTAIN, chance};
use crate::classic::geometry::{Line, Square, SquareSet};
use crate::player::Player;
use crate::search::{Node, Prospect, Provable, Searchable, Standing, hash_of_mark, scramble};
use crate::ultimate::geometry::{Move, MoveSet};
use crate::ultimate::rules::Board;

/// What a won grid is worth besides its lines, of which a certain one is worth a million.
const WON_GRID: i32 = 13_000;

// How much the mover's strength counts against the opponent's, in tenths.
const TENTHS_FOR_THE_MOVE: i32 = 12;
const TENTHS_FOR_A_FREE_CHOICE: i32 = 19;

/// A board, with each player's chance of winning each grid.
#[derive(Clone, Copy)]
pub(crate) struct JudgedBoard {
    board: Board,
    chances: [[u8; 9]; 2],
    /// Of the marks made since the start.
    hash: u64,
}

impl JudgedBoard {
    pub(super) fn of(board: Board) -> Self {
        let chances_of = |player: Player| {
            Square::ALL
                .map(|grid| chance(board.marks_in(grid, player), board.marks_in(grid, !player)))
        };
        Self {
            board,
            chances: Player::ALL.map(chances_of),
            hash: 0,
        }
    }

    fn chance(&self, grid: Square, player: Player) -> i32 {
        self.chances[player as usize][grid.index()].into()
    }

    /// The chances of `player`'s lines of grids, added up. It is 0 only if none can be won.
    #[inline]
    fn chance_of_a_line(&self, player: Player) -> i32 {
        let mut sum = 0;
        for line in Line::ALL {
            let [a, b, c] = line.squares().map(|grid| self.chance(grid, player));
            sum += a * b * c;
        }
        sum
    }

    #[inline]
    fn strength(&self, player: Player) -> i32 {
        self.chance_of_a_line(player) + WON_GRID * self.board.won_grids(player).len() as i32
    }

    /// The mover's marks in the grid of `place` once it is played, and the opponent's.
    #[inline]
    fn marks_after(&self, place: Move) -> (SquareSet, SquareSet) {
        let own = self
            .board
            .marks_in(place.grid, self.mover())
            .with(place.square);
        (own, self.board.marks_in(place.grid, !self.mover()))
    }

    #[inline]
    fn can_win(&self) -> bool {
        !self.board.winning_moves(self.mover()).is_empty()
    }
}

impl Node for JudgedBoard {
    type Move = Move;
    type Moves = MoveSet;

    #[inline]
    fn rank(&self, place: Move) -> i32 {
        self.gain(place) + self.hindrance(place)
    }

    #[inline]
    fn key(&self) -> u64 {
        scramble(self.hash ^ u64::from(self.board.playable_grids().bits()))
    }

    #[inline]
    fn after<T>(&mut self, place: Move, visit: impl FnOnce(&mut Self) -> T) -> T {
        let (mover, grid) = (self.mover(), place.grid.index());
        let (own, other) = self.marks_after(place);
        let mut next = Self {
            board: self
                .board
                .play(place)
                .expect("a search tries only legal moves"),
            chances: self.chances,
            hash: self.hash ^ hash_of_mark(9 * grid + place.square.index(), mover),
        };
        next.chances[mover as usize][grid] = chance(own, other);
        next.chances[!mover as usize][grid] = chance(other, own);
        visit(&mut next)
    }
}

impl Searchable for JudgedBoard {
    const WIDTH: usize = 24;
    const QUIESCENCE_PLIES: i32 = 0;
    const CLEAR_LEAD: i32 = 200_000;

    #[inline]
    fn standing(&self) -> Standing<MoveSet> {
        if self.board.turn().is_none() {
            Standing::Drawn
        } else if self.can_win() {
            Standing::CanWin
        } else {
            Standing::Open
        }
    }

    #[inline]
    fn sensible_moves(&self) -> MoveSet {
        self.board.legal_moves()
    }

    /// Any move can leave the opponent only losing replies.
    fn forcing_moves(&self) -> MoveSet {
        self.board.legal_moves()
    }

    #[inline]
    fn gain(&self, place: Move) -> i32 {
        let (own, other) = self.marks_after(place);
        i32::from(chance(own, other)) - self.chance(place.grid, self.mover())
    }

    /// What the opponent loses in this grid, less what is on offer where the move sends them.
    #[inline]
    fn hindrance(&self, place: Move) -> i32 {
        let (own, other) = self.marks_after(place);
        let offer = if self.board.open_grids().contains(place.square) {
            self.chance(place.square, !self.mover())
        } else {
            CERTAIN.into()
        };
        self.chance(place.grid, !self.mover()) - i32::from(chance(other, own)) - offer
    }

    #[inline]
    fn estimate(&self) -> i32 {
        let has_a_free_choice = self.board.playable_grids().len() > 1;
        let tenths = if has_a_free_choice {
            TENTHS_FOR_A_FREE_CHOICE
        } else {
            TENTHS_FOR_THE_MOVE
        };
        self.strength(self.mover()) * tenths / 10 - self.strength(!self.mover())
    }
}

impl Provable for JudgedBoard {
    fn mover(&self) -> Player {
        self.board.mover()
    }

    /// A drawn game needs no test of its own, since it leaves no chance of a line.
    fn prospect(&self, attacker: Player) -> Prospect<Move, MoveSet> {
        let attacks = self.mover() == attacker;
        match self.board.winning_moves(self.mover()).iter().next() {
            Some(place) if attacks => Prospect::Won { plies: 1, place },
            None if self.chance_of_a_line(attacker) > 0 => Prospect::Open {
                moves: self.board.legal_moves(),
                least_plies: if attacks { 3 } else { 2 },
            },
            _ => Prospect::Hopeless,
        }
    }
}
