//! The limit on one solve. It is a count, so every machine stops on the same puzzles.

/// How many more inferences the solve may make.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Work(pub(super) u64);

impl Work {
    /// About a minute.
    pub(super) const LIMIT: Self = Self(3_000_000_000);

    /// Whether there is any left afterwards.
    pub(super) fn spend(&mut self, amount: usize) -> bool {
        self.0 = self.0.saturating_sub(amount as u64);
        !self.is_spent()
    }

    pub(super) fn is_spent(self) -> bool {
        self.0 == 0
    }
}
