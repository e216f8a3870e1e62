//! The generator: a request and a seed, which together name an endless list of puzzles.

use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use super::job::Job;
use super::pending::Limit;
use super::{Batch, GenerateError, Generated};
use crate::generate::Date;
use crate::generate::engine::Engine;
use crate::generate::request::Request;
use crate::grade::Rating;

/// Makes puzzles. Each depends on the engine, the seed, the request and its index, and on
/// nothing else.
#[derive(Clone, Debug)]
#[must_use]
pub struct Generator {
    engine: Engine,
    seed: String,
    job: Job,
}

impl Generator {
    /// Any text is a seed. The engine is the lowest that understands the request.
    pub fn new(request: &Request, seed: &str) -> Self {
        let engine = Engine::default_for(request, false);
        let (request, search) = (request.clone(), engine.search(request, seed).into());
        let cycle = request.cycle().into();
        let job =
            Job { request, cycle, search, is_dated: false, limit: None, threads: 0, cancel: None };
        Self { engine, seed: seed.to_owned(), job }
    }

    /// Goes on with the list of a stored pack or book file, whose `engine` is this number. It is
    /// mixed into the seed. A number below the request's own has no effect.
    pub fn key_number(self, number: u32) -> Self {
        if number > 1 { self.with_engine(Engine::Two) } else { self }
    }

    /// While engine 2 searches for the highest ratings: the best so far of the puzzles that fell
    /// short. It can be asked of a clone, on another thread.
    pub fn best_miss(&self) -> Option<Rating> {
        self.job.search.best_miss()
    }

    /// Makes a calendar, in which each [`Date`] has the puzzle at its [index](Date::index). That
    /// takes engine 2. A day's puzzle is made alone, even on a grid so small that it may repeat.
    pub fn dated(mut self) -> Self {
        self.job.is_dated = true;
        self.with_engine(Engine::Two)
    }

    fn with_engine(mut self, engine: Engine) -> Self {
        self.job.search = engine.search(self.request(), &self.seed).into();
        Self { engine, ..self }
    }

    /// The attempts made at one puzzle before giving up, however long they take. Without it, a
    /// search gives up after about half a minute's work, or longer for ratings from 9.5 up on
    /// engine 2. It changes no puzzle that is found.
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

    pub(crate) fn engine_number(&self) -> u32 {
        self.engine.number()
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
    /// At sizes 4 and 6 repeats are dropped, so this also makes every puzzle before it.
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
