//! The kinds of mistake.

/// What a [`Review`](crate::Review) found wrong with a move.
///
/// A move gets the first of these that applies, and a move that wins the game gets none.
/// The first two count even where the outcome stays the same, since a player expects to
/// hear of them. The others never apply to a move that is proved to keep the outcome.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Mistake {
    /// The player could win at once. The better move does.
    MissesWin,
    /// The opponent can now win at once. The better move prevents that.
    AllowsWin,
    /// The opponent now has a proved win, and there is reason to blame this move.
    ///
    /// Either it is proved to change the outcome, or the two moves were searched on equal
    /// terms: [`analyze`](crate::Playable::analyze) with the review's `nodes` proves the win
    /// after this move, so you can show the line, and finds none after the better one.
    /// In that second case, a longer search may still refute the better move too.
    AllowsForcedWin,
    /// The opponent now has a proved win, and nothing shows that this move was at fault
    /// rather than an earlier one. So there is no [`better`](crate::Review::better) move.
    /// Leave this kind out if you count mistakes or make puzzles.
    ///
    /// Only [`review_backwards`](crate::Record::review_backwards) gives it, where later
    /// moves proved more than the other choices here were tested for.
    LostByNow,
    /// The player had a proved win, and none is found now. The better move keeps it.
    MissesForcedWin,
}
