//! The kinds of mistake.

/// What a [`Review`](crate::Review) found wrong with a move.
///
/// A move gets the first of these that applies, and a move that wins the game gets none.
/// The first two count even where the outcome stays the same, since a player expects to
/// hear of them. The last two never apply to a move that is proved to keep the outcome.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Mistake {
    /// The player could win at once. The better move does.
    MissesWin,
    /// The opponent can now win at once. The better move prevents that.
    AllowsWin,
    /// The opponent now has a proved win. After the better move, the search found none.
    AllowsForcedWin,
    /// The player had a proved win, and none is found now. The better move keeps it.
    MissesForcedWin,
}
