//! The time that a typical app player needs: the effort of a simulated solve, priced in seconds.
//!
//! The generator filters by it, so seeds depend on it, and it must give the same bits everywhere:
//! it uses only those operations on floats that IEEE 754 defines exactly, and a fixed random key.

mod effort;
mod player;
mod view;

use std::ops::RangeInclusive;

use self::effort::Effort;
pub(crate) use self::effort::HARDEST_ESTIMATED;
use super::{Deduction, Grader, Ladder};
use crate::grid::{Classic, Position, Puzzle};

/// No puzzle's estimate lies outside these. A puzzle rated 9.5 or more gets the upper end.
pub(crate) const MINUTES_RANGE: RangeInclusive<f64> = 0.0..=120.0;

/// Seconds for a unit of writing, searching and reasoning, as printed by `tools/fit-minutes`.
const SECONDS: [f64; 3] = [2.52, 1.06, 7.11];

impl Puzzle {
    /// The minutes that a typical app player needs, to a tenth and at most 120; `None` unless the
    /// puzzle is a classic 9x9.
    pub fn minutes(&self) -> Option<f64> {
        Some(self.minutes_given(&self.estimated_steps()?))
    }

    /// For a caller that has the `steps` of a classic 9x9 on Explainer's ladder, or at least those up
    /// to [`HARDEST_ESTIMATED`].
    pub(crate) fn minutes_given(&self, steps: &[Deduction]) -> f64 {
        let most = *MINUTES_RANGE.end();
        let seconds = Effort::of(self, steps).map(|effort| effort.priced(SECONDS));
        seconds.map_or(most, |seconds| most.min((seconds / 6.0).round() / 10.0))
    }

    /// The writing, searching and reasoning that [`Puzzle::minutes`] prices. It is here for
    /// `tools/fit-minutes`, and is no part of the stable interface.
    #[doc(hidden)]
    pub fn effort(&self) -> Option<[f64; 3]> {
        let effort = Effort::of(self, &self.estimated_steps()?)?;
        Some([effort.writing, effort.searching, effort.reasoning])
    }

    fn estimated_steps(&self) -> Option<Vec<Deduction>> {
        self.shape().is_classic_9x9().then(|| {
            let start = Position::from_grid(Classic, self.givens());
            let mut grader = Grader::new(Ladder::Explainer, start);
            grader.stop_above(HARDEST_ESTIMATED);
            grader.collect()
        })
    }
}
