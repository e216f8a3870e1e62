//! The most resistant puzzles of one attempt, and how new ones are bred from them.

use std::collections::HashSet;

use super::effort::{Effort, Parents};
use super::resistance::{Resistance, resistance, second_depth};
use crate::generate::digger::{Bounds, Condition, Digger};
use crate::generate::request::Request;
use crate::generate::setter::{Clues, Draft, Setter, cells_of, fingerprint};
use crate::grid::{Geometry, Set};
use crate::solve::{CellsOf, Solver};

/// The best member leaves the pool after so many moves.
const MOVES_FROM_BEST: usize = 50;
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
    moves: usize,
}

pub(super) struct Pool<'a, B: Solver> {
    request: &'a Request,
    setter: Setter<'a, B>,
    effort: &'a Effort,
    /// The most resistant first.
    members: Vec<Member<B>>,
    /// Those that have left the pool after their moves and hold out, in the same order.
    retired: Vec<Member<B>>,
    /// The most resistance that a member has had.
    pub(super) record: Resistance,
    /// The fingerprints of the clues that have been looked at.
    seen: HashSet<u64>,
    /// What twins have in common, so that none of a member that has left comes back.
    traits: HashSet<(Resistance, usize)>,
}

impl<'a, B: Solver> Pool<'a, B> {
    pub(super) fn new(request: &'a Request, setter: Setter<'a, B>, effort: &'a Effort) -> Self {
        let (members, retired, record, seen, traits) = Default::default();
        Self { request, setter, effort, members, retired, record, seen, traits }
    }

    /// The members that are worth a grade and have had none, the most resistant first.
    pub(super) fn ungraded(&mut self) -> impl DoubleEndedIterator<Item = &mut Member<B>> {
        let members = match self.effort.parents {
            Parents::Any => &mut self.members,
            Parents::Best => &mut self.retired,
        };
        members.iter_mut().filter(|member| !member.is_graded)
    }

    /// Erases a few clues of a member, and offers every puzzle that one way of filling the gap
    /// leads to.
    pub(super) fn breed(&mut self) -> Option<()> {
        let (mut draft, last_cells) = self.all_but_one_clue()?;
        self.seen.insert(!fingerprint(&draft.clues)).then_some(())?;
        let guesses = self.effort.listing_guesses;
        for (clue, solution) in self.setter.last_clues(&draft.board, last_cells, guesses) {
            draft.clues.push(clue);
            self.offer(&draft.clues, solution);
            draft.clues.pop();
        }
        Some(())
    }

    /// Takes the puzzle in, without its needless clues, if it beats a member.
    pub(super) fn offer(&mut self, clues: &Clues, solution: B) -> Option<()> {
        self.seen.insert(fingerprint(clues)).then_some(())?;
        let cells = cells_of(clues);
        let last = self.members.get(self.effort.members - 1).map(|member| member.resistance);
        let least = last.and(self.members.iter().map(|member| member.resistance.first).min());
        let mut found = self.measure(&solution, cells, least.unwrap_or(0), last)?;
        (Some(found) > last).then_some(())?;
        let needed = self.needed(cells, &solution);
        if needed != cells {
            found = self.measure(&solution, needed, 0, None)?;
        }
        // Equal resistance nearly always means a twin, and twins would soon fill the pool.
        let place = self.members.binary_search_by(|member| found.cmp(&member.resistance)).err()?;
        let clues = solution.entries(needed).collect();
        let member = Member { resistance: found, clues, solution, is_graded: false, moves: 0 };
        self.members.insert(place, member);
        self.members.truncate(self.effort.members);
        self.record = self.record.max(found);
        Some(())
    }

    /// `None` if the puzzle is not worth a place, with `least_first` and `to_beat` in the pool.
    fn measure(
        &mut self,
        solution: &B,
        clues: CellsOf<B>,
        least_first: usize,
        to_beat: Option<Resistance>,
    ) -> Option<Resistance> {
        let (found, board) = resistance(solution, clues, least_first, self.setter.meter)?;
        if self.effort.parents == Parents::Any {
            return Some(found);
        }
        // Twins also have the same numbers of places, though for other digits.
        let mut start = solution.keeping(clues);
        start.settle();
        let outline = start.geometry().digits().iter().map(|it| start.places(it).len().pow(3));
        self.traits.insert((found, outline.sum())).then_some(())?;
        second_depth(found, board, solution, to_beat.unwrap_or_default(), self.setter.meter)
    }

    /// The place of the member that the next move starts from.
    fn parent(&mut self) -> Option<usize> {
        if self.effort.parents == Parents::Any {
            return Some(self.setter.random.below(self.members.len()));
        }
        if self.members.len() > 1 && self.members[0].moves >= MOVES_FROM_BEST {
            let best = self.members.remove(0);
            if best.resistance.holds_out() {
                let place = self.retired.partition_point(|it| it.resistance > best.resistance);
                self.retired.insert(place, best);
            }
        }
        self.members.first_mut()?.moves += 1;
        Some(0)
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
        let (place, more_of_five) = (self.parent()?, self.effort.more_of_five);
        let (setter, parent) = (&mut self.setter, &self.members.get(place)?.clues);
        let (cells, mut erased): (CellsOf<B>, _) = (cells_of(parent), CellsOf::<B>::EMPTY);
        for _ in 0..MOST_ERASED {
            let cell = setter.random.pick(cells - erased)?;
            erased |= setter.orbit_of(cell);
            if setter.random.below(5) >= more_of_five {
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
