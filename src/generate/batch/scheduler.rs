//! Makes attempts in parallel, and hands out the puzzles in order.
//!
//! A puzzle is its lowest-numbered attempt that succeeds, so timing cannot change it. Threads
//! take a puzzle each while there are any to start, and otherwise join the earliest unfinished
//! one, so a single rare puzzle also uses every core. The caller's thread works too whenever its
//! next result is not ready.

use std::collections::VecDeque;
use std::ops::RangeInclusive;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};

use super::job::Job;
use super::pending::{Limit, Pending};
use super::{GenerateError, Generated};
use crate::generate::planner::Terms;

/// How many puzzles the threads may run ahead of the caller.
const WINDOW: usize = 512;

pub(super) struct Scheduler(Arc<Shared>);

struct Shared {
    job: Job,
    limit: Limit,
    threads: usize,
    state: Mutex<State>,
    changed: Condvar,
}

struct State {
    unstarted: RangeInclusive<u64>,
    window: VecDeque<Pending>,
    sleepers: usize,
    closed: bool,
}

impl Scheduler {
    pub(super) fn start(job: Job, unstarted: RangeInclusive<u64>) -> Self {
        let state = State { unstarted, window: VecDeque::new(), sleepers: 0, closed: false };
        let threads = match job.threads {
            _ if cfg!(not(feature = "parallel")) => 1,
            0 => std::thread::available_parallelism().map_or(1, usize::from),
            threads => threads.min(WINDOW),
        };
        let (limit, state, changed) = (job.limit(), Mutex::new(state), Condvar::new());
        let scheduler = Self(Arc::new(Shared { job, limit, threads, state, changed }));
        #[cfg(feature = "parallel")]
        scheduler.add_helpers();
        scheduler
    }

    /// If the system refuses the threads, the caller's own still makes every puzzle.
    #[cfg(feature = "parallel")]
    fn add_helpers(&self) {
        let threads = self.0.threads;
        if threads > 1
            && let Ok(pool) = rayon::ThreadPoolBuilder::new().num_threads(threads - 1).build()
        {
            let shared = Arc::clone(&self.0);
            pool.spawn_broadcast(move |_| {
                drop(shared.work_until(|state| state.closed || shared.job.is_cancelled()));
            });
        }
    }

    pub(super) fn job(&self) -> &Job {
        &self.0.job
    }

    /// The next puzzle of the range, which must have one left.
    pub(super) fn next_result(&mut self) -> Result<Generated, GenerateError> {
        let (shared, job) = (&self.0, &self.0.job);
        let is_ready = |state: &State| state.window.front().is_some_and(Pending::is_decided);
        let mut state = shared.work_until(|state| is_ready(state) || job.is_cancelled());
        let decided = is_ready(&state).then(|| state.window.pop_front()).flatten();
        if state.window.len() <= WINDOW / 2 {
            shared.wake(&state);
        }
        let pending = decided.ok_or(GenerateError::Cancelled)?;
        let index = pending.index;
        match pending.outcome() {
            Ok(found) => Ok(job.generated(index, found)),
            Err(attempts) => Err(GenerateError::GaveUp {
                index,
                attempts,
                advice: job.planner.request_at(index).advice(),
            }),
        }
    }
}

impl Drop for Scheduler {
    fn drop(&mut self) {
        self.0.lock().closed = true;
        self.0.changed.notify_all();
    }
}

impl Shared {
    fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn wake(&self, state: &State) {
        if state.sleepers > 0 {
            self.changed.notify_all();
        }
    }

    fn wants(&self, index: u64, number: u64) -> bool {
        let mut state = self.lock();
        let is_over = state.closed || self.job.is_cancelled();
        !is_over && state.pending(index).is_some_and(|pending| pending.could_count(number))
    }

    fn work_until(&self, is_done: impl Fn(&State) -> bool) -> MutexGuard<'_, State> {
        let mut state = self.lock();
        let mut last_index = None;
        while !is_done(&state) {
            let Some(pending) = state.choose(last_index, self.limit) else {
                state.sleepers += 1;
                state = self.changed.wait(state).unwrap_or_else(PoisonError::into_inner);
                state.sleepers -= 1;
                continue;
            };
            let (index, (number, allowance)) = (pending.index, pending.start_attempt());
            let threads = (self.threads / state.window.len()).max(1);
            drop(state);
            let terms = Terms { allowance, threads, is_wanted: &|| self.wants(index, number) };
            let attempt = self.job.planner.attempt(index, number, &terms);
            state = self.lock();
            // An attempt that was cancelled might have succeeded, so a later one must not count.
            if let Some(pending) = state.pending(index).filter(|_| !self.job.is_cancelled()) {
                pending.record(number, attempt);
            }
            self.wake(&state);
            last_index = Some(index);
        }
        state
    }
}

impl State {
    fn pending(&mut self, index: u64) -> Option<&mut Pending> {
        let place = index.checked_sub(self.window.front()?.index)?;
        self.window.get_mut(place as usize)
    }

    /// The puzzle for a thread's next attempt, given the one that it last worked on.
    fn choose(&mut self, own: Option<u64>, limit: Limit) -> Option<&mut Pending> {
        let own = own.filter(|&own| self.pending(own).is_some_and(|pending| pending.is_open()));
        // The caller's thread leaves its puzzle behind whenever it returns with a result.
        let unattended =
            self.window.front().filter(|front| front.is_open() && !front.is_attended());
        let index = (own.or(unattended.map(|front| front.index)))
            .or_else(|| self.start_next(limit))
            .or_else(|| Some(self.window.iter().find(|pending| pending.is_open())?.index))?;
        self.pending(index)
    }

    fn start_next(&mut self, limit: Limit) -> Option<u64> {
        let index = (self.window.len() < WINDOW).then(|| self.unstarted.next())??;
        self.window.push_back(Pending::new(index, limit));
        Some(index)
    }
}
