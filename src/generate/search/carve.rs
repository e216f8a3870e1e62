//! Carve: the search on a wide board, where a proof of uniqueness could run away.
//!
//! A clue goes only if the techniques allowed can find it again from the rest. None of them assumes
//! that there is only one solution, so that stays proved. If the puzzle is then too easy for its
//! level, a few clues at a time trade places. If it takes too much work, clues come back.

use crate::generate::judge::{Found, affordable_ceiling, only_singles, singles_within};
use crate::generate::layout::Start;
use crate::generate::{Request, Task};
use crate::grade::{Demand, Difficulty, Grader, Ladder, Rating, Technique, workload};
use crate::grid::{Cells, Geometry, Position, Puzzle, Set, WideTables};
use crate::solve::{General, Solver};

/// Steps above this are slow to look for, so they are tried only where little of the board is open.
const QUICK_CEILING: Rating = *Difficulty::Hard.ratings().end();
const MOST_MARKS_FOR_SLOW_STEPS: usize = 900;
/// The orbits that come back at once, until that makes the puzzle too easy.
const FIRST_STRIDE: usize = 8;
/// The most trades in a row that may bring nothing.
const PATIENCE: usize = 60;
/// A step of the level's toolkit counts for as much as this share of its workload.
const WORTH_OF_A_STEP: f64 = 0.2;

enum Verdict {
    /// With a measure that rises towards 1 as it nears its level.
    TooEasy(f64),
    Fits(Box<Found>),
    TooMuchWork,
}

struct Carver<'a> {
    request: &'a Request,
    start: Start<'a, General<&'a WideTables>>,
    /// In the order in which they are tried.
    orbits: Vec<Cells>,
    ceiling: Rating,
    fewest_clues: usize,
}

pub(in crate::generate) fn run<'a>(
    request: &'a Request,
    mut start: Start<'a, General<&'a WideTables>>,
) -> Option<Found> {
    let (kept, mut fewest_clues) = (request.kept(), request.clue_span().min);
    let orbits = Vec::from_iter(start.orbits.iter().copied().filter(|it| !it.intersects(kept)));
    // Where singles are enough, the puzzles cover the whole range of clues.
    if only_singles(request).is_some() && request.clues.is_some() {
        fewest_clues +=
            start.random.below(request.clue_span().max.saturating_sub(fewest_clues).max(1));
    }
    let ceiling = affordable_ceiling(request.hardest_step());
    let mut carver = Carver { request, start, orbits, ceiling, fewest_clues };
    let (mut clues, mut verdict) = carver.dig();
    if request.workload().is_some() && only_singles(request).is_none() {
        (clues, verdict) = carver.trade(clues, verdict);
    }
    match verdict {
        Verdict::TooEasy(_) => None,
        Verdict::Fits(found) => Some(*found),
        Verdict::TooMuchWork => carver.pad(clues),
    }
}

