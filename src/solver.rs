//! Perfect play, solved at compile time.

use crate::grid_code::{self, GRID_COUNT};
use crate::{Board, Outcome, SquareSet};

/// What perfect play makes of a board: the winner hurries, and the loser delays.
///
/// ```
/// use tictactoe_core::{Board, Evaluation, Outcome, Player};
///
/// assert_eq!(Board::new().evaluate(), Evaluation { outcome: Outcome::Draw, plies: 9 });
///
/// let after_a_blunder: Board = ".O./.X./...".parse()?;
/// assert_eq!(after_a_blunder.evaluate().outcome, Outcome::Win(Player::X));
/// assert_eq!(after_a_blunder.evaluate().plies, 5);
/// # Ok::<(), tictactoe_core::ParseBoardError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Evaluation {
    /// How the game ends.
    pub outcome: Outcome,
    /// How many moves are left until then, counting both players': 0 on a finished board.
    pub plies: u8,
}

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

    /// How good the move that led here was for the player who made it.
    pub(crate) fn score_of_last_move(self) -> Score {
        self.solution().score().one_ply_earlier()
    }

    #[inline]
    fn solution(self) -> Solution {
        SOLUTIONS[key(self)]
    }
}

/// A board's worth to the mover: above 0 a win, below it a loss, and further from 0 the sooner.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Score(i16);

impl Score {
    pub(crate) const DRAW: Self = Self(0);
    /// The opponent has just won. Nine plies earlier, that is still not 0.
    const LOST: Self = Self(-10);

    /// In how many plies somebody wins, or `None` for a draw.
    #[inline]
    pub(crate) fn plies_to_win(self) -> Option<u8> {
        (self != Self::DRAW).then_some((Self::LOST.0.abs() - self.0.abs()) as u8)
    }

    /// The same ending, as the other player saw it one ply further off.
    const fn one_ply_earlier(self) -> Self {
        Self(self.0.signum() - self.0)
    }
}

/// A score above the nine bits of the best moves.
#[derive(Clone, Copy)]
struct Solution(i16);

impl Solution {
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

/// Mover and waiter rather than X and O, so that one table serves both openers.
#[inline]
const fn key(board: Board) -> usize {
    grid_code::encode(board.mover_marks(), board.waiter_marks())
}

static SOLUTIONS: [Solution; GRID_COUNT] = {
    let mut table = [Solution::new(Score::DRAW, SquareSet::EMPTY); GRID_COUNT];
    solve(Board::new(), &mut table);
    table
};

/// Negamax, remembered in `table`. An unfinished board is solved once it has best moves there.
const fn solve(board: Board, table: &mut [Solution; GRID_COUNT]) -> Score {
    let known = table[key(board)];
    if !known.best_moves().is_empty() {
        return known.score();
    }
    let mut best = match board.outcome() {
        Some(Outcome::Draw) => Score::DRAW,
        _ => Score::LOST,
    };
    let mut best_moves = SquareSet::EMPTY;
    let mut untried = board.legal_moves();
    while let Some(square) = untried.nth(0) {
        untried = untried.without(square);
        let Ok(next) = board.play(square) else {
            unreachable!();
        };
        let score = solve(next, table).one_ply_earlier();
        if score.0 > best.0 {
            (best, best_moves) = (score, SquareSet::EMPTY);
        }
        if score.0 == best.0 {
            best_moves = best_moves.with(square);
        }
    }
    table[key(board)] = Solution::new(best, best_moves);
    best
}
