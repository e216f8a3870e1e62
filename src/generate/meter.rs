//! The work that an attempt has done.
//!
//! It is counted, not timed, so a search gives up at the same attempt on every machine. Each task has
//! a price, which is about the nanoseconds that it takes on one core. A price decides only when a
//! search gives up, never which puzzle it finds.

use std::cell::Cell;

use crate::grade::{Deduction, Grader, Rating};
use crate::grid::{Candidate, Geometry, Position, Rules, Set};
use crate::solve::{CellsOf, General, Settled, Singles, Solver};

/// The work spent on one puzzle before giving up: about half a minute.
pub(super) const USUAL_WORK_LIMIT: u64 = 33_000_000_000;

/// What a search spends its time on.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Task {
    /// Work that only one rule has, at this price.
    Priced(u64),
    /// Filling in what these singles give, with so many cells empty.
    Singles(Singles, usize),
    /// One guess of the filler.
    Fill,
    /// Setting a board up for the solver, and settling it.
    Settle,
    /// Writing one more digit on a settled board, and settling it again.
    Trial,
    /// One guess of the solver.
    Guess,
    /// Looking for all simple chains at once.
    Sweep,
    /// Setting the grader up, and its singles.
    Grade,
    /// Looking for the grader's next step on the rungs up to this value, with so many cells empty.
    Step(Rating, usize),
    /// One inference in the grader's search for a chain.
    Inference,
    /// Estimating the workload of the puzzle last graded, with so many cells empty. That includes
    /// grading it again.
    Workload(usize),
    /// Estimating the minutes, for each step of the solve.
    Minutes,
}

/// Adds up the work of one attempt. Once it has run out, its solves end at once and without an
/// answer, and whatever the attempt goes on to find is thrown away.
pub(crate) struct Meter {
    size: u64,
    cells: u64,
    is_classic: bool,
    step_prices: StepPrices,
    spent: Cell<u64>,
    last_grading: Cell<u64>,
    allowance: u64,
    /// How many threads a grade may use. That changes neither the grade nor its work.
    threads: usize,
}

impl Meter {
    pub(crate) fn new(size: usize, rules: Rules, allowance: u64, threads: usize) -> Self {
        Self {
            size: size as u64,
            cells: rules.extent(size).cells as u64,
            is_classic: rules == Rules::CLASSIC,
            step_prices: StepPrices::under(rules),
            spent: Cell::new(0),
            last_grading: Cell::new(0),
            allowance,
            threads,
        }
    }

    pub(super) fn spent(&self) -> u64 {
        self.spent.get()
    }

    pub(crate) fn has_run_out(&self) -> bool {
        self.spent() > self.allowance
    }

    #[inline(always)]
    pub(crate) fn charge(&self, task: Task, times: u64) {
        self.spent.set(self.spent().saturating_add(self.price(task).saturating_mul(times)));
    }

    /// [`Solver::spread`], paid for.
    pub(super) fn spread<B: Solver>(
        &self,
        solution: &B,
        clues: CellsOf<B>,
        singles: Singles,
        goal: CellsOf<B>,
    ) -> CellsOf<B> {
        self.charge(Task::Singles(singles, solution.geometry().area() - clues.len()), 1);
        solution.spread(clues, singles, goal)
    }

    /// A settled board with one more digit, unless that plainly leaves no solution.
    pub(super) fn trial<B: Solver>(&self, board: &B, entry: Candidate) -> Option<B> {
        let mut next = board.with(entry);
        self.holds(&mut next).then_some(next)
    }

    /// Settles a board that has had one change, and tells whether it may still have a solution.
    #[inline]
    pub(super) fn holds<B: Solver>(&self, board: &mut B) -> bool {
        self.charge(Task::Trial, 1);
        board.settle() != Settled::Broken
    }

    /// [`Solver::differences_of_solution`], paid for. `None` also if the meter runs out.
    pub(super) fn solve<B: Solver>(&self, board: &mut B, known: &B) -> Option<CellsOf<B>> {
        let allowed = self.too_many(Task::Guess);
        let mut left = allowed;
        let found = board.differences_of_solution(known, &mut left);
        self.charge(Task::Settle, 1);
        self.charge(Task::Guess, allowed - left);
        found.ok()?
    }

    /// Whether a short search finds two solutions, so that no step can finish the grid. That is
    /// much quicker than to look for every hard step in vain.
    pub(super) fn finds_two_solutions<G: Geometry>(&self, at: &Position<G>) -> bool {
        const GUESSES: u64 = 60;
        let mut left = GUESSES;
        let found = General::from_position(at.clone()).solutions::<2>(&mut left);
        self.charge(Task::Settle, 2 + GUESSES - left);
        found.is_ok_and(|found| found.len() == 2)
    }

