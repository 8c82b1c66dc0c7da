//! Grids as numbers in base three, which key the solver and order the index.

use crate::classic::geometry::{SET_COUNT, SquareSet};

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

/// For each code of a single row, the bits of its ones and of its twos.
static ROWS: [(u16, u16); 27] = {
    let mut table = [(0, 0); 27];
    let mut code = 1;
    while code < table.len() {
        let ((ones, twos), digit) = (table[code / 3], code as u16 % 3);
        table[code] = (2 * ones + digit % 2, 2 * twos + digit / 2);
        code += 1;
    }
    table
};

/// The inverse of [`encode`].
pub(crate) const fn decode(code: usize) -> (SquareSet, SquareSet) {
    let (top, middle, bottom) = (
        ROWS[code % 27],
        ROWS[code / 27 % 27],
        ROWS[code / (27 * 27)],
    );
    (
        SquareSet::from_bits(top.0 | (middle.0 << 3) | (bottom.0 << 6)),
        SquareSet::from_bits(top.1 | (middle.1 << 3) | (bottom.1 << 6)),
    )
}
