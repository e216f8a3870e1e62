//! Tells how a draft compares with the request.

use super::studio::Draft;
use crate::generate::{Found, Meter, Request, Span, Task, affordable_ceiling};
use crate::grade::{Difficulty, Grader, Ladder, Rating, level_of_workload, workload};
use crate::grid::{CellSet, Cells128, Grid, Position, Puzzle, Set, Shape, Tables};

/// Steps above this are slow to look for while much of the grid is open.
const QUICK_CEILING: Rating = *Difficulty::Hard.ratings().end();

/// What a finished solve tells.
#[derive(Clone, Copy)]
pub(super) struct Fit {
    hardest: Rating,
    /// 0 unless the request limits it.
    workload: f64,
}

pub(super) struct Gauge<'a> {
    request: &'a Request,
    meter: &'a Meter,
    /// What the hardest step is worth, on the request's ladder.
    pub(super) band: Span<Rating>,
}

impl<'a> Gauge<'a> {
    pub(super) fn new(request: &'a Request, meter: &'a Meter) -> Self {
        let wanted = request.hardest_step();
        Self { request, meter, band: Span { max: affordable_ceiling(wanted), ..wanted } }
    }

    /// A solve without the slow steps. The error has the cells that stay open.
    pub(super) fn quick_fit(&self, draft: &Draft) -> Result<Fit, Cells128> {
        self.solve(draft, self.band.max.min(QUICK_CEILING))
    }

    /// `None` if the draft needs a harder step than any asked for.
    pub(super) fn fit(&self, draft: &Draft) -> Option<Fit> {
        self.solve(draft, self.band.max).ok()
    }

    fn solve(&self, draft: &Draft, ceiling: Rating) -> Result<Fit, Cells128> {
        let start = Position::new(&*draft.tables, draft.entries(draft.givens));
        let mut grader = Grader::new(self.request.ladder(), start.clone());
        grader.stop_above(ceiling.min(QUICK_CEILING));
        if !self.meter.leap(&mut grader) {
            let open = grader.position.empty_cells().cast();
            let has_hope =
                ceiling > QUICK_CEILING && !self.meter.finds_two_solutions(&grader.position);
            grader.stop_above(ceiling);
            if !(has_hope && self.meter.leap(&mut grader)) {
                return Err(open);
            }
        }
        let workload = self.request.workload().map_or(0.0, |_| {
            self.meter.charge(Task::Workload(start.empty_cells().len()), 1);
            workload(start).unwrap_or(f64::INFINITY)
        });
        Ok(Fit { hardest: grader.grade.rating(), workload })
    }

    pub(super) fn is_quick_enough(&self, fit: &Fit) -> bool {
        self.request.workload().is_none_or(|wanted| fit.workload <= wanted.max)
    }

    pub(super) fn is_hard_enough(&self, fit: &Fit) -> bool {
        let wanted = self.request.workload();
        fit.hardest >= self.band.min && wanted.is_none_or(|wanted| fit.workload >= wanted.min)
    }

    /// Of a fit that is not quick enough: a level's profile keeps clear of the level's edges.
    pub(super) fn is_still_of_level(&self, fit: &Fit) -> bool {
        Some(level_of_workload(fit.workload)) == self.request.level()
    }

    /// It grows as a draft that is too easy nears the request.
    pub(super) fn progress(&self, fit: &Fit) -> (f64, Rating) {
        (self.share_of_workload(fit), fit.hardest.min(self.band.min))
    }

    /// How much of the least workload it has, up to 1.
    pub(super) fn share_of_workload(&self, fit: &Fit) -> f64 {
        self.request.workload().map_or(1.0, |wanted| f64::min(1.0, fit.workload / wanted.min))
    }

    /// Judges the very grid that would be published. `plain` lacks all the constraints.
    pub(super) fn confirm(&self, draft: &Draft, plain: &Shape) -> Option<Found> {
        let solution = |shape| Grid::from_fn(shape, |cell| Some(draft.digits[cell.index()]));
        self.meter.charge(Task::Settle, 10);
        solution(plain.clone()).keeping(draft.givens).solve().err()?;
        let constraints =
            Vec::from_iter(draft.groups.iter().flatten().chain(&*draft.shown).cloned());
        let shape = plain.with_constraints(&constraints).ok()?.with(self.request.variant).ok()?;
        let tables = &Tables::of(&shape);
        let mut grader =
            Grader::new(Ladder::Explainer, Position::new(tables, draft.entries(draft.givens)));
        grader.stop_above(self.request.rating.max);
        self.meter.run(&mut grader).then_some(())?;
        let puzzle = Puzzle::proved(solution(shape.clone()).keeping(draft.givens), solution(shape));
        self.request.check_entry(&puzzle, &grader.grade).ok()?;
        Some(Found { puzzle, grade: grader.grade, minutes: None })
    }
}
