use core::fmt;

use crate::outcome::Outcome;
use crate::player::Player;
use crate::text::Buffer;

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
/// assert_eq!(after_a_blunder.evaluate().to_string(), "X wins in 3");
/// # Ok::<(), tictactoe_core::ParseBoardError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Evaluation {
    /// How the game ends.
    pub outcome: Outcome,
    /// How many moves are left until then, counting both players': 0 on a finished board.
    pub plies: u8,
}

impl Evaluation {
    /// One number for ranking boards or moves: above 0 if `player` wins, below 0
    /// if `player` loses, and 0 for a draw. A sooner win and a later loss score higher.
    ///
    /// It runs from -10 to 10, and a win in one move is 9.
    /// [`Analysis::score_for`](crate::Analysis::score_for) has another scale, on which every
    /// proven win is 100.
    #[inline]
    pub fn score_for(self, player: Player) -> i8 {
        // No game lasts over nine plies, but the field is public.
        let score = 10 - self.plies.min(9) as i8;
        match self.outcome {
            Outcome::Win(winner) if winner == player => score,
            Outcome::Win(_) => -score,
            Outcome::Draw => 0,
        }
    }
}

/// Writes `X wins in 3`, counting the winner's own moves, or else the outcome alone.
///
/// This text is for people: it may be reworded, and is not read back.
impl fmt::Display for Evaluation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = Buffer::<16>::new();
        text.push_display(self.outcome);
        if self.outcome != Outcome::Draw && self.plies > 0 {
            text.push(" in ");
            text.push_display(self.plies.div_ceil(2));
        }
        f.pad(text.as_str())
    }
}
