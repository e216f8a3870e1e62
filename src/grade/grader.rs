//! A solve as a person would do it, one step at a time, and the grade that sums it up.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::ladder::{Rung, Rungs};
use super::listing::{self, Options};
use super::{Answer, Deduction, Difficulty, Finds, Ladder, Rating, Technique, Work};
use crate::grid::{Geometry, Position, Puzzle, with_geometry};

/// What the steps of a solve add up to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grade {
    hardest: Option<(Rating, Technique)>,
    counts: [u16; Technique::ALL.len()],
    diamond: Option<Rating>,
    pearl: Option<Rating>,
}

impl Grade {
    pub(super) const NO_STEPS: Self =
        Self { hardest: None, counts: [0; _], diamond: None, pearl: None };

    /// The value of the hardest step, as Sudoku Explainer 1.2.1 gives it; 0.0 for a full grid.
    pub fn rating(&self) -> Rating {
        self.hardest.map_or(Rating::default(), |(rating, _)| rating)
    }

    /// The value of the hardest step up to the first digit written, which Explainer calls EP.
    pub fn pearl(&self) -> Rating {
        self.pearl.unwrap_or_default()
    }

    /// The value of the first step, which Explainer calls ED.
    pub fn diamond(&self) -> Rating {
        self.diamond.unwrap_or_default()
    }

    /// The band of the rating.
    pub fn difficulty(&self) -> Difficulty {
        self.rating().difficulty()
    }

    /// The technique of the hardest step; among equals, the highest on the ladder.
    pub fn hardest(&self) -> Option<Technique> {
        self.hardest.map(|(_, technique)| technique)
    }

    /// The techniques used, in ladder order, each with its number of steps.
    pub fn techniques(&self) -> impl Iterator<Item = (Technique, u32)> {
        let counts = Technique::ALL.iter().copied().zip(self.counts.map(u32::from));
        counts.filter(|&(_, count)| count > 0)
    }

    /// Each step comes with whether it writes a digit.
    pub(crate) fn of(steps: impl Iterator<Item = (Rating, Technique, bool)>) -> Self {
        let mut grade = Self::NO_STEPS;
        steps.for_each(|(rating, technique, writes)| grade.add(rating, technique, writes));
        grade
    }

    fn add(&mut self, rating: Rating, technique: Technique, writes: bool) {
        self.count(rating, technique);
        if self.pearl.is_none() {
            self.diamond.get_or_insert(rating);
            self.pearl = writes.then(|| self.rating());
        }
    }

    pub(super) fn count(&mut self, rating: Rating, technique: Technique) {
        self.hardest = self.hardest.max(Some((rating, technique)));
        self.counts[technique as usize] += 1;
    }

    pub(crate) fn uses(&self, technique: Technique) -> bool {
        self.counts[technique as usize] > 0
    }
}

/// The grader ran out of work or of techniques, as it does only on the very hardest puzzles.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the grader reached its work limit; the rating is at least {at_least}")]
pub struct LimitReached {
    at_least: Rating,
}

impl LimitReached {
    /// The least that the rating can be, from the steps taken and the techniques that found none.
    pub fn at_least(&self) -> Rating {
        self.at_least
    }
}

/// Yields the steps of a solve until it is done, meets its ceiling or runs out of work.
pub(crate) struct Grader<G: Geometry> {
    pub(crate) position: Position<G>,
    pub(crate) grade: Grade,
    allowed: Allowed<G>,
    /// The value of the rung on which the work ran out. The next step is worth no less.
    stopped_at: Rating,
    finds: Finds,
}

/// The steps that a grader may take.
struct Allowed<G: Geometry> {
    ladder: Rungs<G>,
    /// How many of its rungs may be used, and the most that a step may be worth.
    count: usize,
    ceiling: Rating,
}

impl<G: Geometry> Allowed<G> {
    #[inline]
    fn rungs(&self) -> impl Iterator<Item = &Rung<G>> {
        self.ladder.iter().take(self.count).take_while(|rung| rung.base <= self.ceiling)
    }
}

impl<G: Geometry> Grader<G> {
    #[inline]
    pub(crate) fn new(ladder: Ladder, position: Position<G>) -> Self {
        let (grade, finds) = (Grade::NO_STEPS, Finds::new(ladder == Ladder::Explainer));
        let ladder = Rungs::new(ladder, position.geometry.rules());
        let allowed = Allowed { ladder, count: usize::MAX, ceiling: Rating::TOP };
        Self { position, grade, allowed, stopped_at: Rating::default(), finds }
    }

    /// Uses no rung above those of the technique, and none at all if the ladder lacks it.
    pub(crate) fn stop_after(&mut self, technique: Technique) {
        let rungs = (1..).zip(self.allowed.ladder.iter());
        self.allowed.count =
            rungs.filter(|(_, rung)| rung.has(technique)).last().map_or(0, |(count, _)| count);
    }

    /// Spares two searches, if the position is known to have no locked candidates.
    pub(crate) fn skip_locked(&mut self) {
        self.finds.memory.unlocked = [Some(self.position.revision()); 2];
    }

    /// Makes the searches for subsets and fish quicker. No step changes.
    pub(crate) fn know(&mut self, answer: Option<Arc<Answer>>) {
        self.finds.memory.answer = answer;
    }

    /// Stops before a step that is worth more.
    pub(crate) fn stop_above(&mut self, ceiling: Rating) {
        self.allowed.ceiling = ceiling;
    }