    /// Like [`Grader::run`], but it also stops if the meter runs out.
    pub(crate) fn run<G: Geometry>(&self, grader: &mut Grader<G>) -> bool {
        self.follow(grader, |_| {})
    }

    /// Like [`Meter::run`], and hands each step to `watch`.
    pub(super) fn follow<G: Geometry>(
        &self,
        grader: &mut Grader<G>,
        mut watch: impl FnMut(Deduction),
    ) -> bool {
        self.advance(grader, |grader| {
            let step = grader.next()?;
            let rating = step.rating;
            watch(step);
            Some(rating)
        })
    }

    /// The grader's next step, unless the meter runs out.
    pub(super) fn step<G: Geometry>(&self, grader: &mut Grader<G>) -> Option<Deduction> {
        let mut taken = None;
        self.advance(grader, |grader| {
            taken = grader.next();
            None
        });
        taken
    }

    /// Like [`Meter::run`], in [leaps](Grader::leap).
    pub(crate) fn leap<G: Geometry>(&self, grader: &mut Grader<G>) -> bool {
        self.advance(grader, Grader::leap)
    }

    /// The same, but only until these cells are filled.
    pub(super) fn leap_to<G: Geometry>(&self, grader: &mut Grader<G>, goal: G::Cells) -> bool {
        let is_open = |grader: &Grader<G>| grader.position.empty_cells().intersects(goal);
        self.advance(grader, |grader| is_open(grader).then(|| grader.leap())?);
        !is_open(grader)
    }

    /// `step` tells what it was worth, or `None` if the grader is stuck.
    #[inline]
    fn advance<G: Geometry>(
        &self,
        grader: &mut Grader<G>,
        mut step: impl FnMut(&mut Grader<G>) -> Option<Rating>,
    ) -> bool {
        let before = self.spent();
        self.charge(Task::Grade, 1);
        grader.use_threads(self.threads);
        while !grader.position.is_solved() && !self.has_run_out() {
            let allowed = grader.limit_inferences(self.too_many(Task::Inference));
            let rating = step(grader);
            let reached = rating.unwrap_or_else(|| grader.top_rung());
            self.charge(Task::Step(reached, grader.position.empty_cells().len()), 1);
            self.charge(Task::Inference, allowed - grader.inferences_left());
            if rating.is_none() {
                break;
            }
        }
        self.last_grading.set(self.spent() - before);
        grader.position.is_solved()
    }

    /// Doing the task so many times makes the meter run out.
    #[inline(always)]
    fn too_many(&self, task: Task) -> u64 {
        self.allowance.saturating_sub(self.spent()) / self.price(task) + 1
    }

    #[inline(always)]
    fn price(&self, task: Task) -> u64 {
        let (cells, is_classic) = (self.cells, self.is_classic);
        // Classic 9x9 has a solver of its own.
        let is_tuned = is_classic && self.size == 9;
        match task {
            Task::Priced(price) => price,
            Task::Singles(_, blanks) if is_tuned => (60 + 5 * blanks as u64).min(250),
            Task::Singles(Singles::InBoxes, blanks) => (20 + 5 * self.size) * blanks as u64,
            Task::Singles(_, blanks) => 48 * blanks as u64,
            Task::Fill | Task::Guess if is_tuned => 190,
            Task::Settle if is_tuned => 800,
            Task::Trial if is_tuned => 300,
            Task::Trial => 15 * cells,
            Task::Fill | Task::Settle => 31 * cells,
            Task::Guess if is_classic => 320 * self.size,
            Task::Guess => 470 * self.size,
            Task::Sweep => 25_000,
            Task::Grade => 1_100 + 10 * cells,
            Task::Step(rating, blanks) => self.step_prices.of(rating, blanks),
            Task::Inference => 65,
            Task::Minutes => 400,
            Task::Workload(blanks) => 2_100 * blanks as u64 + self.last_grading.get(),
        }
    }
}

/// The work of looking for a step on the rungs up to some value.
#[derive(Clone, Copy)]
struct StepPrices {
    /// For all steps worth less than `patterns_from` tenths.
    singles: u64,
    patterns_from: u8,
    /// For each empty cell: below 4.2, below 6.2, and from there on.
    per_blank: [u64; 3],
}

impl StepPrices {
    fn under(rules: Rules) -> Self {
        if rules.have_sums_or_filters() {
            Self { singles: 200, patterns_from: 24, per_blank: [130, 600, 1_500] }
        } else {
            Self { singles: 0, patterns_from: 26, per_blank: [80, 300, 750] }
        }
    }

    #[inline(always)]
    fn of(&self, rating: Rating, blanks: usize) -> u64 {
        let tier = match rating.tenths() {
            tenths if tenths < self.patterns_from => return self.singles,
            ..42 => 0,
            42..62 => 1,
            62.. => 2,
        };
        self.per_blank[tier] * blanks as u64
    }
}
