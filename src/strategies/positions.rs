//! Games that start from a position, which their first moves make.

use alloc::vec::Vec;

use super::dice::Dice;
use super::plays::Plays;
use super::sampled::Sampled;
use super::shrink::Case;

/// A case that has a list of moves.
pub(super) trait Moves: Case {
    fn move_count(&self) -> usize;
}

impl<B: Sampled> Moves for Plays<B> {
    fn move_count(&self) -> usize {
        self.moves.len()
    }
}

/// How many of a strategy's games start from a position.
#[derive(Clone, Copy, Debug)]
#[allow(unnameable_types, reason = "users name it only as `impl Strategy`")]
pub enum Share {
    Third = 3,
    Half = 2,
    All = 1,
}

/// A game whose first moves are the `marks` of its start position. So it ends as it would
/// have from the empty board.
#[derive(Clone, Debug)]
#[allow(unnameable_types, reason = "users name it only as `impl Strategy`")]
pub struct FromPosition<C> {
    pub(super) whole: C,
    pub(super) marks: usize,
}

/// Gives this `share` of games a start position, if they have a move to make one from.
pub(super) fn with_start<C: Moves>(whole: C, share: Share, dice: &mut Dice<'_>) -> FromPosition<C> {
    let has_a_position = dice.below(share as usize) == 0 && whole.move_count() > 0;
    let marks = if has_a_position {
        1 + dice.below(whole.move_count())
    } else {
        0
    };
    FromPosition { whole, marks }
}

/// A game from the empty board is simpler, then a shorter game, then a smaller position.
impl<C: Moves> Case for FromPosition<C> {
    type Setting = (C::Setting, Share);

    fn simpler(&self) -> Vec<Self> {
        // A long game can use up the shrinking budget, so the likeliest positions come first.
        let is_likely = |marks: &usize| *marks <= 3 || marks.is_power_of_two();
        let mut cases = Vec::new();
        let with_marks = |marks: usize| Self {
            whole: self.whole.clone(),
            marks,
        };
        cases.extend((0..self.marks).filter(is_likely).map(with_marks));
        for whole in self.whole.simpler() {
            // What it lacks may have been part of the position, or have come after it.
            let lost = self.whole.move_count().saturating_sub(whole.move_count());
            let most = self.marks.min(whole.move_count());
            let fewest = self.marks.saturating_sub(lost).max(1);
            if fewest < most {
                cases.push(Self {
                    whole: whole.clone(),
                    marks: fewest,
                });
            }
            cases.push(Self { whole, marks: most });
        }
        cases.extend(
            (0..self.marks)
                .filter(|marks| !is_likely(marks))
                .map(with_marks),
        );
        cases
    }
}
