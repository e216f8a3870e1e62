//! Judging by what a puzzle demands of a player: its toolkit, a technique, and its workload.

use super::{Found, Judge, Miss, Verdict, only_singles};
use crate::generate::meter::Task;
use crate::grade::{Demand, HARDEST_ESTIMATED, Ladder, Technique, workload};
use crate::grid::{Position, Set};
use crate::solve::{CellsOf, Settled, Singles, Solver};

impl<B: Solver> Judge<'_, B> {
    /// The clues must have exactly one solution, and must not be too many.
    pub(super) fn assess_for_players(&mut self, clues: CellsOf<B>) -> Verdict {
        let too_few = Some(self.clues_off(clues)).filter(|&off| off > 0).map(Miss::TooFewClues);
        match self.technique_miss(clues).or(too_few) {
            Some(miss) => Verdict::Continue(miss),
            None => self.confirm(clues),
        }
    }

    /// The solver skips ahead through the steps that are too easy to count, since they end in the
    /// same position whatever their order.
    pub(in crate::generate) fn technique_miss(&mut self, clues: CellsOf<B>) -> Option<Miss> {
        if self.floor < Technique::Pointing.base() {
            return if self.is_plainly_met(clues) {
                None
            } else {
                self.miss_from(self.position(clues))
            };
        }
        let known = self.known_by(Singles::HiddenAndNaked, clues);
        if known == self.all() {
            return Some(Miss::FAR_TOO_EASY);
        }
        if let Some(miss) = self.recall(known) {
            return Some(miss);
        }
        let miss = if self.floor <= Technique::Claiming.base() {
            self.miss_from(self.position(known))?
        } else {
            let mut board = self.solution.keeping(known);
            match self.settle(&mut board) {
                Settled::Solved => Miss::FAR_TOO_EASY,
                _ => self.miss_from(board.into_position())?,
            }
        };
        self.remembered.push((known, miss));
        Some(miss)
    }

    /// Whether only a solve that proves the puzzle unique will do. Under rules that go beyond houses
    /// few solves assume that, and counting the solutions of a large grid can take very long.
    pub(in crate::generate) fn wants_proof(&self) -> bool {
        let request = self.request;
        request.level.is_some() && request.needs.is_none() && request.variant.go_beyond_houses()
    }

    /// Whether any solve by singles will do, and the clues have one.
    fn is_plainly_met(&self, clues: CellsOf<B>) -> bool {
        let request = self.request;
        let takes_any = request.needs.is_none()
            && request.toolkit_steps.is_none()
            && request.toolkit.is_none_or(|toolkit| toolkit.min == 1);
        let solves = |singles| self.known_by(singles, clues) == self.all();
        takes_any && clues != self.all() && only_singles(request).is_some_and(solves)
    }

    fn miss_from(&self, start: Position<B::Geometry>) -> Option<Miss> {
        let (mut grader, mut demand) = (self.grader(Ladder::Player, start), Demand::NONE);
        grader.stop_above(self.ceiling);
        if let Some(technique) = self.request.needs {
            grader.stop_after(technique);
        }
        let is_solved = self.meter.follow(&mut grader, |step| demand.add(&step))
            && !(self.wants_proof() && demand.assumes_uniqueness());
        let lacking = self.request.times_lacking(&demand);
        (lacking > 0 || !is_solved).then_some(Miss::Techniques { lacking, is_solved })
    }

    /// Judges the very grid that would be published, by all that is left.
    fn confirm(&self, clues: CellsOf<B>) -> Verdict {
        let (request, puzzle) = (self.request, self.puzzle(clues));
        let mut grader = self.grader(Ladder::Explainer, self.position(clues));
        let minutes = self.is_timed().then(|| {
            let mut steps = Vec::with_capacity(self.shape.area());
            grader.stop_above(HARDEST_ESTIMATED);
            self.meter.follow(&mut grader, |step| steps.push(step));
            self.minutes(&puzzle, &steps)
        });
        let workload = || {
            self.meter.charge(Task::Workload(self.shape.area() - clues.len()), 1);
            workload(self.position(clues)).unwrap_or(f64::INFINITY)
        };
        let miss = |wanted| Miss::of_workload(minutes.unwrap_or_else(workload), wanted);
        if let Some(miss) = request.workload().and_then(miss) {
            return Verdict::Continue(miss);
        }
        grader.stop_above(request.rating.max);
        let is_met = self.meter.run(&mut grader)
            && request.rating.contains(grader.grade.rating())
            && request.check_techniques(&grader.grade).is_ok()
            && (request.forbid.is_empty() || request.check_demand(&puzzle).is_ok());
        if is_met {
            Verdict::Break(Found { puzzle, grade: grader.grade, minutes })
        } else {
            Verdict::Continue(Miss::Detail)
        }
    }
}
