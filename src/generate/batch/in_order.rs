//! A run of puzzles in order, without the repeats that small grids and fixed solutions have.

use std::collections::{HashSet, VecDeque};
use std::ops::RangeInclusive;

use super::job::Job;
use super::outcome::MOST_WITHOUT_REPEATS;
use super::scheduler::Scheduler;
use super::{GenerateError, Generated};

/// Larger grids have so many puzzles that none will ever come twice.
const LARGEST_REPEATING_SIZE: usize = 6;
/// No puzzle is thought to be left after so many repeats in a row, plus one for each puzzle found.
const REPEATS_AT_THE_END: usize = 2_000;

/// The iterator of [`Generator::batch`](super::Generator::batch). Dropping it stops its threads.
#[must_use]
pub struct Batch {
    wanted: RangeInclusive<u64>,
    scheduler: Scheduler,
    /// Half of each id so far, on a grid that can repeat itself.
    seen: Option<HashSet<u64>>,
    /// There, for each turn of the cycle, the puzzles that were drawn while another turn was due.
    drawn: Vec<VecDeque<Generated>>,
    failed: bool,
}

impl Batch {
    pub(super) fn new(job: Job, wanted: RangeInclusive<u64>) -> Self {
        let has_few = job.request.size <= LARGEST_REPEATING_SIZE || job.request.fixes_solution();
        let repeats = has_few && !job.is_dated && !wanted.is_empty();
        let draws = if repeats { 0..=u64::MAX } else { wanted.clone() };
        Self {
            wanted,
            drawn: vec![VecDeque::new(); job.planner.turns()],
            scheduler: Scheduler::start(job, draws),
            seen: repeats.then(HashSet::new),
            failed: false,
        }
    }

    pub(super) fn make_next(&mut self) -> Result<Generated, GenerateError> {
        let job = self.scheduler.job();
        if job.is_dated && job.date_of(*self.wanted.start()).is_none() {
            return Err(GenerateError::AfterLastDay);
        }
        let Some(seen) = &mut self.seen else { return self.scheduler.next_result() };
        if *self.wanted.start() >= MOST_WITHOUT_REPEATS {
            return Err(GenerateError::TooFar);
        }
        let mut repeats = 0;
        while repeats < REPEATS_AT_THE_END + seen.len() {
            let index = seen.len() as u64;
            let Some(made) = self.drawn[self.scheduler.job().planner.turn(index)].pop_front()
            else {
                let made = self.scheduler.next_result().map_err(|error| error.at(index))?;
                self.drawn[self.scheduler.job().planner.turn(made.index)].push_back(made);
                continue;
            };
            let is_new = seen.insert((made.puzzle().givens().fingerprint() >> 64) as u64);
            repeats = if is_new { 0 } else { repeats + 1 };
            if is_new && index >= *self.wanted.start() {
                return Ok(Generated { index, ..made });
            }
        }
        let advice = self.scheduler.job().request.advice_for_more();
        Err(GenerateError::Exhausted { found: seen.len() as u64, advice })
    }
}

impl Iterator for Batch {
    type Item = Result<Generated, GenerateError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.failed || self.wanted.is_empty() {
            return None;
        }
        let made = self.make_next();
        self.wanted.next();
        self.failed = made.is_err();
        Some(made)
    }
}
