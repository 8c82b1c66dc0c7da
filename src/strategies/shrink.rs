//! Shrinking a case by taking things out of it.
//!
//! proptest's own shrinking of a list makes one pass and knows nothing of turns,
//! so it would stop at games that can still be made shorter.

use alloc::vec::{self, Vec};
use core::fmt::Debug;
use core::ops::Range;

use proptest::strategy::ValueTree;

/// What a test value is made from, such as a list of moves.
#[allow(unnameable_types, reason = "users name it only as `impl Strategy`")]
pub trait Case: Clone + Debug {
    /// What is fixed before a case is made, such as the empty board.
    type Setting: Copy + Debug;

    /// Cases that are strictly simpler, the most promising first. They need not be valid.
    fn simpler(&self) -> Vec<Self>;
}

/// Up to this length, a list is cut in every way. A longer one would use up the shrinking budget.
pub(super) const SHORT: usize = 12;

/// Tries the cases just simpler than the last one that failed, until none of them fails.
#[derive(Clone, Debug)]
#[allow(unnameable_types, reason = "users name it only as `impl ValueTree`")]
pub struct Shrinking<C, T> {
    failing: (C, T),
    on_trial: Option<(C, T)>,
    /// `None` until they are first needed.
    untried: Option<vec::IntoIter<C>>,
    value: fn(&C) -> Option<T>,
}

impl<C: Case, T> Shrinking<C, T> {
    pub(super) fn new(case: C, current: T, value: fn(&C) -> Option<T>) -> Self {
        Self {
            failing: (case, current),
            on_trial: None,
            untried: None,
            value,
        }
    }

    fn try_next(&mut self) {
        let untried = self
            .untried
            .get_or_insert_with(|| self.failing.0.simpler().into_iter());
        self.on_trial = untried.find_map(|case| (self.value)(&case).map(|value| (case, value)));
    }
}

impl<C: Case, T: Clone + Debug> ValueTree for Shrinking<C, T> {
    type Value = T;

    fn current(&self) -> T {
        self.on_trial.as_ref().unwrap_or(&self.failing).1.clone()
    }

    /// Called when the current case failed the test.
    fn simplify(&mut self) -> bool {
        if let Some((case, current)) = self.on_trial.take() {
            *self = Self::new(case, current, self.value);
        }
        self.try_next();
        self.on_trial.is_some()
    }

    /// Called when the current case passed. After the last trial it returns to the failing one.
    fn complicate(&mut self) -> bool {
        let was_on_trial = self.on_trial.is_some();
        if was_on_trial {
            self.try_next();
        }
        was_on_trial
    }
}

/// The runs to try leaving out of a list of `len` items, the longest first.
///
/// In a long list their lengths are powers of two, so most leave later moves with their players.
pub(super) fn runs(len: usize) -> Vec<Range<usize>> {
    let mut runs = Vec::new();
    for size in (1..=len).rev() {
        if len <= SHORT || size <= 2 {
            runs.extend((0..=len - size).map(|start| start..start + size));
        } else if size.is_power_of_two() {
            runs.push(len - size..len);
            runs.extend(
                (0..len - size)
                    .step_by(size)
                    .map(|start| start..start + size),
            );
        }
    }
    runs
}

pub(super) fn without<T: Copy>(items: &[T], run: Range<usize>) -> Vec<T> {
    [&items[..run.start], &items[run.end..]].concat()
}
