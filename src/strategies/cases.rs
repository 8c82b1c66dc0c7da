//! The kind of strategy behind those of boards, games and moves.

#![allow(unnameable_types, reason = "users name these only as `impl Strategy`")]

use core::fmt::Debug;

use proptest::strategy::{NewTree, Strategy};
use proptest::test_runner::TestRunner;

use super::dice::Dice;
use super::shrink::{Case, Shrinking};

/// Makes a case, turns it into a test value, and shrinks the case if the test fails.
#[derive(Clone, Debug)]
#[must_use]
pub struct Cases<C: Case, T> {
    pub(super) setting: C::Setting,
    /// It makes only cases that have a value.
    pub(super) generate: fn(C::Setting, &mut Dice<'_>) -> C,
    /// The test value of a case, or `None` if shrinking has made it invalid.
    pub(super) value: fn(&C) -> Option<T>,
}

impl<C: Case, T: Clone + Debug> Strategy for Cases<C, T> {
    type Tree = Shrinking<C, T>;
    type Value = T;

    fn new_tree(&self, runner: &mut TestRunner) -> NewTree<Self> {
        let case = (self.generate)(self.setting, &mut Dice(runner));
        let value = (self.value)(&case).expect("a new case is valid");
        Ok(Shrinking::new(case, value, self.value))
    }
}
