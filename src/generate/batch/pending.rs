//! The search for one puzzle, whose attempts may end in any order.
//!
//! They are counted in the order of their numbers, as one thread would make them. So timing changes
//! neither the puzzle, nor whether and when the search gives up.

use std::collections::BTreeMap;

use crate::generate::Found;
use crate::generate::planner::Attempt;

/// What may be spent on one puzzle.
#[derive(Clone, Copy, Debug)]
pub(super) struct Limit {
    pub(super) attempts: u64,
    pub(super) work: u64,
}

pub(super) struct Pending {
    pub(super) index: u64,
    limit: Limit,
    started: u64,
    /// The attempts below this number have ended, and their work is in `counted_work`.
    counted: u64,
    counted_work: u64,
    /// The work of each attempt that has ended before a lower one.
    early: BTreeMap<u64, u64>,
    /// The work of all attempts that have ended.
    known_work: u64,
    /// The lowest attempt that has succeeded so far.
    best: Option<(u64, Found)>,
}

impl Pending {
    pub(super) fn new(index: u64, limit: Limit) -> Self {
        let early = BTreeMap::new();
        Self {
            index,
            limit,
            started: 0,
            counted: 0,
            counted_work: 0,
            early,
            known_work: 0,
            best: None,
        }
    }

    /// Whether one more attempt could still count.
    pub(super) fn is_open(&self) -> bool {
        self.best.is_none()
            && self.started < self.limit.attempts
            && self.known_work <= self.limit.work
    }

    /// Of an open search: whether any attempt is under way.
    pub(super) fn is_attended(&self) -> bool {
        self.counted < self.started
    }

    /// Whether it matters how an attempt that is under way ends.
    pub(super) fn could_count(&self, number: u64) -> bool {
        !self.is_decided() && self.best.as_ref().is_none_or(|(best, _)| number < *best)
    }

    /// The number of the next attempt, and the work beyond which it can no longer count.
    pub(super) fn start_attempt(&mut self) -> (u64, u64) {
        self.started += 1;
        (self.started - 1, self.limit.work - self.known_work)
    }

    pub(super) fn record(&mut self, number: u64, Attempt { found, work }: Attempt) {
        self.known_work = self.known_work.saturating_add(work);
        if let Some(found) = found
            && self.best.as_ref().is_none_or(|(best, _)| number < *best)
        {
            self.best = Some((number, found));
        }
        if number != self.counted {
            self.early.insert(number, work);
            return;
        }
        let mut next = Some(work);
        while let Some(work) = next.filter(|_| !self.is_decided()) {
            self.counted += 1;
            self.counted_work = self.counted_work.saturating_add(work);
            next = self.early.remove(&self.counted);
        }
    }

    pub(super) fn is_decided(&self) -> bool {
        self.counted >= self.limit.attempts
            || self.counted_work > self.limit.work
            || self.best.as_ref().is_some_and(|(best, _)| *best < self.counted)
    }

    /// Of a decided search: the puzzle, or else the number of attempts made.
    pub(super) fn outcome(self) -> Result<Found, u64> {
        let is_paid_for = self.counted_work <= self.limit.work;
        let in_time = self.best.filter(|&(number, _)| number < self.counted && is_paid_for);
        in_time.map(|(_, found)| found).ok_or(self.counted)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Grid;
    use crate::solve::Random;

    /// Attempts with made-up work end in a random order, and are cut short as real ones are.
    #[test]
    fn the_outcome_is_that_of_one_attempt_after_another() {
        let puzzles = ["1.....2..3.....4", "12....2..3.....4"].map(|text| {
            let puzzle = text.parse::<Grid>().unwrap().solve().unwrap();
            Found { grade: puzzle.grade().unwrap(), puzzle, minutes: None }
        });
        let mut random = Random::new([0; 32], 0);
        for _ in 0..3000 {
            let limit = Limit { attempts: random.below(12) as u64, work: random.below(60) as u64 };
            let script: Vec<_> =
                (0..12).map(|_| (puzzles.get(random.below(14)), random.below(15) as u64)).collect();

            let (mut expected, mut total) = (Err(limit.attempts), 0);
            for (number, &(found, work)) in (0..limit.attempts).zip(&script) {
                total += work;
                if total > limit.work || found.is_some() {
                    expected = found.filter(|_| total <= limit.work).cloned().ok_or(number + 1);
                    break;
                }
            }

            let (mut pending, mut running) = (Pending::new(0, limit), Vec::new());
            while !pending.is_decided() || !running.is_empty() {
                if pending.is_open() && (running.is_empty() || random.below(3) > 0) {
                    running.push(pending.start_attempt());
                    continue;
                }
                let (number, allowance) = running.swap_remove(random.below(running.len()));
                let (found, work) = script[number as usize];
                let found = if work > allowance { puzzles.get(random.below(4)) } else { found };
                pending.record(
                    number,
                    Attempt { found: found.cloned(), work: work.min(allowance + 1) },
                );
            }
            assert_eq!(pending.outcome(), expected);
        }
    }
}
