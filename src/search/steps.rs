//! How an analysis splits its budget.

/// A step of an analysis. `analyze` runs `Guess` in every game. Each game picks among the
/// others, in its own order: `mnk` runs them all, and ultimate only `Solve` and `ProveALoss`.
#[derive(Clone, Copy)]
pub(crate) enum Step {
    /// Wins in three moves, and short runs of fours.
    ShortWins,
    /// A run of fours of any length.
    LongRuns,
    /// Longer wins by fours and threes.
    LongerWins,
    /// Trying every move, where that is the main hope of a proof.
    Solve,
    /// Trying every move, where it proves only what is nearly obvious.
    SolveBriefly,
    /// Finding the moves that do not lose to a forced win.
    Replies,
    /// Within that, looking for a forced win after one of them.
    OneReply,
    /// Alpha-beta, if there is still no proof.
    Guess,
    /// Trying to prove that every reply loses, as it may after the best guess.
    ProveALoss,
    /// After a proof, looking for a quicker win by threats. Trying every move then gets
    /// the rest in an ending, and elsewhere only the share of `SolveBriefly`.
    Shorten,
}

impl Step {
    /// The most that it may spend, in percent of the nodes that are left when it starts.
    ///
    /// What it does not spend passes on. No step may spend all, since the line of a
    /// proof takes nodes too.
    pub(super) fn percent(self) -> u64 {
        match self {
            Self::ShortWins => 25,
            Self::LongRuns => 70,
            Self::LongerWins => 60,
            Self::Solve => 50,
            Self::SolveBriefly => 2,
            Self::Replies => 50,
            Self::OneReply => 25,
            Self::Guess => 70,
            Self::ProveALoss => 90,
            Self::Shorten => 50,
        }
    }
}
