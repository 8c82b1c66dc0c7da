//! The one kind of strategy behind all the others.

#![allow(unnameable_types, reason = "users name these only as `impl Strategy`")]

use alloc::vec::Vec;
use core::fmt::Debug;

use proptest::strategy::{NewTree, Strategy, ValueTree};
use proptest::test_runner::TestRunner;

use super::shrink::Shrinking;

/// What a test value is made from, such as a list of moves.
pub trait Case: Clone + Debug {
    /// What is fixed before a case is made, such as the empty board.
    type Setting: Copy + Debug;

    /// Cases that are strictly simpler, the most promising first. They need not be valid.
    fn simpler(&self) -> Vec<Self>;
}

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

/// Random choices from the runner, without naming the version of `rand` that it uses.
pub struct Dice<'a>(&'a mut TestRunner);

impl Dice<'_> {
    pub(super) fn below(&mut self, count: usize) -> usize {
        let tree = (0..count).new_tree(self.0);
        tree.expect("a range rejects nothing").current()
    }

    pub(super) fn flip(&mut self) -> bool {
        self.below(2) == 1
    }

    pub(super) fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }
}
