//! Grids as numbers in base three, which key the solver and order the index.

use crate::square_set::SET_COUNT;
use crate::{Square, SquareSet};

/// How many grids there are, whether or not a game reaches them.
pub(crate) const GRID_COUNT: usize = 3_usize.pow(9);

/// Each set's bits, read as digits in base three.
static TERNARY: [u16; SET_COUNT] = {
    let mut table = [0; SET_COUNT];
    let mut key = 1;
    while key < SET_COUNT {
        table[key] = 3 * table[key / 2] + key as u16 % 2;
        key += 1;
    }
    table
};

/// The sum of digit × 3^index, where the digit is 1 on `ones`, 2 on `twos` and 0 elsewhere.
#[inline]
pub(crate) const fn encode(ones: SquareSet, twos: SquareSet) -> usize {
    TERNARY[ones.key()] as usize + 2 * TERNARY[twos.key()] as usize
}

/// The inverse of [`encode`].
pub(crate) const fn decode(mut code: usize) -> (SquareSet, SquareSet) {
    let (mut ones, mut twos) = (0, 0);
    let mut index = 0;
    while index < Square::ALL.len() {
        ones |= ((code % 3 == 1) as u16) << index;
        twos |= ((code % 3 == 2) as u16) << index;
        code /= 3;
        index += 1;
    }
    (SquareSet::from_bits(ones), SquareSet::from_bits(twos))
}
