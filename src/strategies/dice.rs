use proptest::strategy::{Strategy, ValueTree};
use proptest::test_runner::TestRunner;

/// Random choices from the runner, without naming the version of `rand` that it uses.
pub(super) struct Dice<'a>(pub(super) &'a mut TestRunner);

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

    pub(super) fn shuffle<T>(&mut self, items: &mut [T]) {
        for end in 1..items.len() {
            items.swap(end, self.below(end + 1));
        }
    }
}
