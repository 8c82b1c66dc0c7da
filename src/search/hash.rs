//! Zobrist hashing: a position's hash combines a fixed, random-looking number for each mark.

use crate::player::Player;

/// The number for `player`'s mark on the place with this `index`.
#[inline]
pub(crate) fn hash_of_mark(index: usize, player: Player) -> u64 {
    scramble(2 * index as u64 + player as u64)
}

/// Spreads every bit of `number` over the whole result.
#[inline]
pub(crate) fn scramble(number: u64) -> u64 {
    // 2^64 over the golden ratio.
    const ODD: u64 = 0x9e37_79b9_7f4a_7c15;
    let round = |bits: u64| (bits ^ (bits >> 31)).wrapping_mul(ODD);
    let mixed = round(round(round(number.wrapping_add(ODD))));
    mixed ^ (mixed >> 32)
}
