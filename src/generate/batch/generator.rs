//! The generator: a request and a seed, which together name an endless list of puzzles.

use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use super::job::Job;
use super::pending::Limit;
use super::{Batch, GenerateError, Generated};
use crate::generate::Date;
use crate::generate::planner::{KeyNumbers, Planner};
use crate::generate::request::Request;
use crate::grade::Rating;

/// Makes puzzles. Each depends on the seed, the request and its index, and on nothing else.
#[derive(Clone, Debug)]
#[must_use]
pub struct Generator {
    key_number: u32,
    seed: String,
    job: Job,
}

impl Generator {
    /// Any text is a seed.
    pub fn new(request: &Request, seed: &str) -> Self {
        let key_number = KeyNumbers::of(request, false).usual;
        let (planner, request) = (Planner::new(request, seed, key_number).into(), request.clone());
        let job = Job { request, planner, is_dated: false, limit: None, threads: 0, cancel: None };
        Self { key_number, seed: seed.to_owned(), job }
    }

    /// Makes a calendar, in which each [`Date`] has the puzzle at its [index](Date::index). A day's
    /// puzzle is made alone, even on a grid so small that it may repeat.
    pub fn dated(mut self) -> Self {
        self.job.is_dated = true;
        let usual = KeyNumbers::of(self.request(), true).usual;
        self.key_number(usual)
    }

    /// Goes on with the list of a stored pack or book file, whose `engine` is this number. It is
    /// mixed into the seed. A number below the request's own has no effect.
    pub fn key_number(mut self, number: u32) -> Self {
        if number > self.key_number {
            self.key_number = number;
            self.job.planner = Planner::new(self.request(), &self.seed, number).into();
        }
        self
    }

    /// Whether a pack may have this number, but its puzzles came from a search that is no longer used
    /// for the request.
    pub(crate) fn cannot_replay(&self, number: u32) -> bool {
        let KeyNumbers { lowest, usual } = KeyNumbers::of(self.request(), self.job.is_dated);
        (lowest..usual).contains(&number)
    }

    /// During a search for the highest ratings: the best so far of the puzzles that fell short. It
    /// can be asked of a clone, on another thread.
    pub fn best_miss(&self) -> Option<Rating> {
        self.job.planner.best_miss()
    }

    /// The attempts made at one puzzle before giving up, however long they take. Without it, a
    /// search gives up after about half a minute's work, or longer for the fewest clues and the
    /// highest ratings. It changes no puzzle that is found.
    pub fn max_attempts(mut self, max_attempts: u64) -> Self {
        self.job.limit = Some(Limit { attempts: max_attempts, work: u64::MAX });
        self
    }

    /// The threads that a batch uses; 0, the default, is one for each core. Without the
    /// `parallel` feature there is always one.
    pub fn threads(mut self, threads: usize) -> Self {
        self.job.threads = threads;
        self
    }

    /// Ends a search with [`GenerateError::Cancelled`] soon after `flag` is set.
    pub fn cancel_on(mut self, flag: Arc<AtomicBool>) -> Self {
        self.job.cancel = Some(flag);
        self
    }

    /// The puzzles asked for.
    pub fn request(&self) -> &Request {
        &self.job.request
    }

    pub(crate) fn used_key_number(&self) -> u32 {
        self.key_number
    }

    pub(crate) fn date_of(&self, index: u64) -> Option<Date> {
        self.job.date_of(index)
    }

    /// The seed as it was given.
    pub fn seed(&self) -> &str {
        &self.seed
    }

    /// One puzzle, made on the calling thread.
    ///
    /// Up to size 6 and on a fixed solution, repeats are dropped, so this also makes every puzzle before it.
    pub fn puzzle(&self, index: u64) -> Result<Generated, GenerateError> {
        Batch::new(Job { threads: 1, ..self.job.clone() }, index..=index).make_next()
    }

    /// The puzzles of a range, in order, made in parallel as they are needed. It ends after the
    /// first error.
    pub fn batch(&self, indices: Range<u64>) -> Batch {
        let first = if indices.is_empty() { u64::MAX } else { indices.start };
        Batch::new(self.job.clone(), first..=indices.end.saturating_sub(1))
    }
}
