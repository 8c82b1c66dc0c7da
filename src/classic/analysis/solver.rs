//! Perfect play, solved at compile time.

use super::evaluation::Evaluation;
use super::grid_code::{self, GRID_COUNT};
use crate::classic::geometry::{Square, SquareSet};
use crate::classic::rules::{Board, MoveError};
use crate::outcome::Outcome;

impl Board {
    /// The result of perfect play from here. It is one look-up, with no search.
    #[inline]
    pub fn evaluate(self) -> Evaluation {
        let score = self.solution().score();
        let outcome = match score.0 {
            1.. => Outcome::Win(self.mover()),
            ..0 => Outcome::Win(!self.mover()),
            0 => Outcome::Draw,
        };
        let plies = score
            .plies_to_win()
            .unwrap_or(self.legal_moves().len() as u8);
        Evaluation { outcome, plies }
    }

    /// Every move that keeps the [evaluation](Self::evaluate): the quickest
    /// wins, the draws, or the slowest losses. Empty once the game is over.
    ///
    /// A slower win is not a blunder, so judge a move by [`safe_moves`](Self::safe_moves).
    ///
    /// ```
    /// use tictactoe_core::{Board, Square};
    ///
    /// let board = Board::new().play(Square::TopLeft)?;
    /// assert_eq!(board.best_moves(), Square::Center.into());
    /// # Ok::<(), tictactoe_core::MoveError>(())
    /// ```
    #[inline]
    pub fn best_moves(self) -> SquareSet {
        self.solution().best_moves()
    }

    /// Every move that keeps the outcome of perfect play, however long that
    /// then takes. Any other legal move is a blunder.
    ///
    /// ```
    /// use tictactoe_core::{Board, Square};
    ///
    /// let board: Board = "XX./O../O..".parse()?;
    /// assert_eq!(board.best_moves(), Square::TopRight.into());
    /// // The center wins too, one move later.
    /// assert!(board.safe_moves().contains(Square::Center));
    /// # Ok::<(), tictactoe_core::ParseBoardError>(())
    /// ```
    pub fn safe_moves(self) -> SquareSet {
        let outcome = self.evaluate().outcome;
        let is_safe = |&square: &Square| {
            self.evaluate_move(square)
                .is_ok_and(|after| after.outcome == outcome)
        };
        self.legal_moves().iter().filter(is_safe).collect()
    }

    /// The result of playing `square`, and perfect play after that.
    ///
    /// Its plies count from this board, so a best move's equals [`evaluate`](Self::evaluate).
    ///
    /// ```
    /// use tictactoe_core::{Board, Player, Square};
    ///
    /// let board = Board::new().play(Square::Center)?;
    /// assert_eq!(board.evaluate_move(Square::TopLeft)?, board.evaluate());
    /// assert!(board.evaluate_move(Square::Top)?.score_for(Player::O) < 0);
    /// # Ok::<(), tictactoe_core::MoveError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Those of [`play`](Self::play).
    #[inline]
    pub fn evaluate_move(self, square: Square) -> Result<Evaluation, MoveError> {
        let Evaluation { outcome, plies } = self.play(square)?.evaluate();
        Ok(Evaluation {
            outcome,
            plies: plies + 1,
        })
    }

    /// How good the move that led here was for the player who made it.
    #[inline]
    pub(super) fn score_of_last_move(self) -> Score {
        self.solution().score().one_ply_earlier()
    }

    #[inline]
    fn solution(self) -> Solution {
        SOLUTIONS[grid_code::encode(self.mover_marks(), self.waiter_marks())]
    }
}

/// A board's worth to the mover: above 0 a win, below it a loss, and further from 0 the sooner.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Score(i16);

impl Score {
    pub(super) const DRAW: Self = Self(0);
    /// The opponent has just won. Nine plies earlier, that is still not 0.
    const LOST: Self = Self(-10);

    /// In how many plies somebody wins, or `None` for a draw.
    #[inline]
    pub(super) fn plies_to_win(self) -> Option<u8> {
        (self != Self::DRAW).then_some((Self::LOST.0.abs() - self.0.abs()) as u8)
    }

    /// The same ending, as the other player saw it one ply further off.
    #[inline]
    const fn one_ply_earlier(self) -> Self {
        Self(self.0.signum() - self.0)
    }
}

/// A score above the nine bits of the best moves.
#[derive(Clone, Copy)]
struct Solution(i16);

impl Solution {
    const UNSOLVED: Self = Self(i16::MIN);

    const fn new(score: Score, best_moves: SquareSet) -> Self {
        Self((score.0 << 9) | best_moves.bits() as i16)
    }

    #[inline]
    const fn score(self) -> Score {
        Score(self.0 >> 9)
    }

    #[inline]
    const fn best_moves(self) -> SquareSet {
        SquareSet::from_bits(self.0 as u16)
    }
}

/// Keyed by mover and waiter rather than X and O, so that one table serves both openers.
static SOLUTIONS: [Solution; GRID_COUNT] = {
    let mut table = [Solution::UNSOLVED; GRID_COUNT];
    solve(SquareSet::EMPTY, SquareSet::EMPTY, &mut table);
    table
};

/// Negamax, remembered in `table`. It plays on bare sets, because the compiler
/// interprets this slowly, and going through `Board` adds seconds to every clean build.
const fn solve(mover: SquareSet, waiter: SquareSet, table: &mut [Solution; GRID_COUNT]) -> Score {
    let key = grid_code::encode(mover, waiter);
    if table[key].0 != Solution::UNSOLVED.0 {
        return table[key].score();
    }
    let free = SquareSet::FULL.bits() & !(mover.bits() | waiter.bits());
    let is_lost = waiter.has_line();
    let is_drawn = free == 0 && !is_lost;
    let mut untried = if is_lost { 0 } else { free };
    // Any move scores above `LOST`, so that is also where the search starts.
    let mut best = if is_drawn { Score::DRAW } else { Score::LOST };
    let mut best_moves = 0;
    while untried != 0 {
        let lowest = untried & !(untried - 1);
        untried ^= lowest;
        let marked = SquareSet::from_bits(mover.bits() | lowest);
        let score = solve(waiter, marked, table).one_ply_earlier();
        if score.0 > best.0 {
            (best, best_moves) = (score, 0);
        }
        if score.0 == best.0 {
            best_moves |= lowest;
        }
    }
    table[key] = Solution::new(best, SquareSet::from_bits(best_moves));
    best
}
