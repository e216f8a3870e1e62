//! The limit on one solve. It is a count, so every machine stops on the same puzzles.

#[derive(Clone, Copy, Debug)]
pub(crate) struct Work {
    /// How many more inferences the solve may make.
    pub(super) left: u64,
    /// The threads among which the deepest chains share them out.
    pub(super) threads: usize,
}

impl Work {
    /// About a minute.
    pub(super) const LIMIT: Self = Self { left: 3_000_000_000, threads: 1 };

    /// Whether there is any left afterwards.
    pub(super) fn spend(&mut self, amount: usize) -> bool {
        self.left = self.left.saturating_sub(amount as u64);
        !self.is_spent()
    }

    pub(super) fn is_spent(self) -> bool {
        self.left == 0
    }
}
