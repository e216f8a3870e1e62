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
use super::{GenerateError, Generated};

/// How many puzzles the threads may run ahead of the caller.
const WINDOW: usize = 512;

pub(super) struct Scheduler(Arc<Shared>);

struct Shared {
    job: Job,
    attempt_limit: u64,
    state: Mutex<State>,
    changed: Condvar,
}

struct State {
    unstarted: RangeInclusive<u64>,
    window: VecDeque<Pending>,
    /// The puzzle and number of every attempt under way.
    running: Vec<(u64, u64)>,
    sleepers: usize,
    closed: bool,
}

/// The search for one puzzle.
struct Pending {
    index: u64,
    attempts: u64,
    /// The lowest attempt that has succeeded so far.
    best: Option<(u64, Generated)>,
}

impl Scheduler {
    pub(super) fn start(job: Job, unstarted: RangeInclusive<u64>) -> Self {
        let state = State {
            unstarted,
            window: VecDeque::new(),
            running: Vec::new(),
            sleepers: 0,
            closed: false,
        };
        let scheduler = Self(Arc::new(Shared {
            attempt_limit: job.attempt_limit(),
            job,
            state: Mutex::new(state),
            changed: Condvar::new(),
        }));
        #[cfg(feature = "parallel")]
        scheduler.add_helpers();
        scheduler
    }

    /// If the system refuses the threads, the caller's own still makes every puzzle.
    #[cfg(feature = "parallel")]
    fn add_helpers(&self) {
        let threads = match self.0.job.threads {
            0 => std::thread::available_parallelism().map_or(1, usize::from),
            threads => threads.min(WINDOW),
        };
        if threads > 1
            && let Ok(pool) = rayon::ThreadPoolBuilder::new().num_threads(threads - 1).build()
        {
            let shared = Arc::clone(&self.0);
            pool.spawn_broadcast(move |_| {
                drop(shared.work_until(|state| state.closed || shared.job.is_cancelled()));
            });
        }
    }

    /// The next puzzle of the range, which must have one left.
    pub(super) fn next_result(&mut self) -> Result<Generated, GenerateError> {
        let (shared, job) = (&self.0, &self.0.job);
        let is_ready = |state: &State| state.front_is_decided(shared.attempt_limit);
        let mut state = shared.work_until(|state| is_ready(state) || job.is_cancelled());
        let decided = is_ready(&state).then(|| state.window.pop_front()).flatten();
        if state.window.len() <= WINDOW / 2 {
            shared.wake(&state);
        }
        let Pending { index, attempts, best } = decided.ok_or(GenerateError::Cancelled)?;
        let gave_up = || GenerateError::GaveUp { index, attempts, advice: job.request.advice() };
        best.map(|(_, made)| made).ok_or_else(gave_up)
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

    fn work_until(&self, is_done: impl Fn(&State) -> bool) -> MutexGuard<'_, State> {
        let mut state = self.lock();
        let mut last_index = None;
        while !is_done(&state) {
            let Some((index, attempt)) = state.claim(last_index, self.attempt_limit) else {
                state.sleepers += 1;
                state = self.changed.wait(state).unwrap_or_else(PoisonError::into_inner);
                state.sleepers -= 1;
                continue;
            };
            drop(state);
            let found = self.job.search.attempt(index, attempt);
            let made = found.map(|(puzzle, grade)| Generated { index, puzzle, grade });
            state = self.lock();
            state.record(index, attempt, made);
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

    /// A thread's next puzzle and attempt, given the puzzle that it last worked on.
    fn claim(&mut self, own: Option<u64>, max_attempts: u64) -> Option<(u64, u64)> {
        let is_open =
            |pending: &&Pending| pending.best.is_none() && pending.attempts < max_attempts;
        let own = own.filter(|&own| self.pending(own).is_some_and(|pending| is_open(&&*pending)));
        // The caller's thread leaves its puzzle behind whenever it returns with a result.
        let front = self.window.front().filter(is_open).map(|pending| pending.index);
        let unattended =
            front.filter(|&front| self.running.iter().all(|&(index, _)| index != front));
        let index = own.or(unattended).or_else(|| self.start_next());
        let index = index.or_else(|| Some(self.window.iter().find(is_open)?.index))?;
        let pending = self.pending(index)?;
        let attempt = pending.attempts;
        pending.attempts += 1;
        self.running.push((index, attempt));
        Some((index, attempt))
    }

    fn start_next(&mut self) -> Option<u64> {
        let index = (self.window.len() < WINDOW).then(|| self.unstarted.next())??;
        self.window.push_back(Pending { index, attempts: 0, best: None });
        Some(index)
    }

    fn record(&mut self, index: u64, attempt: u64, made: Option<Generated>) {
        self.running.retain(|&running| running != (index, attempt));
        if let Some((pending, made)) = self.pending(index).zip(made)
            && pending.best.as_ref().is_none_or(|(best, _)| attempt < *best)
        {
            pending.best = Some((attempt, made));
        }
    }

    /// Whether no attempt that is still running or untried could change the first result.
    fn front_is_decided(&self, max_attempts: u64) -> bool {
        self.window.front().is_some_and(|pending| {
            let to_beat = pending.best.as_ref().map_or(max_attempts, |(attempt, _)| *attempt);
            let could_win =
                |&(index, attempt): &(u64, u64)| index == pending.index && attempt < to_beat;
            pending.attempts >= to_beat && !self.running.iter().any(could_win)
        })
    }
}
