//! Judging one small grid.

use crate::classic::geometry::{Line, SET_COUNT, SquareSet};

pub(super) const CERTAIN: u8 = 100;

/// What a set of squares has of the eight lines.
#[derive(Clone, Copy)]
struct Reach {
    /// A bit for each line that it has a square of.
    lines: u8,
    /// The squares that would complete a line.
    completing: SquareSet,
}

static REACH: [Reach; SET_COUNT] = {
    let mut table = [Reach {
        lines: 0,
        completing: SquareSet::EMPTY,
    }; SET_COUNT];
    let mut n = 0;
    while n < SET_COUNT * Line::ALL.len() {
        let (key, line) = (n / Line::ALL.len(), n % Line::ALL.len());
        let [a, b, c] = Line::ALL[line].squares();
        let missing = !key & ((1 << a as usize) | (1 << b as usize) | (1 << c as usize));
        if missing.count_ones() < 3 {
            table[key].lines |= 1 << line;
        }
        if missing.count_ones() == 1 {
            table[key].completing =
                SquareSet::from_bits(table[key].completing.bits() | missing as u16);
        }
        n += 1;
    }
    table
};

/// How likely `own` marks are to win a grid against the `other` ones, up to [`CERTAIN`].
///
/// It counts open lines, lines begun and winning squares, with weights tuned in self-play.
pub(super) fn chance(own: SquareSet, other: SquareSet) -> u8 {
    let count = |lines: u8| SquareSet::from_bits(lines.into()).len() as i32;
    let open = !REACH[other.key()].lines;
    if own.has_line() {
        return CERTAIN;
    }
    if other.has_line() || open == 0 {
        return 0;
    }
    let threats = match (completing(own) - other).len() {
        0 => 0,
        1 => 21,
        _ => 27,
    };
    (3 + 2 * count(open) + 4 * count(open & REACH[own.key()].lines) + threats) as u8
}

/// The squares that would give `marks` a line, free or not.
pub(super) fn completing(marks: SquareSet) -> SquareSet {
    REACH[marks.key()].completing
}
