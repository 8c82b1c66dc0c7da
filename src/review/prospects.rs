//! What is proved of a position, which may be less than its outcome.

use crate::outcome::Outcome;
use crate::player::Player;

/// How a game ends for one player, from the worst to the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Ending {
    Loss,
    Draw,
    Win,
}

impl Ending {
    fn for_the_opponent(self) -> Self {
        match self {
            Self::Loss => Self::Win,
            Self::Draw => Self::Draw,
            Self::Win => Self::Loss,
        }
    }
}

/// The bounds on how perfect play ends for one player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Prospects {
    pub(super) at_least: Ending,
    pub(super) at_most: Ending,
}

impl Prospects {
    const OPEN: Self = Self {
        at_least: Ending::Loss,
        at_most: Ending::Win,
    };

    /// Those of `player`, given what an analysis has `proven`.
    pub(super) fn of(player: Player, proven: Option<Outcome>) -> Self {
        let ending = match proven {
            Some(Outcome::Win(winner)) if winner == player => Ending::Win,
            Some(Outcome::Win(_)) => Ending::Loss,
            Some(Outcome::Draw) => Ending::Draw,
            None => return Self::OPEN,
        };
        Self {
            at_least: ending,
            at_most: ending,
        }
    }

    /// The outcome, if these prospects of `player`'s leave only one.
    pub(super) fn proven(self, player: Player) -> Option<Outcome> {
        self.is_settled().then_some(match self.at_least {
            Ending::Loss => Outcome::Win(!player),
            Ending::Draw => Outcome::Draw,
            Ending::Win => Outcome::Win(player),
        })
    }

    pub(super) fn for_the_opponent(self) -> Self {
        Self {
            at_least: self.at_most.for_the_opponent(),
            at_most: self.at_least.for_the_opponent(),
        }
    }

    pub(super) fn is_settled(self) -> bool {
        self.at_least == self.at_most
    }

    pub(super) fn is_won(self) -> bool {
        self.at_least == Ending::Win
    }

    pub(super) fn is_lost(self) -> bool {
        self.at_most == Ending::Loss
    }

    pub(super) fn raise_to(&mut self, ending: Ending) {
        self.at_least = self.at_least.max(ending);
    }

    pub(super) fn lower_to(&mut self, ending: Ending) {
        self.at_most = self.at_most.min(ending);
    }
}
