//! What a puzzle demands of a player: the sum of its solve on the player's ladder.

use super::{
    Deduction, Grade, Grader, Ladder, LimitReached, Rating, TOP_LEVEL, Technique, toolkit_of,
};
use crate::grid::{Geometry, Position, Puzzle, Rules, with_geometry};

/// It grows step by step, so it also describes a solve that got stuck.
#[derive(Clone, Debug)]
pub(crate) struct Demand {
    steps: Grade,
    /// For each toolkit, the digits that it was the first to reach.
    digits: [usize; TOP_LEVEL as usize],
    /// The hardest step since the last digit was written.
    peak: Rating,
}

impl Demand {
    pub(crate) const NONE: Self =
        Self { steps: Grade::NO_STEPS, digits: [0; _], peak: Rating::from_tenths(0) };

    /// That of a whole solve with no step worth more than `ceiling`.
    pub(crate) fn of(puzzle: &Puzzle, ceiling: Rating) -> Result<Self, LimitReached> {
        Self::until(puzzle, ceiling, &|_| false)
    }

    /// The same, but it may end early.
    pub(crate) fn until(
        puzzle: &Puzzle,
        ceiling: Rating,
        is_enough: &dyn Fn(&Self) -> bool,
    ) -> Result<Self, LimitReached> {
        with_geometry!(puzzle.shape(), geometry => Self::solve(geometry, puzzle, ceiling, is_enough))
    }

    fn solve(
        geometry: impl Geometry,
        puzzle: &Puzzle,
        ceiling: Rating,
        is_enough: &dyn Fn(&Self) -> bool,
    ) -> Result<Self, LimitReached> {
        let start = Position::from_grid(geometry, puzzle.givens());
        let (mut grader, mut demand) = (Grader::new(Ladder::Player, start), Self::NONE);
        grader.stop_above(ceiling);
        while !grader.position.is_solved() && !is_enough(&demand) {
            demand.add(&grader.next().ok_or_else(|| grader.limit())?);
        }
        Ok(demand)
    }

    pub(crate) fn add(&mut self, step: &Deduction) {
        self.steps.count(step.rating, step.technique);
        self.peak = self.peak.max(step.rating);
        if step.effect.placement().is_some() {
            let toolkit = toolkit_of(std::mem::take(&mut self.peak));
            self.digits[usize::from(toolkit) - 1] += 1;
        }
    }

    pub(crate) fn uses(&self, technique: Technique) -> bool {
        self.steps.uses(technique)
    }

    pub(crate) fn assumes_uniqueness(&self) -> bool {
        use Technique::{Bug, HiddenRectangle, UniqueRectangle};
        [UniqueRectangle, HiddenRectangle, Bug].into_iter().any(|technique| self.uses(technique))
    }

    /// Of the techniques used, the highest on the ladder. The ladder below it gets stuck.
    pub(crate) fn highest(&self) -> Option<Technique> {
        // Only among the longest chains do the values of different rungs overlap.
        if self.steps.rating() < Technique::Nishio.base() {
            return self.steps.hardest();
        }
        Ladder::Player.techniques(Rules::CLASSIC).filter(|&technique| self.uses(technique)).last()
    }

    /// The first toolkit that has every step.
    pub(crate) fn toolkit(&self) -> u8 {
        toolkit_of(self.steps.rating())
    }

    /// How often the next digit could not be reached without this toolkit or a higher one. Several
    /// steps towards one digit count once, since a lucky player may need only one of them.
    pub(crate) fn times_needed(&self, toolkit: u8) -> usize {
        self.digits.iter().skip(usize::from(toolkit.saturating_sub(1))).sum()
    }
}

impl Puzzle {
    /// The highest technique on the player's ladder that it takes; `None` for a full grid.
    pub fn needs(&self) -> Result<Option<Technique>, LimitReached> {
        Ok(Demand::of(self, Rating::TOP)?.highest())
    }
}
