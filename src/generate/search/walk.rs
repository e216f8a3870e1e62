//! Walking: digs as far as the clue range allows, and then moves a near miss instead of starting
//! again. A move stands unless it misses by more.

use super::Dig;
use crate::generate::digger::Condition;
use crate::generate::judge::{Miss, Verdict};
use crate::generate::meter::Task;
use crate::grid::Set;
use crate::solve::{CellsOf, Singles, Solver};

struct Gait {
    /// The moves on one grid before the next is filled.
    moves: usize,
    /// The orbits that a move puts back before it digs again.
    put_back: usize,
    /// Of so many moves from a puzzle that is too hard, one digs again all the same.
    redig_odds: usize,
    /// Whether a move digs only a little below the clues that it starts from. Digging on to the end
    /// undoes what the clues given back have gained.
    stays_near: bool,
}

const TO_A_RATING: Gait = Gait { moves: 60, put_back: 3, redig_odds: 8, stays_near: false };
/// A level's workload is a narrow target, which takes more and smaller moves.
const FOR_PLAYERS: Gait = Gait { moves: 200, put_back: 2, redig_odds: 3, stays_near: true };

impl<B: Solver> Dig<'_, B> {
    pub(super) fn walk(&mut self, condition: Condition) -> Verdict<()> {
        let clues = self.digger.dig_grid(condition);
        self.walk_from(clues, condition)
    }

    pub(super) fn walk_from(&mut self, mut clues: CellsOf<B>, condition: Condition) -> Verdict<()> {
        let gait = if self.request.is_for_players() { &FOR_PLAYERS } else { &TO_A_RATING };
        let mut miss = self.judge.assess(clues)?;
        for _ in 0..gait.moves {
            // Among many givens a move may find nothing to dig, but it still takes time. Charging
            // other requests too would make released seeds give up sooner.
            self.meter.charge(Task::Trial, self.request.givens.is_some().into());
            let next = match self.eased(clues, miss, gait) {
                Some(eased) => eased,
                None => self.dug_anew(clues, condition, gait),
            };
            if next != clues && !self.meter.has_run_out() {
                let next_miss = self.judge.assess(next)?;
                if next_miss <= miss {
                    (clues, miss) = (next, next_miss);
                }
            }
        }
        Verdict::Continue(())
    }

    /// A puzzle that is too hard, too slow or short of clues mostly gets one more.
    fn eased(&mut self, clues: CellsOf<B>, miss: Miss, gait: &Gait) -> Option<CellsOf<B>> {
        let useless = match miss {
            Miss::TooHard | Miss::Workload { is_too_slow: true, .. } | Miss::TooFewClues(_) => {
                clues
            }
            // A clue that singles would find anyway cannot help.
            Miss::Techniques { is_solved: false, .. } => {
                self.judge.known_by(Singles::HiddenAndNaked, clues)
            }
            _ => return None,
        };
        if self.request.minimal || self.digger.random.below(gait.redig_odds) == 0 {
            return None;
        }
        let eased = clues | self.digger.blank_orbits(useless, 1);
        (eased.len() <= self.request.clue_span().max).then_some(eased)
    }

    fn dug_anew(&mut self, clues: CellsOf<B>, condition: Condition, gait: &Gait) -> CellsOf<B> {
        if gait.stays_near {
            let has_floor = clues.len() >= self.fewest_allowed && !self.request.minimal;
            let one_orbit_fewer = clues.len().saturating_sub(self.largest_orbit);
            self.digger.bounds.fewest_clues =
                if has_floor { one_orbit_fewer.max(self.fewest_allowed) } else { 0 };
        }
        self.redig(clues, gait.put_back, condition)
    }
}
