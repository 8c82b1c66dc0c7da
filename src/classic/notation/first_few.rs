/// The first `N` items of a sequence, and how many there were in all.
///
/// A reader has no allocator, so it keeps only as many rows and cells as a board
/// can have. It counts the rest, so that an error can say how many there were.
#[derive(Clone, Copy)]
pub(super) struct FirstFew<T, const N: usize> {
    items: [T; N],
    total: usize,
}

impl<T, const N: usize> FirstFew<T, N> {
    pub(super) fn push(&mut self, item: T) {
        if let Some(slot) = self.items.get_mut(self.total) {
            *slot = item;
        }
        self.total += 1;
    }

    /// How many items were pushed, kept or not.
    pub(super) fn total(&self) -> usize {
        self.total
    }

    pub(super) fn kept_all(&self) -> bool {
        self.total <= N
    }

    pub(super) fn kept(&self) -> &[T] {
        &self.items[..self.total.min(N)]
    }

    pub(super) fn kept_mut(&mut self) -> &mut [T] {
        &mut self.items[..self.total.min(N)]
    }
}

impl<T: Copy + Default, const N: usize> Default for FirstFew<T, N> {
    fn default() -> Self {
        Self {
            items: [T::default(); N],
            total: 0,
        }
    }
}

impl<T: Copy + Default, const N: usize> FromIterator<T> for FirstFew<T, N> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        let mut few = Self::default();
        for item in items {
            few.push(item);
        }
        few
    }
}
