//! The numbers in a list such as `1. h8 h7 2. i7 g9`, which show when a move was lost.

use super::coordinates::read_number;

/// What the numbers so far say of a list. Each method is told how many moves were `played`.
#[derive(Default)]
pub(super) struct MoveNumbers {
    /// The last number, or 0 before the first.
    last: usize,
    /// How many moves follow each number: 1 or 2. The second number settles it.
    moves_each: Option<usize>,
}

impl MoveNumbers {
    /// Takes in the next number, and tells whether it is the right one in the right place.
    pub(super) fn accept(&mut self, digits: &str, played: usize) -> bool {
        if self.last == 1 && matches!(played, 1 | 2) {
            self.moves_each = Some(played);
        }
        let is_in_place = played == self.moves_through(self.last);
        self.last += 1;
        is_in_place && read_number(digits) == Some(self.last)
    }

    /// Whether a number must come before the next move.
    pub(super) fn is_due(&self, played: usize) -> bool {
        self.last > 0 && played == self.moves_through(self.last)
    }

    /// Whether the last number has no move after it.
    pub(super) fn awaits_a_move(&self, played: usize) -> bool {
        self.last > 0 && played == self.moves_through(self.last - 1)
    }

    /// How many moves the numbers up to `number` have room for.
    fn moves_through(&self, number: usize) -> usize {
        number * self.moves_each.unwrap_or(2)
    }
}
