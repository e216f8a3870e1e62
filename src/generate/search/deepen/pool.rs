//! The most resistant puzzles of one attempt, and how new ones are bred from them.

use std::collections::HashSet;

use super::resistance::{Resistance, resistance};
use crate::generate::digger::{Bounds, Condition, Digger};
use crate::generate::request::Request;
use crate::generate::setter::{Clues, Draft, Setter, cells_of, fingerprint};
use crate::grid::{Geometry, Set};
use crate::solve::{CellsOf, Solver};

/// Clues with more solutions than so many guesses can list seldom lack just one clue.
const LISTING_GUESSES: usize = 100;
/// Of five moves, so many erase one more orbit, up to `MOST_ERASED`.
const MORE_OF_FIVE: usize = 2;
const MOST_ERASED: usize = 3;
/// Moves only ever keep or lower the number of clues, but for one in so many.
const GROWING_ODDS: usize = 10;
/// The hardest puzzles known have 21 to 24 clues.
const GROWS_UP_TO: usize = 24;

pub(super) struct Member<B> {
    resistance: Resistance,
    pub(super) clues: Clues,
    pub(super) solution: B,
    pub(super) is_graded: bool,
}

pub(super) struct Pool<'a, B: Solver> {
    request: &'a Request,
    setter: Setter<'a, B>,
    capacity: usize,
    /// The most resistant first.
    pub(super) members: Vec<Member<B>>,
    /// The fingerprints of the clues that have been looked at.
    seen: HashSet<u64>,
}

impl<'a, B: Solver> Pool<'a, B> {
    pub(super) fn new(request: &'a Request, setter: Setter<'a, B>, capacity: usize) -> Self {
        Self { request, setter, capacity, members: Vec::new(), seen: HashSet::new() }
    }

    pub(super) fn best(&self) -> Resistance {
        self.members.first().map(|member| member.resistance).unwrap_or_default()
    }

    /// Erases a few clues of a random member, and offers every puzzle that one way of filling the
    /// gap leads to.
    pub(super) fn breed(&mut self) -> Option<()> {
        let (mut draft, last_cells) = self.all_but_one_clue()?;
        self.seen.insert(!fingerprint(&draft.clues)).then_some(())?;
        for (clue, solution) in self.setter.last_clues(&draft.board, last_cells, LISTING_GUESSES) {
            draft.clues.push(clue);
            self.offer(&draft.clues, solution);
            draft.clues.pop();
        }
        Some(())
    }

    /// Takes the puzzle in, without its needless clues, if it beats a member.
    pub(super) fn offer(&mut self, clues: &Clues, solution: B) -> Option<()> {
        self.seen.insert(fingerprint(clues)).then_some(())?;
        let (cells, meter) = (cells_of(clues), self.setter.meter);
        let last = self.members.get(self.capacity - 1).map(|member| member.resistance);
        let least = last.and(self.members.iter().map(|member| member.resistance.first).min());
        let mut found = resistance(&solution, cells, least.unwrap_or(0), meter)?;
        (Some(found) > last).then_some(())?;
        let needed = self.needed(cells, &solution);
        if needed != cells {
            found = resistance(&solution, needed, 0, meter)?;
        }
        // Equal resistance nearly always means a twin, and twins would soon fill the pool.
        let place = self.members.binary_search_by(|member| found.cmp(&member.resistance)).err()?;
        let clues = solution.entries(needed).collect();
        self.members.insert(place, Member { resistance: found, clues, solution, is_graded: false });
        self.members.truncate(self.capacity);
        Some(())
    }

    fn needed(&mut self, clues: CellsOf<B>, solution: &B) -> CellsOf<B> {
        if self.request.pattern.is_some() {
            return clues;
        }
        let Setter { orbits, random, meter, .. } = &mut self.setter;
        let bounds = Bounds::down_to(self.request.clue_span().min);
        Digger::new(solution, orbits, bounds, random.fork(), meter).dig(
            clues,
            clues,
            Condition::Unique,
        )
    }

    /// The clues, and the cells in which the last may go.
    fn all_but_one_clue(&mut self) -> Option<(Draft<B>, CellsOf<B>)> {
        let setter = &mut self.setter;
        let parent = &self.members.get(setter.random.below(self.members.len()))?.clues;
        let (cells, mut erased): (CellsOf<B>, _) = (cells_of(parent), CellsOf::<B>::EMPTY);
        for _ in 0..MOST_ERASED {
            let cell = setter.random.pick(cells - erased)?;
            erased |= setter.orbit_of(cell);
            if setter.random.below(5) >= MORE_OF_FIVE {
                break;
            }
        }
        let mut draft = setter.erase(parent, erased);
        let (mut new, is_free) = match self.request.pattern {
            Some(_) => (erased, false),
            None => (
                self.new_cells(&draft, cells.len())?,
                self.setter.orbits.len() == self.setter.geometry.area(),
            ),
        };
        while new.has_several() {
            let cell = self.setter.random.pick(new)?;
            self.setter.write_any(&mut draft, cell)?;
            new.remove(cell);
        }
        let last_cells = if is_free { draft.board.census().undecided() } else { new };
        Some((draft, last_cells))
    }

    /// Random orbits that bring the draft back to about `count` clues.
    fn new_cells(&mut self, draft: &Draft<B>, count: usize) -> Option<CellsOf<B>> {
        let (setter, allowed) = (&mut self.setter, self.request.clue_span());
        let grows = count < GROWS_UP_TO && setter.random.below(GROWING_ODDS) == 0;
        let (open, mut new) = (draft.board.census().undecided(), CellsOf::<B>::EMPTY);
        while draft.clues.len() + new.len() < count + usize::from(grows) {
            let cell = setter.random.pick(open - new)?;
            new |= setter.orbit_of(cell);
        }
        allowed.contains(draft.clues.len() + new.len()).then_some(new)
    }
}
