//! Lays a rule's constraints on a full grid, where other searches dig. Each rule has its own way.

use crate::generate::{Found, Meter, Request, Span};
use crate::grade::Difficulty;
use crate::grid::{Digit, Rules, Shape, Variant};
use crate::solve::Random;

/// The search of a rule whose constraints follow from the solution, and carry the puzzle.
pub(crate) trait Laying: std::fmt::Debug + Sync {
    /// The givens of a band's puzzles.
    fn usual_clues(&self, band: Difficulty, size: usize) -> Span<usize>;

    /// Those, or more if the request's other settings leave the constraints too weak.
    fn needed_clues(&self, band: Difficulty, request: &Request) -> Span<usize>;

    /// One attempt. `digits` fill `shape`, which lacks the rule as yet, in reading order.
    fn run(
        &self,
        request: &Request,
        full_grid: (&Shape, &[Digit]),
        random: Random,
        meter: &Meter,
    ) -> Option<Found>;
}

impl Rules {
    /// The search of the last rule that has its own, which lays the constraints of all.
    pub(in crate::generate) fn laying(self) -> Option<&'static dyn Laying> {
        self.variants().filter_map(|variant| variant.rule().laying()).last()
    }

    /// Those under which a grid is filled.
    pub(in crate::generate) fn before_laying(self) -> Self {
        let is_laid = |variant: &Variant| variant.rule().laying().is_some();
        self.variants().filter(is_laid).fold(self, Self::without)
    }
}
