//! Deepening, for the highest ratings and nested chains. One puzzle from a fresh grid starts a pool,
//! which is bred for resistance. After each generation, the best that has not been graded is.

mod effort;
mod pool;
mod resistance;

use std::cmp::Reverse;
use std::sync::atomic::{AtomicU8, Ordering};

use self::effort::{Effort, Parents};
use self::pool::Pool;
use super::fit::Fitting;
use crate::generate::digger::{Bounds, Condition, Digger};
use crate::generate::judge::{Found, Judge, Miss, Verdict};
use crate::generate::layout::Start;
use crate::generate::meter::{Meter, USUAL_WORK_LIMIT};
use crate::generate::request::Request;
use crate::generate::setter::{Clues, Setter, cells_of};
use crate::grade::{Rating, Technique};
use crate::grid::Set;
use crate::solve::Solver;

/// Between two looks at whether the attempt is still wanted.
const MOVES_AT_A_TIME: usize = 500;

#[derive(Debug)]
pub(in crate::generate) struct Deepening {
    effort: Effort,
    /// The highest rating of a puzzle that fell short, in tenths. No choice depends on it.
    best_miss: AtomicU8,
}

impl Deepening {
    /// `None` unless the rating is high enough, on a 9x9 grid. Breeding keeps no wishes.
    pub(in crate::generate) fn of(request: &Request) -> Option<Self> {
        let effort = Effort::of(request).filter(|_| request.size == 9 && !request.has_wishes())?;
        Some(Self { effort, best_miss: AtomicU8::new(0) })
    }

    pub(in crate::generate) fn breeds_from_the_best(&self) -> bool {
        self.effort.parents == Parents::Best
    }

    pub(in crate::generate) fn work_limit(&self) -> u64 {
        self.effort.limit * USUAL_WORK_LIMIT
    }

    pub(in crate::generate) fn best_miss(&self) -> Option<Rating> {
        let tenths = self.best_miss.load(Ordering::Relaxed);
        (tenths > 0).then(|| Rating::from_tenths(tenths))
    }

    pub(in crate::generate) fn run<B: Solver>(
        &self,
        request: &Request,
        start: Start<B>,
        is_wanted: &dyn Fn() -> bool,
    ) -> Option<Found> {
        let Start { shape, orbits, solution, random, meter } = start;
        let mut setter =
            Setter { geometry: solution.geometry(), orbits, wished: &[], random, meter };
        let (clues, solution) = first_puzzle(request, solution, &mut setter)?;
        let mut pool = Pool::new(request, setter, &self.effort);
        pool.offer(&clues, solution);
        let (mut stale, mut has_overshot) = (0, false);
        while stale < self.effort.patience {
            let member = if has_overshot {
                pool.ungraded().next_back()?
            } else {
                let before = pool.record;
                self.breed(&mut pool, meter, is_wanted)?;
                stale = if pool.record > before { 0 } else { stale + 1 };
                match pool.ungraded().next() {
                    None if self.breeds_from_the_best() => continue,
                    member => member?,
                }
            };
            member.is_graded = true;
            let mut judge = Judge::new(request, shape, &member.solution, meter);
            let miss = match judge.assess_written(cells_of(&member.clues)) {
                Verdict::Break(found) => return Some(found),
                Verdict::Continue(miss) => miss,
            };
            if let Miss::TooEasy(Reverse(rating)) = miss {
                self.best_miss.fetch_max(rating.tenths(), Ordering::Relaxed);
            }
            // A puzzle that lacks the nested chain misses in the same way, but is too easy.
            has_overshot = miss == Miss::TooHard && request.hardest != Some(Technique::NestedChain);
        }
        None
    }

    /// One generation. `None` if the attempt must end.
    fn breed<B: Solver>(
        &self,
        pool: &mut Pool<B>,
        meter: &Meter,
        is_wanted: &dyn Fn() -> bool,
    ) -> Option<()> {
        for number in 0..self.effort.moves {
            if number % MOVES_AT_A_TIME == 0 && (meter.has_run_out() || !is_wanted()) {
                return None;
            }
            pool.breed();
        }
        Some(())
    }
}

/// Any puzzle with clues as they are asked for, and its solution.
fn first_puzzle<B: Solver>(
    request: &Request,
    full: &B,
    setter: &mut Setter<B>,
) -> Option<(Clues, B)> {
    if request.pattern.is_none() {
        let allowed = request.clue_span();
        let bounds = Bounds::down_to(allowed.min);
        let mut digger =
            Digger::new(full, setter.orbits, bounds, setter.random.fork(), setter.meter);
        let cells = digger.dig_grid(Condition::Unique);
        if allowed.contains(cells.len()) {
            return Some((full.entries(cells).collect(), full.clone()));
        }
    }
    Fitting { request, setter }.walk(full, &mut |_, _| None)
}
