//! The limits on a solve, a hint and a list of steps.
//!
//! Work is counted, not timed, so every machine stops at the same point. Each task has a price,
//! which is about the nanoseconds that it takes on one core. A price decides only when a search
//! stops, never what it finds before that.

const SECOND: u64 = 1_000_000_000;

/// What the searches that can run long spend their time on.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Task {
    /// Writing down a statement that follows from an assumption.
    Inference,
    /// Setting an assumption up.
    Assumption,
    /// Comparing a statement of one branch with the other branches.
    Comparison,
    /// Counting a statement towards the size of a chain.
    Measure,
    /// Copying a statement into a chain that is kept.
    Copy,
    /// One look for locked candidates, pairs and X-wings under an assumption.
    Patterns,
    /// Fitting the combinations of a sum to its marks.
    Filling,
    /// Setting a search for chains up, for each cell of the grid.
    Setup,
    /// Looking for the strong links of a house.
    Graph,
    /// Listing a candidate's links, for each digit of the grid.
    Links,
    /// Asking whether a chain of some length starts from a candidate.
    Start,
    /// Taking a block of paths over one link.
    Sweep,
    /// Following a link of a single path.
    Link,
    /// Testing whether a path rules anything out.
    Path,
    /// Adding a cell to a unique loop.
    LoopCell,
    /// Testing whether two parts of a pattern go together.
    Pairing,
    /// Working out what a pattern removes.
    Victims,
}

impl Task {
    const fn price(self) -> u64 {
        match self {
            Self::Inference => 20,
            Self::Assumption => 200,
            Self::Comparison => 3,
            Self::Measure => 25,
            Self::Copy => 100,
            Self::Patterns => 2_500,
            Self::Filling => 250,
            Self::Setup => 100,
            Self::Links => 15,
            Self::Graph => 20,
            Self::Start => 1,
            Self::Sweep => 2,
            Self::Link => 5,
            Self::Path => 60,
            Self::LoopCell => 40,
            Self::Pairing => 8,
            Self::Victims => 200,
        }
    }

    /// What it counts for with a generator, which prices the rest of a step by itself.
    const fn inferences(self) -> u64 {
        match self {
            Self::Inference | Self::Measure | Self::Start | Self::LoopCell => 1,
            Self::Patterns => 300,
            _ => 0,
        }
    }
}

/// What a search may still use.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Work {
    /// The sum of the prices that it may pay.
    pub(super) left: u64,
    pub(super) inferences_left: u64,
    /// The most statements that one search for chains may hold, which bounds its memory.
    pub(super) room: usize,
    /// The threads among which the deepest chains are shared out.
    pub(super) threads: usize,
}

impl Work {
    /// For a whole solve.
    pub(super) const SOLVE: Self =
        Self { left: 52 * SECOND, inferences_left: u64::MAX, room: 8_000_000, threads: 1 };
    /// For the steps up to the next digit.
    pub(crate) const HINT: Self = Self { left: 9 * SECOND, ..Self::SOLVE };
    /// For all the steps on offer in one position.
    pub(crate) const LIST: Self = Self { left: 3 * SECOND / 2, room: 1_000_000, ..Self::SOLVE };

    /// For the search for a shorter way to a digit than the first that was found.
    pub(crate) const SHORTCUT: Self = Self { left: SECOND / 20, ..Self::LIST };

    #[cfg(test)]
    pub(crate) fn worth(left: u64) -> Self {
        Self { left, ..Self::SOLVE }
    }

    /// Whether there is any left afterwards.
    #[inline]
    pub(crate) fn spend(&mut self, task: Task, times: usize) -> bool {
        self.left = self.left.saturating_sub(task.price() * times as u64);
        self.inferences_left =
            self.inferences_left.saturating_sub(task.inferences() * times as u64);
        !self.is_spent()
    }

    /// Pays for what was done on a copy, between `before` and `after`.
    pub(super) fn settle(&mut self, before: Self, after: Self) {
        self.left = self.left.saturating_sub(before.left - after.left);
        self.inferences_left =
            self.inferences_left.saturating_sub(before.inferences_left - after.inferences_left);
    }

    #[inline]
    pub(crate) fn is_spent(self) -> bool {
        self.left == 0 || self.inferences_left == 0
    }
}
