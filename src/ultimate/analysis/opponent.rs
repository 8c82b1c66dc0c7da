//! What each level plays in ultimate.

use super::chances::{CERTAIN, chance};
use crate::classic::geometry::{Line, Square, SquareSet};
use crate::level::Level;
use crate::player::Player;
use crate::search::{self, Position, Standing, scramble};
use crate::ultimate::geometry::{Move, MoveSet};
use crate::ultimate::rules::Board;

const PERFECT_NODES: u32 = 200_000;

impl Board {
    /// The moves that `level` chooses among. Empty only once the game is over.
    ///
    /// `Perfect` is only the strongest level here, and can be beaten.
    /// [`Level`] has each level's promise and cost.
    ///
    /// ```
    /// use tictactoe_core::Level;
    /// use tictactoe_core::ultimate::Board;
    ///
    /// let board = Board::new().play("e5".parse()?)?;
    /// let reply = fastrand::choice(board.candidates(Level::Hard)).unwrap();
    /// assert!(board.play(reply).is_ok());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn candidates(self, level: Level) -> MoveSet {
        let Some(mover) = self.turn() else {
            return self.legal_moves();
        };
        let chances =
            Player::ALL.map(|player| Square::ALL.map(|grid| chance_in(self, grid, player)));
        let mut position = Prospects {
            board: self,
            mover,
            chances,
            hash: 0,
        };
        let nodes = if level == Level::Perfect {
            PERFECT_NODES
        } else {
            search::HARD_NODES
        };
        search::candidates(self, &mut position, self.legal_moves(), level, nodes)
    }
}

/// A board, with each player's chance of winning each grid.
#[derive(Clone, Copy)]
struct Prospects {
    board: Board,
    mover: Player,
    chances: [[u8; 9]; 2],
    /// Of the marks made since the start.
    hash: u64,
}

fn chance_in(board: Board, grid: Square, player: Player) -> u8 {
    chance(board.marks_in(grid, player), board.marks_in(grid, !player))
}

impl Prospects {
    fn chance(&self, grid: Square, player: Player) -> i32 {
        self.chances[player as usize][grid.index()].into()
    }

    /// The chances of `player`'s lines of grids added up, and a little for any won grid.
    fn strength(&self, player: Player) -> i32 {
        let mut sum = 0;
        for line in Line::ALL {
            let [a, b, c] = line.squares().map(|grid| self.chance(grid, player));
            sum += a * b * c;
        }
        sum + 13_000 * self.board.won_grids(player).len() as i32
    }

    /// The mover's marks in the grid of `place` once it is played, and the opponent's.
    fn marks_after(&self, place: Move) -> (SquareSet, SquareSet) {
        let own = self
            .board
            .marks_in(place.grid, self.mover)
            .with(place.square);
        (own, self.board.marks_in(place.grid, !self.mover))
    }

    /// Whether the mover could win `grid` with one move, if it is open.
    fn can_take(&self, grid: Square) -> bool {
        let [own, other] =
            [self.mover, !self.mover].map(|player| self.board.marks_in(grid, player));
        !(own.completing() - other).is_empty()
    }
}

impl Position for Prospects {
    type Move = Move;
    type Moves = MoveSet;

    const WIDTH: usize = 24;
    const OVERRUN: i32 = 0;

    fn standing(&self) -> Standing {
        let deciding = self.board.won_grids(self.mover).completing();
        if self.board.turn().is_none() {
            Standing::Drawn
        } else if (deciding & self.board.playable_grids())
            .iter()
            .any(|grid| self.can_take(grid))
        {
            Standing::CanWin
        } else {
            Standing::Open
        }
    }

    fn moves(&self) -> MoveSet {
        self.board.legal_moves()
    }

    /// Any move can leave the opponent only losing replies.
    fn forcing_moves(&self) -> MoveSet {
        self.moves()
    }

    fn attack(&self, place: Move) -> i32 {
        let (own, other) = self.marks_after(place);
        i32::from(chance(own, other)) - self.chance(place.grid, self.mover)
    }

    /// What the opponent loses in this grid, less what is on offer where the move sends them.
    fn defence(&self, place: Move) -> i32 {
        let (own, other) = self.marks_after(place);
        let offer = match self.board.grid_outcome(place.square) {
            Some(_) => CERTAIN.into(),
            None => self.chance(place.square, !self.mover),
        };
        self.chance(place.grid, !self.mover) - i32::from(chance(other, own)) - offer
    }

    /// Having the move is worth a fifth more, and a free choice of grids much more.
    fn estimate(&self) -> i32 {
        let tenths = if self.board.playable_grids().len() > 1 {
            19
        } else {
            12
        };
        self.strength(self.mover) * tenths / 10 - self.strength(!self.mover)
    }

    fn key(&self) -> u64 {
        scramble(self.hash ^ u64::from(self.board.playable_grids().bits()))
    }

    fn after<T>(&mut self, place: Move, visit: impl FnOnce(&mut Self) -> T) -> T {
        let (own, other) = self.marks_after(place);
        let mut next = Self {
            board: self
                .board
                .play(place)
                .expect("a search tries only legal moves"),
            mover: !self.mover,
            chances: self.chances,
            hash: self.hash
                ^ scramble(2 * (9 * place.grid as u64 + place.square as u64) + self.mover as u64),
        };
        next.chances[self.mover as usize][place.grid.index()] = chance(own, other);
        next.chances[!self.mover as usize][place.grid.index()] = chance(other, own);
        visit(&mut next)
    }
}
