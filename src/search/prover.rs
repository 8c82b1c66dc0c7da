//! Proving that a player can force a win, or cannot.
//!
//! The attacker needs one move that wins, and the defender needs one move that stops it.

use super::budget::{Budget, OutOfNodes};
use super::node::{Prospect, Provable};
use super::proof_table::{Answer, ProofTable};
use super::ranked::take_best;
use crate::place_set::PlaceSet;
use crate::player::Player;

/// A horizon that no game reaches.
pub(crate) const NO_HORIZON: usize = usize::MAX;

/// This takes 64 KB of stack.
const TABLE_WORDS: usize = 8192;

/// What it has found out lasts from one question to the next, whatever their horizons.
/// So all the nodes that it is given must share one way of making keys.
pub(crate) struct Prover<'a>(ProofTable<'a>);

/// Calls `visit` on a new prover, whose table is on the stack only for that long.
#[inline(never)]
pub(crate) fn with_prover<T>(visit: impl FnOnce(&mut Prover<'_>) -> T) -> T {
    visit(&mut Prover::new(&mut [0; TABLE_WORDS]))
}

impl<'a> Prover<'a> {
    pub(crate) fn new(words: &'a mut [u64]) -> Self {
        Self(ProofTable::new(words))
    }

    /// Whether `attacker` can force a win from `node` within `horizon` plies.
    pub(crate) fn answer<N: Provable>(
        &mut self,
        node: &mut N,
        attacker: Player,
        horizon: usize,
        budget: &mut Budget<'_>,
    ) -> Result<Answer, OutOfNodes> {
        budget.spend_one()?;
        match self.look_up(node, attacker, horizon) {
            LookUp::Known(answer) => Ok(answer),
            LookUp::Unknown { key, ref mut moves } => {
                let answer = self
                    .try_moves(node, moves, attacker, horizon, budget)?
                    .answer;
                self.0.insert(key, attacker, horizon, answer);
                Ok(answer)
            }
        }
    }

    /// Like `answer`, with the move that decides it.
    pub(super) fn decide<N: Provable>(
        &mut self,
        node: &mut N,
        attacker: Player,
        horizon: usize,
        budget: &mut Budget<'_>,
    ) -> Result<Decision<N::Move>, OutOfNodes> {
        let Glance { answer, mut moves } = Glance::at(node, attacker, horizon);
        match answer {
            Some(answer) => Ok(Decision {
                answer,
                place: take_best(node, &mut moves),
            }),
            None => self.try_moves(node, &mut moves, attacker, horizon, budget),
        }
    }

    /// What needs no search. It is a step of its own to keep the frames of a deep search small.
    fn look_up<N: Provable>(&self, node: &N, attacker: Player, horizon: usize) -> LookUp<N::Moves> {
        let Glance { answer, moves } = Glance::at(node, attacker, horizon);
        if let Some(answer) = answer {
            return LookUp::Known(answer);
        }
        let key = node.key();
        match self.0.get(key, attacker, horizon) {
            Some(answer) => LookUp::Known(answer),
            None => LookUp::Unknown { key, moves },
        }
    }

    fn try_moves<N: Provable>(
        &mut self,
        node: &mut N,
        untried: &mut N::Moves,
        attacker: Player,
        horizon: usize,
        budget: &mut Budget<'_>,
    ) -> Result<Decision<N::Move>, OutOfNodes> {
        let attacks = node.mover() == attacker;
        let mut best = Decision {
            answer: Answer::Never,
            place: None,
        };
        while let Some(place) = take_best(node, untried) {
            let next = node.after(place, |next| {
                self.answer(next, attacker, horizon - 1, budget)
            })?;
            if best.take_in(place, next, attacks) {
                break;
            }
        }
        Ok(best)
    }
}

/// What a node's [`Prospect`] comes to within one horizon.
struct Glance<Moves> {
    /// `None` if it takes a search.
    answer: Option<Answer>,
    /// The mover's best move is among these, unless the attack is hopeless.
    moves: Moves,
}

impl<Moves: PlaceSet> Glance<Moves> {
    #[inline]
    fn at<N: Provable<Move = Moves::Item, Moves = Moves>>(
        node: &N,
        attacker: Player,
        horizon: usize,
    ) -> Self {
        let (answer, moves) = match node.prospect(attacker) {
            Prospect::Open { moves, least_plies } if least_plies <= horizon => (None, moves),
            Prospect::Open { moves, .. } => (Some(Answer::NotYet), moves),
            Prospect::Won { plies, place } if plies <= horizon => {
                (Some(Answer::WinsIn(plies)), place.into())
            }
            Prospect::Won { place, .. } => (Some(Answer::NotYet), place.into()),
            Prospect::Hopeless => (Some(Answer::Never), Moves::default()),
        };
        Self { answer, moves }
    }
}

/// An answer, and the move behind it: the attacker's winning move, or the defender's
/// escape, or else the defence that lasts longest.
pub(super) struct Decision<Move> {
    pub(super) answer: Answer,
    pub(super) place: Option<Move>,
}

impl<Move> Decision<Move> {
    /// Takes in the answer `after` one more move, and tells whether the mover need look no further.
    #[inline]
    fn take_in(&mut self, place: Move, after: Answer, attacks: bool) -> bool {
        let (answer, is_won) = match after {
            Answer::WinsIn(plies) => (Answer::WinsIn(plies + 1), true),
            not_won => (not_won, false),
        };
        let is_enough = is_won == attacks;
        // Until then the attacker keeps any hope, and the defender the longest defence.
        let is_better = match (self.answer, answer) {
            (Answer::WinsIn(old), Answer::WinsIn(new)) => new > old,
            (_, new) => new != Answer::Never,
        };
        if is_enough || is_better {
            *self = Self {
                answer,
                place: Some(place),
            };
        }
        is_enough
    }
}

enum LookUp<Moves> {
    Known(Answer),
    Unknown { key: u64, moves: Moves },
}
