//! Proving the outcome of perfect play.
//!
//! The search asks one question, whether an attacker can force a win. The attacker
//! needs one move that does, and the defender needs one move that stops it. If
//! neither player can force a win, the game is a draw.

use core::iter;

use super::budget::{Budget, OutOfNodes};
use super::memory::Memory;
use super::node::Provable;
use super::ranked::take_best;
use crate::outcome::Outcome;
use crate::player::Player;

/// The furthest that [`prove`] looks, in plies, which bounds the stack.
pub(crate) const MAX_HORIZON: usize = 36;

/// This takes 64 KB of stack.
pub(crate) const MEMORY_WORDS: usize = 8192;

/// The outcome of perfect play, and at least one move that keeps it.
pub(crate) struct Proof<Moves> {
    pub(crate) outcome: Outcome,
    pub(crate) moves: Moves,
}

/// Tries to prove `node` within each of the `horizons` in turn, so that a short win
/// is found first. The mover has these `legal_moves`, and cannot win at once.
///
/// Of the moves that win it gives the first, and of those that draw as many as it can.
#[inline(never)]
pub(crate) fn prove<N: Provable>(
    node: &mut N,
    legal_moves: N::Moves,
    horizons: impl IntoIterator<Item = usize>,
    budget: &mut Budget,
) -> Option<Proof<N::Moves>> {
    let mut words = [0; MEMORY_WORDS];
    for horizon in horizons {
        let mut prover = Prover::new(budget, &mut words, horizon);
        let Some(outcome) = prover.outcome(node).ok()? else {
            continue;
        };
        if outcome == Outcome::Win(!node.mover()) {
            return Some(Proof {
                outcome,
                moves: legal_moves,
            });
        }
        let mut untried = legal_moves;
        let mut keeping = iter::from_fn(|| prover.next_keeping(node, &mut untried, outcome));
        let first = keeping.next()?;
        let moves = match outcome {
            Outcome::Win(_) => first.into(),
            Outcome::Draw => keeping.chain([first]).collect(),
        };
        return Some(Proof { outcome, moves });
    }
    None
}

pub(crate) struct Prover<'a> {
    budget: &'a mut Budget,
    memory: Memory<'a>,
    /// How many plies it looks ahead. What is still open there counts as not won.
    horizon: usize,
    /// Whether that has happened. From then on, "not won" proves nothing.
    has_met_the_horizon: bool,
}

impl<'a> Prover<'a> {
    pub(crate) fn new(budget: &'a mut Budget, words: &'a mut [u64], horizon: usize) -> Self {
        Self {
            budget,
            memory: Memory::new(words),
            horizon,
            has_met_the_horizon: false,
        }
    }

    /// The outcome of perfect play, or `None` if that lies beyond the horizon.
    pub(crate) fn outcome<N: Provable>(
        &mut self,
        node: &mut N,
    ) -> Result<Option<Outcome>, OutOfNodes> {
        for attacker in [node.mover(), !node.mover()] {
            if self.can_force_a_win(attacker, node, 0)? {
                return Ok(Some(Outcome::Win(attacker)));
            }
        }
        Ok((!self.has_met_the_horizon).then_some(Outcome::Draw))
    }

    /// Takes moves out of `untried` until one keeps the `outcome` that `node` is
    /// proved to have. `None` if the moves or the nodes run out first.
    pub(crate) fn next_keeping<N: Provable>(
        &mut self,
        node: &mut N,
        untried: &mut N::Moves,
        outcome: Outcome,
    ) -> Option<N::Move> {
        let mover = node.mover();
        loop {
            let place = take_best(node, untried)?;
            let mut wins_after = |attacker: Player| {
                node.after(place, |next| self.can_force_a_win(attacker, next, 1))
            };
            let keeps_it = match outcome {
                Outcome::Win(winner) if winner == mover => wins_after(mover).ok()?,
                Outcome::Win(_) => true,
                Outcome::Draw => !wins_after(!mover).ok()? && !self.has_met_the_horizon,
            };
            if keeps_it {
                return Some(place);
            }
        }
    }

    fn can_force_a_win<N: Provable>(
        &mut self,
        attacker: Player,
        node: &mut N,
        ply: usize,
    ) -> Result<bool, OutOfNodes> {
        self.budget.spend_one()?;
        if let Some(is_won) = node.is_won_by(attacker) {
            return Ok(is_won);
        }
        if ply >= self.horizon {
            self.has_met_the_horizon = true;
            return Ok(false);
        }
        let key = node.key();
        if let Some(is_won) = self.memory.get(key, attacker) {
            return Ok(is_won);
        }
        // The mover looks for a move with the answer that they want.
        let wanted = node.mover() == attacker;
        let mut is_won = !wanted;
        let mut untried = node.enough_moves();
        while let Some(place) = take_best(node, &mut untried) {
            is_won = node.after(place, |next| self.can_force_a_win(attacker, next, ply + 1))?;
            if is_won == wanted {
                break;
            }
        }
        self.memory.insert(key, attacker, is_won);
        Ok(is_won)
    }
}
