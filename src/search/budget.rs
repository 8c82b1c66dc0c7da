/// How many more nodes a search may visit. A node is one position.
pub(crate) struct Budget(pub(crate) u64);

/// The budget was spent before the search had its answer.
pub(crate) struct OutOfNodes;

impl Budget {
    #[inline]
    pub(crate) fn spend_one(&mut self) -> Result<(), OutOfNodes> {
        self.0 = self.0.checked_sub(1).ok_or(OutOfNodes)?;
        Ok(())
    }

    /// Lets `search` spend up to `nodes` of this budget, and keeps what it leaves.
    pub(crate) fn lend<T>(&mut self, nodes: u64, search: impl FnOnce(&mut Self) -> T) -> T {
        let lent = nodes.min(self.0);
        let mut part = Self(lent);
        let result = search(&mut part);
        self.0 -= lent - part.0;
        result
    }
}