    /// Stops after so many more inferences, unless fewer are left anyway, and tells how many are.
    pub(crate) fn limit_inferences(&mut self, most: u64) -> u64 {
        self.finds.work.inferences_left = self.inferences_left().min(most);
        self.inferences_left()
    }

    pub(crate) fn inferences_left(&self) -> u64 {
        self.finds.work.inferences_left
    }

    /// Puts another limit in the place of that on a whole solve.
    pub(crate) fn within(mut self, work: Work) -> Self {
        self.finds.work = work;
        self
    }

    /// Shares the deepest chains out among so many threads. No step changes.
    pub(crate) fn use_threads(&mut self, threads: usize) {
        self.finds.work.threads = threads;
    }

    /// The value of the highest rung that may be used.
    pub(crate) fn top_rung(&self) -> Rating {
        self.allowed.rungs().last().map(|rung| rung.base).unwrap_or_default()
    }

    /// Gives each step its account.
    pub(crate) fn explaining(mut self) -> Self {
        self.finds.wants_accounts = true;
        self
    }

    /// Makes one step of all that one constraint rules out.
    pub(crate) fn joining_steps(mut self) -> Self {
        self.finds.joins_steps = true;
        self
    }

    /// Every step on offer by the techniques `named`, or else by any, without taking any.
    pub(crate) fn options(&mut self, named: &[Technique]) -> Options {
        listing::options(self.allowed.ladder.iter(), &self.position, &mut self.finds, named)
    }

    /// Every step of the rungs whose values lie in a range, without taking any.
    pub(crate) fn all_steps_within(&mut self, values: RangeInclusive<Rating>) -> Vec<Deduction> {
        let rungs = self.allowed.rungs().filter(|rung| values.contains(&rung.base));
        rungs.flat_map(|rung| rung.steps(&self.position, &mut self.finds)).collect()
    }

    /// Takes at once all steps of the lowest rung that has any, and tells what they are worth. That
    /// is a quick way to learn how hard a puzzle is, though not to count its steps.
    pub(crate) fn leap(&mut self) -> Option<Rating> {
        let slow = Technique::AlignedPairExclusion.base();
        let is_quick = |rung: &&Rung<G>| rung.base < slow;
        for rung in self.allowed.rungs().take_while(is_quick) {
            if let Some(step) = rung.take_all(&mut self.position, &mut self.finds) {
                self.grade.count(rung.base, step);
                return Some(rung.base);
            }
        }
        self.allowed.rungs().find(|rung| !is_quick(rung))?;
        self.next().map(|step| step.rating)
    }

    /// Takes the remaining steps, and tells whether they finished the grid.
    pub(crate) fn run(&mut self) -> bool {
        self.for_each(drop);
        self.position.is_solved()
    }

    pub(crate) fn limit(&self) -> LimitReached {
        LimitReached { at_least: self.grade.rating().max(self.stopped_at) }
    }

    pub(crate) fn finish(mut self) -> Result<Grade, LimitReached> {
        if self.run() { Ok(self.grade) } else { Err(self.limit()) }
    }
}

impl<G: Geometry> Iterator for Grader<G> {
    type Item = Deduction;

    fn next(&mut self) -> Option<Deduction> {
        if self.position.is_solved() {
            return None;
        }
        // The first rung with a step decides, even if a higher one has a cheaper step.
        let step = self.allowed.rungs().find_map(|rung| {
            let step = rung.step(&self.position, &mut self.finds);
            // A search that ran out of work may have missed a cheaper step.
            if self.finds.work.is_spent() {
                self.stopped_at = self.stopped_at.max(rung.base);
                return Some(None);
            }
            step.map(Some)
        });
        let step = step.flatten().filter(|step| step.rating <= self.allowed.ceiling)?;
        step.effect.apply(&mut self.position);
        self.grade.add(step.rating, step.technique, step.effect.placement().is_some());
        Some(step)
    }
}

impl Puzzle {
    /// Solves the puzzle as a person would, always by the easiest step on offer.
    pub fn grade(&self) -> Result<Grade, LimitReached> {
        with_geometry!(self.shape(), geometry => {
            Grader::new(Ladder::Explainer, Position::from_grid(geometry, self.givens())).finish()
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::{Classic, Grid};

    const HARD: &str =
        ".8.....9....6..4.2.23....5...6.21..3.12.........7.52.....4....787...95......5....";

    #[test]
    fn a_grader_out_of_work_reports_a_floor_and_no_rating() {
        let grid: Grid = HARD.parse().unwrap();
        let rating = grid.solve().unwrap().grade().unwrap().rating();
        let grader = || Grader::new(Ladder::Explainer, Position::from_grid(Classic, &grid));
        let mut floors = Vec::new();
        for work in [1, 1_000, 100_000] {
            let mut short = grader();
            short.limit_inferences(work);
            assert!(short.finish().unwrap_err().at_least() <= rating);
            floors.push(grader().within(Work::worth(work)).finish().unwrap_err().at_least());
        }
        assert!(floors.is_sorted() && floors[0] < floors[2] && floors[2] <= rating, "{floors:?}");
    }

    #[test]
    fn a_search_stops_when_it_has_no_room_for_more_statements() {
        let grid: Grid = HARD.parse().unwrap();
        let grader = Grader::new(Ladder::Explainer, Position::from_grid(Classic, &grid));
        let floor = grader.within(Work { room: 100, ..Work::SOLVE }).finish().unwrap_err();
        assert!(floor.at_least() >= Technique::Nishio.base());
    }
}
