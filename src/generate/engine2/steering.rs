//! How one full grid is steered towards what a request demands of a player.

use super::judge::{Judge, Miss, Verdict};
use crate::generate::engine1::{
    Bounds, Condition, Digger, Layout, Start, Steer, around_a_house, singles_within,
};
use crate::generate::meter::Meter;
use crate::generate::request::Request;
use crate::grade::{Grade, Technique};
use crate::grid::{Geometry, Puzzle, Set, Variant};
use crate::solve::{Board, CellsOf, Random, Singles};

/// The moves on one grid before the next is filled.
const MOVES: usize = 200;
/// The orbits that a move puts back before it digs again.
const PUT_BACK: usize = 2;
/// Of so many moves from a puzzle that is too hard, one digs again all the same.
const REDIG_ODDS: usize = 3;

#[derive(Debug)]
pub(super) struct PlayerSearch {
    request: Request,
    layout: Layout,
    /// The clue counts that the range and the symmetry allow.
    counts: Vec<usize>,
}

impl PlayerSearch {
    pub(super) fn new(request: Request) -> Self {
        let counts =
            request.symmetric_counts().filter(|&count| request.clue_span().contains(count));
        Self { counts: counts.collect(), layout: Layout::of(&request), request }
    }

    pub(super) fn find(&self, random: Random, meter: &Meter) -> Option<(Puzzle, Grade)> {
        self.layout.fill_and_steer(self, random, meter)
    }
}

impl Steer for PlayerSearch {
    fn steer<B: Board>(&self, start: Start<B>) -> Option<(Puzzle, Grade)> {
        let Start { shape, orbits, solution, mut random, meter } = start;
        let request = &self.request;
        let ceiling = request.player_ceiling();
        let is_for_singles = ceiling < const { Technique::Pointing.base() } && !request.minimal;
        let singles = singles_within(ceiling).filter(|_| is_for_singles);
        let condition = singles.map_or(Condition::Unique, Condition::SolvedBy);
        // Singles allow any count, so the range is covered evenly. Other puzzles are dug to the end.
        let fewest_clues = *self.counts.first()?;
        let has_aim = is_for_singles && request.clues.is_some();
        let aim = if has_aim { self.counts[random.below(self.counts.len())] } else { 0 };
        // A hidden quad needs nine empty cells, which on a 9x9 grid is a whole house.
        let cleared = match request.needs {
            Some(Technique::HiddenQuad) => around_a_house(solution.geometry(), orbits, &mut random),
            _ => Set::EMPTY,
        };
        let bounds = Bounds { fewest_clues: 0, kept: Set::EMPTY, cleared };
        let mut steering = Steering {
            request,
            all: solution.geometry().cells(),
            digger: Digger::new(solution, orbits, bounds, random, meter),
            judge: Judge::new(request, shape, solution, meter),
            meter,
            condition,
            fewest_clues,
            stride: orbits.iter().map(|orbit| orbit.len()).max()?,
        };
        let is_open_shape = request.size > 9 || request.variant() != Variant::Classic;
        let verdict = if request.needs == Some(Technique::FullHouse) {
            steering.peel()
        } else if is_open_shape && !is_for_singles && !request.minimal {
            steering.descend()
        } else {
            steering.walk(aim)
        };
        verdict.break_value()
    }
}

struct Steering<'a, B: Board> {
    request: &'a Request,
    all: CellsOf<B>,
    digger: Digger<'a, B>,
    judge: Judge<'a, B>,
    meter: &'a Meter,
    condition: Condition,
    fewest_clues: usize,
    /// The cells of the largest orbit.
    stride: usize,
}

impl<B: Board> Steering<'_, B> {
    /// Moves a near miss instead of starting again. A move stands unless it misses by more.
    fn walk(&mut self, aim: usize) -> Verdict<()> {
        let mut clues = match aim {
            0 => self.digger.dig_grid(self.condition),
            _ => self.dig(self.all, self.all, aim),
        };
        let mut miss = self.judge.assess(clues)?;
        for _ in 0..MOVES {
            let next = self.moved(clues, miss);
            if next != clues && !self.meter.has_run_out() {
                let next_miss = self.judge.assess(next)?;
                if next_miss <= miss {
                    (clues, miss) = (next, next_miss);
                }
            }
        }
        Verdict::Continue(())
    }

    /// A puzzle that is too hard or too slow gets a clue. Any other is dug anew after getting a few.
    fn moved(&mut self, clues: CellsOf<B>, miss: Miss) -> CellsOf<B> {
        let spared = match miss {
            Miss::Minutes { is_too_slow: true, .. } | Miss::TooFewClues(_) => Some(clues),
            // A clue that singles would find anyway cannot help.
            Miss::Techniques { is_solved: false, .. } => Some(self.judge.known(clues)),
            _ => None,
        };
        if let Some(spared) = spared.filter(|_| !self.request.minimal)
            && self.digger.random.below(REDIG_ODDS) > 0
        {
            let eased = clues | self.digger.blank_orbits(spared, 1);
            if eased.len() <= self.request.clue_span().max {
                return eased;
            }
        }
        // Digging on to the end would undo what the clues given back have gained.
        let stays_near = clues.len() >= self.fewest_clues && !self.request.minimal;
        let floor = if stays_near {
            self.fewest_clues.max(clues.len().saturating_sub(self.stride))
        } else {
            0
        };
        let returned = self.digger.blank_orbits(clues, PUT_BACK);
        let dug = self.dig(clues | returned, clues, floor);
        if clues.is_subset(dug) { clues } else { self.dig(dug, returned, floor) }
    }

    /// Tries each orbit `among` the clues once, but leaves at least `floor` clues.
    fn dig(&mut self, mut clues: CellsOf<B>, among: CellsOf<B>, floor: usize) -> CellsOf<B> {
        for orbit in self.digger.shuffled(among) {
            if clues.len() >= floor + orbit.len() {
                clues = self.digger.remove(clues, orbit, self.condition).unwrap_or(clues);
            }
        }
        clues
    }

    /// Fully dug large or variant grids are slow to prove and far too hard. So this digs as far as
    /// singles go, then on for as long as the techniques allowed do not get stuck.
    fn descend(&mut self) -> Verdict<()> {
        let mut clues = self.digger.dig_grid(Condition::SolvedBy(Singles::HiddenAndNaked));
        for orbit in self.digger.shuffled(clues) {
            if let Some(rest) = self.digger.remove(clues, orbit, Condition::Unique)
                && !self.judge.technique_miss(rest).is_some_and(Miss::is_stuck)
            {
                clues = rest;
                self.judge.assess(clues)?;
            }
        }
        self.pad(clues)
    }

    /// Gives clues back until there are enough, where that leaves the techniques needed.
    fn pad(&mut self, mut clues: CellsOf<B>) -> Verdict<()> {
        if matches!(self.judge.assess(clues)?, Miss::TooFewClues(_)) {
            for orbit in self.digger.shuffled(self.all - clues) {
                if matches!(self.judge.assess(clues | orbit)?, Miss::TooFewClues(_)) {
                    clues |= orbit;
                }
            }
        }
        Verdict::Continue(())
    }

    /// Takes out as many clues as full houses can bring back.
    fn peel(&mut self) -> Verdict<()> {
        let mut clues = self.all;
        for orbit in self.digger.shuffled(clues) {
            let rest = clues - orbit;
            if rest.len() >= self.fewest_clues && self.judge.technique_miss(rest).is_none() {
                clues = rest;
            }
        }
        self.judge.assess(clues).map_continue(drop)
    }
}
