//! Judging one small grid.

use crate::classic::geometry::{Line, SET_COUNT, SquareSet};

/// The chance of a grid that is already won.
pub(super) const CERTAIN: u8 = 100;

// What adds to a chance. These were tuned in self-play.
const STILL_POSSIBLE: usize = 3;
const EACH_OPEN_LINE: usize = 2;
const EACH_LINE_BEGUN: usize = 4;
const ONE_WINNING_SQUARE: usize = 21;
const SEVERAL_WINNING_SQUARES: usize = 27;

/// For each set of squares, a bit for each line that it has a square of.
static LINES_TOUCHED: [u8; SET_COUNT] = {
    let mut table = [0; SET_COUNT];
    let mut key = 0;
    while key < SET_COUNT {
        let mut line = 0;
        while line < Line::ALL.len() {
            if Line::ALL[line].bits() & key as u16 != 0 {
                table[key] |= 1 << line;
            }
            line += 1;
        }
        key += 1;
    }
    table
};

/// How likely `own` marks are to win a grid against the `other` ones, up to [`CERTAIN`].
#[inline]
pub(super) fn chance(own: SquareSet, other: SquareSet) -> u8 {
    let open_lines = !LINES_TOUCHED[other.key()];
    if own.has_line() {
        return CERTAIN;
    }
    if other.has_line() || open_lines == 0 {
        return 0;
    }
    let lines_begun = open_lines & LINES_TOUCHED[own.key()];
    let threats = match (own.completing() - other).len() {
        0 => 0,
        1 => ONE_WINNING_SQUARE,
        _ => SEVERAL_WINNING_SQUARES,
    };
    let lines = EACH_OPEN_LINE * count(open_lines) + EACH_LINE_BEGUN * count(lines_begun);
    (STILL_POSSIBLE + lines + threats) as u8
}

/// Counts bits with the table of a set, which is faster than `count_ones` on most targets.
fn count(lines: u8) -> usize {
    SquareSet::from_bits(lines.into()).len()
}
