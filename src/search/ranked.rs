pub(super) const MAX_WIDTH: usize = 24;

/// The best-looking moves, in order.
pub(super) struct Ranked<Move> {
    pub(super) moves: [Option<Move>; MAX_WIDTH],
}

impl<Move: Copy> Ranked<Move> {
    /// The `width` moves of highest `rank`. Equal ones stay in their order.
    pub(super) fn of(
        all: impl IntoIterator<Item = Move>,
        width: usize,
        rank: impl Fn(Move) -> i32,
    ) -> Self {
        let (mut moves, mut ranks, mut len) = ([None; MAX_WIDTH], [0; MAX_WIDTH], 0);
        for place in all {
            let own = rank(place);
            if len == width && own <= ranks[len - 1] {
                continue;
            }
            len = width.min(len + 1);
            let mut slot = len - 1;
            while slot > 0 && ranks[slot - 1] < own {
                (moves[slot], ranks[slot]) = (moves[slot - 1], ranks[slot - 1]);
                slot -= 1;
            }
            (moves[slot], ranks[slot]) = (Some(place), own);
        }
        Self { moves }
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = Move> {
        self.moves.into_iter().map_while(|place| place)
    }
}
