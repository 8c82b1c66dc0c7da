use super::steps::Step;

/// How often the caller is asked whether to stop.
const NODES_TO_A_QUESTION: u64 = 256;

/// How many nodes a search may visit. A node is one position.
pub(crate) struct Budget<'a> {
    spent: u64,
    limit: u64,
    stop: Option<&'a mut dyn FnMut() -> bool>,
    is_stopped: bool,
}

/// The budget was spent before the search had its answer.
pub(crate) struct OutOfNodes;

impl<'a> Budget<'a> {
    pub(crate) fn of(nodes: u64) -> Self {
        Self {
            spent: 0,
            limit: nodes,
            stop: None,
            is_stopped: false,
        }
    }

    /// A budget that lasts until `stop` returns true.
    pub(super) fn until(stop: &'a mut dyn FnMut() -> bool) -> Self {
        Self {
            stop: Some(stop),
            ..Self::of(u64::MAX)
        }
    }

    pub(super) fn is_stopped(&self) -> bool {
        self.is_stopped
    }

    #[inline]
    pub(super) fn spend_one(&mut self) -> Result<(), OutOfNodes> {
        if self.spent >= self.limit {
            return Err(OutOfNodes);
        }
        if self.spent % NODES_TO_A_QUESTION == 0 {
            self.ask_whether_to_stop()?;
        }
        self.spent += 1;
        Ok(())
    }

    /// Lets `search` spend the part of this budget that `step` may have.
    pub(crate) fn lend_for<T>(&mut self, step: Step, search: impl FnOnce(&mut Self) -> T) -> T {
        let left = self.limit - self.spent;
        self.lend(left.saturating_mul(step.percent()).div_ceil(100), search)
    }

    /// Lets `search` spend up to `nodes` of this budget.
    pub(super) fn lend<T>(&mut self, nodes: u64, search: impl FnOnce(&mut Self) -> T) -> T {
        let limit = self.limit;
        self.limit = limit.min(self.spent.saturating_add(nodes));
        let result = search(self);
        if !self.is_stopped {
            self.limit = limit;
        }
        result
    }

    #[cold]
    fn ask_whether_to_stop(&mut self) -> Result<(), OutOfNodes> {
        if self.stop.as_mut().is_some_and(|stop| stop()) {
            (self.limit, self.is_stopped) = (self.spent, true);
            return Err(OutOfNodes);
        }
        Ok(())
    }
}
