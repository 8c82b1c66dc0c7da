//! What a search needs to know of a game.

/// How the game stands for the player to move. A search stops before any win is played.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Standing {
    CanWin,
    /// The opponent would win next, so only blocks are worth a look.
    MustBlock,
    Drawn,
    Open,
}

/// A board, with whatever makes judging it quick. Everything is from the mover's side.
pub(crate) trait Position {
    type Move: Copy + Eq;
    type Moves: Copy
        + IntoIterator<Item = Self::Move, IntoIter: ExactSizeIterator>
        + FromIterator<Self::Move>;

    /// How many of the best-looking moves a search tries at each step.
    const WIDTH: usize;

    /// How many plies past its depth a search follows forcing moves.
    const OVERRUN: i32;

    fn standing(&self) -> Standing;

    /// The legal moves, or only the blocks if it must block.
    fn moves(&self) -> Self::Moves;

    /// Some of [`moves`](Self::moves), among them all that win in three plies.
    fn forcing_moves(&self) -> Self::Moves;

    /// What `place` does for the mover's own lines.
    fn attack(&self, place: Self::Move) -> i32;

    /// What `place` does against the opponent.
    fn defence(&self, place: Self::Move) -> i32;

    /// A guess at how good the position is, in the millions at most.
    fn estimate(&self) -> i32;

    /// A hash of the position. A clash can only cost strength.
    fn key(&self) -> u64;

    /// Calls `visit` on the position after `place`, which does not win.
    fn after<T>(&mut self, place: Self::Move, visit: impl FnOnce(&mut Self) -> T) -> T;
}

/// Spreads every bit of `number` over the whole result, for hashing.
#[inline]
pub(crate) fn scramble(number: u64) -> u64 {
    // 2^64 over the golden ratio.
    const ODD: u64 = 0x9e37_79b9_7f4a_7c15;
    let round = |bits: u64| (bits ^ (bits >> 31)).wrapping_mul(ODD);
    let mixed = round(round(round(number.wrapping_add(ODD))));
    mixed ^ (mixed >> 32)
}
