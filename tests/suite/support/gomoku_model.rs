//! Forced wins in gomoku, found the slow and obvious way. It uses nothing from the library.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use super::model::{EMPTY, other};

/// The cells in reading order.
pub type Grid = [char; 225];

static FIVES: LazyLock<Vec<[usize; 5]>> = LazyLock::new(|| {
    let mut fives = Vec::new();
    for (row, col) in (0..225).map(|n| (n / 15, n % 15)) {
        for (down, right) in [(0, 1), (1, 0), (1, 1), (1, -1)] {
            if row + 4 * down < 15 && (0..15).contains(&(col + 4 * right)) {
                fives.push(
                    [0, 1, 2, 3, 4].map(|n| ((row + n * down) * 15 + col + n * right) as usize),
                );
            }
        }
    }
    fives
});

/// The free cells of the fives in which `mark` lacks at most `lacking` marks.
fn gaps(grid: &Grid, mark: char, lacking: usize) -> BTreeSet<usize> {
    let count = |five: &[usize; 5], mark| five.iter().filter(|&&cell| grid[cell] == mark).count();
    let near = FIVES
        .iter()
        .filter(|five| count(five, mark) + lacking >= 5 && count(five, other(mark)) == 0);
    near.flatten()
        .copied()
        .filter(|&cell| grid[cell] == EMPTY)
        .collect()
}

pub fn with(grid: &Grid, cell: usize, mark: char) -> Grid {
    let mut next = *grid;
    next[cell] = mark;
    next
}

/// Whether `mover` wins by making at most `fours` fours, and then five.
pub fn wins_by_fours(grid: &Grid, mover: char, fours: usize) -> bool {
    let goes_on = |cell| goes_on_by_fours(&with(grid, cell, mover), mover, fours - 1);
    !gaps(grid, mover, 1).is_empty() || (fours > 0 && gaps(grid, mover, 2).into_iter().any(goes_on))
}

/// The same, when the other player is to move.
pub fn goes_on_by_fours(grid: &Grid, attacker: char, fours: usize) -> bool {
    let (defender, threats) = (other(attacker), gaps(grid, attacker, 1));
    let wins_after = |&block: &usize| wins_by_fours(&with(grid, block, defender), attacker, fours);
    gaps(grid, defender, 1).is_empty() && threats.first().is_some_and(wins_after)
}

/// Whether `mover` wins with their third move at the latest.
pub fn wins_in_three(grid: &Grid, mover: char) -> bool {
    let wins = |cell| wins_in_two_after_any_reply(&with(grid, cell, mover), mover);
    wins_by_fours(grid, mover, 1) || gaps(grid, mover, 3).into_iter().any(wins)
}

pub fn wins_in_two_after_any_reply(grid: &Grid, attacker: char) -> bool {
    let defender = other(attacker);
    let mut replies = (0..225).filter(|&cell| grid[cell] == EMPTY);
    gaps(grid, defender, 1).is_empty()
        && replies.all(|cell| wins_by_fours(&with(grid, cell, defender), attacker, 1))
}
