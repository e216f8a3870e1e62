//! One attempt, from its random stream and a freshly filled grid to a puzzle or nothing.

use super::digger::{Bounds, Digger, around_a_house};
use super::judge::Judge;
use super::key::Key;
use super::layout::{Layout, Start, Steer};
use super::plan::Plan;
use super::strategy::Strategy;
use crate::generate::attempt::Attempt;
use crate::generate::meter::Meter;
use crate::generate::request::{Request, usual_fewest_clues};
use crate::grade::{Grade, Technique};
use crate::grid::{Cell, Puzzle, Set};
use crate::solve::{Board, CellsOf, Random};

#[derive(Debug)]
pub(in crate::generate) struct Search {
    request: Request,
    key: Key,
    plan: Plan,
    /// The clue counts that the range and the symmetry allow.
    counts: Vec<usize>,
    layout: Layout,
}

impl Search {
    pub(in crate::generate) fn new(request: &Request, seed: &str) -> Self {
        let counts =
            request.symmetric_counts().filter(|&count| request.clue_span().contains(count));
        Self {
            request: request.clone(),
            key: Key::new(request, seed),
            plan: Plan::of(request),
            counts: counts.collect(),
            layout: Layout::of(request),
        }
    }

    pub(in crate::generate) fn attempt(&self, index: u64, number: u64, allowance: u64) -> Attempt {
        let meter = Meter::new(self.request.size, self.request.variant(), allowance);
        let found = self.find(self.key.stream(index, number), &meter);
        Attempt { found, work: meter.spent() }
    }

    pub(in crate::generate) fn find(
        &self,
        random: Random,
        meter: &Meter,
    ) -> Option<(Puzzle, Grade)> {
        self.layout.fill_and_steer(self, random, meter)
    }

    /// The fewest clues to dig down to, and the cells to leave alone on the way. `None` if no count
    /// will do, as may be so of a stored request.
    ///
    /// If the range reaches down to where digging ends by itself, each attempt digs as far as it
    /// can. A higher range is covered evenly, by aiming each attempt at a random count.
    fn aim<Cells: Set<Item = Cell>>(&self, random: &mut Random) -> Option<(usize, Cells)> {
        let Request { size, variant, minimal, symmetry, .. } = self.request;
        let lowest = *self.counts.first()?;
        if minimal || self.plan == Plan::Pad {
            return Some((0, Cells::EMPTY));
        }
        if lowest < usual_fewest_clues(size, variant) && self.counts.len() > 1 {
            return Some((lowest, Cells::EMPTY));
        }
        let aim = self.counts[random.below(self.counts.len())];
        // Under a half turn, only the centre can make a count odd.
        let needs_centre = aim % 2 == 1 && symmetry.has_half_turn();
        Some((aim, Cells::of(needs_centre.then_some(Cell::new(size * size / 2)))))
    }
}

impl Steer for Search {
    fn steer<B: Board>(&self, start: Start<B>) -> Option<(Puzzle, Grade)> {
        let Start { shape, orbits, solution, mut random, meter } = start;
        let (request, (fewest_clues, kept)) = (&self.request, self.aim(&mut random)?);
        // A hidden quad needs nine empty cells, which on a 9x9 grid is a whole house.
        let clears_a_house = request.require.contains(&Technique::HiddenQuad)
            || request.rating == const { Technique::HiddenQuad.ratings() }.into();
        let cleared = if clears_a_house {
            around_a_house(solution.geometry(), orbits, &mut random)
        } else {
            CellsOf::<B>::EMPTY
        };
        let bounds = Bounds { fewest_clues, kept, cleared };
        let digger = Digger::new(solution, orbits, bounds, random, meter);
        let judge = Judge::new(request, shape, solution, meter);
        Strategy { request, digger, judge }.run(self.plan).break_value()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generate::Profile;
    use crate::grade::Difficulty;
    use crate::grid::{Shape, Symmetry, Tables};

    #[test]
    fn the_general_solver_on_run_time_tables_finds_the_very_same_puzzles() {
        let built_in = Difficulty::ALL.iter().map(|&band| Profile::new().difficulty(band));
        let others = [
            Profile::new().minimal().symmetry(Symmetry::None),
            Profile::new().difficulty(Difficulty::Expert).clues(40..=44),
        ];
        for request in built_in.chain(others).map(|profile| profile.resolve().unwrap()) {
            let tuned = Search::new(&request, "same");
            let tables = Tables::new(&Shape::CLASSIC);
            let layout = Layout::Fixed(Shape::CLASSIC, tables.into(), request.symmetry.orbits(9));
            let general = Search { layout, ..Search::new(&request, "same") };
            let successes = (0..1000).filter(|&attempt| {
                let made = tuned.attempt(0, attempt, u64::MAX).found;
                assert_eq!(general.attempt(0, attempt, u64::MAX).found, made, "{request}");
                made.is_some()
            });
            assert_eq!(successes.take(4).count(), 4);
        }
    }
}