impl<'a> Carver<'a> {
    fn tables(&self) -> &'a WideTables {
        self.start.solution.geometry()
    }

    /// Takes out every clue that can go. A band is wide enough to be met on the way.
    fn dig(&mut self) -> (Cells, Verdict) {
        self.start.random.shuffle(&mut self.orbits);
        let (request, mut clues, mut hardest) =
            (self.request, self.tables().cells(), Rating::default());
        for &orbit in &self.orbits {
            let Some(step) = self.step_without(clues, orbit) else { continue };
            (clues, hardest) = (clues - orbit, hardest.max(step));
            let may_fit = !request.is_for_players() && hardest >= request.rating.min;
            if may_fit && let fit @ Verdict::Fits(_) = self.judge(clues) {
                return (clues, fit);
            }
        }
        // Singles were found without the grader, so they are not among the steps.
        let is_too_easy = request.rating.min > hardest.max(Technique::NakedSingle.base());
        (
            clues,
            if is_too_easy && !request.is_for_players() {
                Verdict::TooEasy(0.0)
            } else {
                self.judge(clues)
            },
        )
    }

    /// The hardest step beyond singles that finds the orbit's digits from the other clues. `None`
    /// if it cannot go.
    fn step_without(&self, clues: Cells, orbit: Cells) -> Option<Rating> {
        let (Start { meter, solution, .. }, rest) = (&self.start, clues - orbit);
        (rest.len() >= self.fewest_clues && !meter.has_run_out()).then_some(())?;
        let filled = singles_within(self.ceiling)
            .map_or(rest, |singles| meter.spread(*solution, rest, singles, orbit));
        if orbit.is_subset(filled) || only_singles(self.request).is_some() {
            return orbit.is_subset(filled).then(Rating::default);
        }
        // Where singles leave two candidates in every cell, the others make a second solution.
        let (position, has_all_singles) =
            (self.position(filled), self.ceiling >= Technique::NakedSingle.base());
        let [_, pairs] = position.cells_by_count();
        (!has_all_singles || pairs != position.empty_cells()).then_some(())?;
        let mut grader = Grader::new(self.request.ladder(), position);
        grader.stop_above(self.ceiling.min(QUICK_CEILING));
        if !meter.leap_to(&mut grader, orbit) {
            let is_small = || grader.position.all_candidates().count() <= MOST_MARKS_FOR_SLOW_STEPS;
            (self.ceiling > QUICK_CEILING && is_small()).then_some(())?;
            (!meter.finds_two_solutions(&grader.position)).then_some(())?;
            grader.stop_above(self.ceiling);
            meter.leap_to(&mut grader, orbit).then_some(())?;
        }
        Some(grader.grade.rating())
    }

    fn position(&self, filled: Cells) -> Position<&'a WideTables> {
        self.start.meter.charge(Task::Settle, 1);
        Position::new(self.tables(), self.start.solution.entries(filled))
    }

    /// Gives an orbit back so that clues which see it can go, and keeps what is no easier.
    fn trade(&mut self, mut clues: Cells, mut verdict: Verdict) -> (Cells, Verdict) {
        let mut fruitless = 0;
        while let Verdict::TooEasy(nearness) = verdict
            && fruitless < PATIENCE
        {
            fruitless += 1;
            self.start.random.shuffle(&mut self.orbits);
            let Some(&returned) = self.orbits.iter().find(|orbit| !orbit.intersects(clues)) else {
                break;
            };
            let (near, mut traded) = (self.tables().any_peers(returned) & clues, clues | returned);
            for &orbit in self.orbits.iter().filter(|orbit| orbit.intersects(near)) {
                traded -= self.step_without(traded, orbit).map_or(Cells::EMPTY, |_| orbit);
            }
            match (!clues.is_subset(traded)).then(|| self.judge(traded)) {
                None => {}
                Some(Verdict::TooEasy(next)) if next < nearness => {}
                Some(Verdict::TooEasy(next)) if next == nearness => clues = traded,
                Some(better) => (clues, verdict, fruitless) = (traded, better, 0),
            }
        }
        (clues, verdict)
    }

    /// Puts back clues that leave the puzzle hard enough.
    fn pad(&mut self, mut clues: Cells) -> Option<Found> {
        self.orbits.retain(|orbit| !orbit.intersects(clues));
        self.start.random.shuffle(&mut self.orbits);
        let (mut left, mut stride) = (&self.orbits[..], FIRST_STRIDE);
        while !left.is_empty() && !self.start.meter.has_run_out() {
            let (returned, rest) = left.split_at(stride.min(left.len()));
            let more = returned.iter().fold(clues, |all, &orbit| all | orbit);
            match self.judge(more) {
                Verdict::Fits(found) => return Some(*found),
                Verdict::TooMuchWork => (clues, left) = (more, rest),
                Verdict::TooEasy(_) if stride > 1 => stride /= 2,
                Verdict::TooEasy(_) => left = rest,
            }
        }
        None
    }

    /// A puzzle that misses for another reason than its work counts as too easy.
    fn judge(&self, clues: Cells) -> Verdict {
        let (request, Start { shape, solution, meter, .. }) = (self.request, &self.start);
        if clues.len() > request.clue_span().max {
            return Verdict::TooEasy(0.0);
        }
        let full = solution.to_grid(shape);
        let puzzle = Puzzle::proved(full.keeping(clues), full);
        meter.charge(Task::Workload((self.tables().cells() - clues).len()), 2);
        if let Some(wanted) = request.workload() {
            let Ok(demand) = Demand::of(&puzzle, self.ceiling) else {
                return Verdict::TooEasy(0.0);
            };
            let (lacking, work) = (request.times_lacking(&demand), workload(self.position(clues)));
            let share = work.map_or(1.0, |work| f64::min(1.0, work / wanted.min));
            if lacking > 0 || share < 1.0 {
                return Verdict::TooEasy(share - WORTH_OF_A_STEP * lacking as f64);
            } else if work.is_none_or(|work| work > wanted.max) {
                return Verdict::TooMuchWork;
            }
        }
        // The published puzzle is known to have one solution, and its grade may use that.
        let tables = &WideTables::of_any(shape);
        let mut grader =
            Grader::new(Ladder::Explainer, Position::from_grid(tables, puzzle.givens()));
        grader.stop_above(request.rating.max);
        match meter.run(&mut grader) && request.check_entry(&puzzle, &grader.grade).is_ok() {
            true => Verdict::Fits(Found { puzzle, grade: grader.grade, minutes: None }.into()),
            false => Verdict::TooEasy(0.0),
        }
    }
}
