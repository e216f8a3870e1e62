//! Judging by Explainer's rating.

use std::cmp::Reverse;

use super::{Found, Judge, Miss, Verdict, singles_within};
use crate::generate::meter::Task;
use crate::grade::{Difficulty, Effect, Grade, Grader, Ladder, Rating, Technique, refuted};
use crate::grid::{Geometry, Set};
use crate::solve::{CellsOf, Settled, Singles, Solver};

impl<B: Solver> Judge<'_, B> {
    /// The clues must have exactly one solution if the band reaches a technique that assumes so.
    pub(super) fn assess_rating(&mut self, clues: CellsOf<B>) -> Verdict {
        if self.meter.has_run_out() {
            return Verdict::Continue(Miss::TooHard);
        }
        let too_easy = singles_within(Rating::from_tenths(self.floor.tenths().saturating_sub(1)));
        let known = too_easy.map_or(clues, |singles| self.known_by(singles, clues));
        if known == self.all() {
            return Verdict::Continue(Miss::FAR_TOO_EASY);
        }
        if let Some(miss) = self.recall(known) {
            return Verdict::Continue(miss);
        }
        let screened = if too_easy >= Some(Singles::Hidden) { self.screen(known) } else { None };
        let miss = match screened {
            Some(miss) => miss,
            None => self.grade(clues)?,
        };
        if !matches!(miss, Miss::Clues(_)) {
            self.remembered.push((known, miss));
        }
        Verdict::Continue(miss)
    }

    /// Whether the clues, which must have one solution, need a step above the ceiling.
    pub(in crate::generate) fn is_above_band(&self, clues: CellsOf<B>) -> bool {
        self.grade_within_band(&mut self.grader(Ladder::Explainer, self.position(clues))).is_none()
    }

    /// How little there is to go on once singles and locked candidates have run out. Puzzles that
    /// need the deepest chains have many empty cells there, and few with two candidates.
    pub(in crate::generate) fn openness(&self, clues: CellsOf<B>) -> isize {
        let mut board = self.solution.keeping(clues);
        if self.settle(&mut board) == Settled::Solved {
            return isize::MIN;
        }
        let census = board.census();
        census.undecided().len() as isize - 2 * census.bivalue().len() as isize
    }

    /// Whether the chains of the master band are enough, all taken at once and in any order.
    pub(in crate::generate) fn yields_to_simple_chains(&self, clues: CellsOf<B>) -> bool {
        let tenths =
            Difficulty::Master.ratings().end().tenths() - Technique::XCycle.base().tenths();
        let mut board = self.solution.keeping(clues);
        while self.settle(&mut board) == Settled::Open {
            self.meter.charge(Task::Sweep, 1);
            let victims = refuted(&board.clone().into_position(), tenths.into());
            if victims.is_empty() {
                return false;
            }
            victims.into_iter().for_each(|victim| board.exclude(victim));
        }
        true
    }

    /// Finds most misses without the exact grade: the solver skips ahead through singles and
    /// locked candidates, and the grader goes on from there.
    fn screen(&self, known: CellsOf<B>) -> Option<Miss> {
        let (floor, locked) = (self.floor, Technique::Claiming.base());
        let mut board = self.solution.keeping(known);
        if self.settle(&mut board) == Settled::Solved {
            return (floor > locked).then_some(Miss::TooEasy(Reverse(locked)));
        }
        // If the band allows chains, about half of these clues fit it and need the exact grade anyway.
        if self.ceiling.difficulty() >= Difficulty::Master {
            return None;
        }
        // The solver also takes the steps of relations, which may be worth more than its others.
        let rating = if board.geometry().relations().is_empty() {
            self.rate_by_turns(board)
        } else {
            let mut grader = self.grader(Ladder::Explainer, board.into_position());
            grader.skip_locked();
            self.grade_within_band(&mut grader).map(|grade| grade.rating())
        };
        match rating.map(|rating| rating.max(locked)) {
            Some(rating) => (rating < floor).then_some(Miss::TooEasy(Reverse(rating))),
            None => Some(Miss::TooHard),
        }
    }

    /// The hardest step that the grader must take, if the solver settles the board after each.
    /// `None` if that is above the ceiling.
    fn rate_by_turns(&self, mut board: B) -> Option<Rating> {
        let mut rating = Rating::default();
        loop {
            let mut grader = self.grader(Ladder::Explainer, board.clone().into_position());
            grader.stop_above(self.ceiling);
            // The grader's marks serve for as long as the solver has nothing to add to its steps.
            loop {
                grader.skip_locked();
                let step = self.meter.step(&mut grader)?;
                rating = rating.max(step.rating);
                match step.effect {
                    Effect::Place(entry) => board.assign(entry),
                    Effect::Remove(victims) => victims.into_iter().for_each(|it| board.exclude(it)),
                }
                let marks = board.mark_count();
                match self.settle(&mut board) {
                    Settled::Open if board.mark_count() == marks => {}
                    Settled::Open => break,
                    _ => return Some(rating),
                }
            }
        }
    }

    /// `None` if the position needs a step above the ceiling.
    fn grade_within_band(&self, grader: &mut Grader<B::Geometry>) -> Option<Grade> {
        grader.stop_above(self.ceiling);
        self.meter.run(grader).then(|| grader.grade.clone())
    }

    /// Grades the very grid that would be published.
    fn grade(&self, clues: CellsOf<B>) -> Verdict {
        let (mut grader, is_timed, mut steps) =
            (self.grader(Ladder::Explainer, self.position(clues)), self.is_timed(), Vec::new());
        grader.stop_above(self.ceiling);
        if !self.meter.follow(&mut grader, |step| steps.extend(is_timed.then_some(step))) {
            return Verdict::Continue(Miss::TooHard);
        }
        let grade = grader.grade;
        if grade.rating() < self.floor {
            return Verdict::Continue(Miss::TooEasy(Reverse(grade.rating())));
        }
        if let off @ 1.. = self.clues_off(clues) {
            return Verdict::Continue(Miss::Clues(off));
        }
        if self.request.check_techniques(&grade).is_err() {
            return Verdict::Continue(Miss::TooHard);
        }
        let puzzle = self.puzzle(clues);
        let minutes = is_timed.then(|| self.minutes(&puzzle, &steps));
        match minutes.zip(self.request.minutes).filter(|&(it, wanted)| !wanted.contains(it)) {
            Some((minutes, wanted)) if minutes < wanted.min => {
                Verdict::Continue(Miss::TooQuick(Reverse((minutes * 10.0) as u32)))
            }
            Some(_) => Verdict::Continue(Miss::TooHard),
            None => Verdict::Break(Found { puzzle, grade, minutes }),
        }
    }
}
