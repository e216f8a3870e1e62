//! What follows from a unique rectangle or loop, by the shape of its roof.

use super::covers::for_each_cover;
use crate::grade::{Account, Build, Effect, Escape, Finds, Flow, Technique, Words};
use crate::grid::{Candidate, Constraint, DigitSet, Geometry, HouseId, Position, Set, SlotSet};

/// Explainer looks no further.
const LARGEST_SUBSET: usize = 5;

#[derive(Clone, Copy)]
pub(super) struct Loop<G: Geometry> {
    pub(super) cells: G::Cells,
    pub(super) digits: DigitSet,
}

impl<G: Geometry> Loop<G> {
    /// Types 1 to 5, as players number them.
    pub(super) fn offer_steps(self, at: &Position<G>, finds: &mut Finds) -> Flow {
        let roof = Roof::of(self, at);
        if roof.cells.is_single() {
            let victims = at.among(roof.cells, self.digits);
            return roof.offer(finds, Escape::OneCell, victims, |_| String::new(), []);
        }
        if roof.extras.is_single() {
            let victims = at.among(at.geometry.common_peers(roof.cells), roof.extras);
            roof.offer(finds, Escape::OneDigit, victims, |_| String::new(), [])?;
        }
        if roof.cells.is_pair() {
            if roof.extras.has_several() {
                roof.subsets(finds)?;
            }
            roof.conjugate(finds)?;
        }
        Flow::Continue(())
    }
}

/// The cells of a loop that have more candidates than its two digits.
pub(super) struct Roof<'a, G: Geometry> {
    at: &'a Position<G>,
    ring: Loop<G>,
    pub(super) cells: G::Cells,
    extras: DigitSet,
}

impl<'a, G: Geometry> Roof<'a, G> {
    pub(super) fn of(ring: Loop<G>, at: &'a Position<G>) -> Self {
        let extra_candidates = || at.among(ring.cells, at.geometry.digits() - ring.digits);
        let cells = G::Cells::of(extra_candidates().map(|extra| extra.cell));
        Self { at, ring, cells, extras: DigitSet::of(extra_candidates().map(|extra| extra.digit)) }
    }

    /// One roof cell must be a, since a has no other place; the other then must not be b.
    fn conjugate(&self, finds: &mut Finds) -> Flow {
        let at = self.at;
        for digit in self.ring.digits.iter() {
            let mut houses = at.geometry.common_houses(self.cells);
            let Some(house) = houses.find(|&house| at.slots(house, digit).is_pair()) else {
                continue;
            };
            let victims = at.among(self.cells, self.ring.digits.without(digit));
            let sequel = |say: Words<G>| {
                let (digit, house) = (say.digit(digit), say.house(house));
                format!(". The other cell must be {digit}, which has no other place in {house}")
            };
            self.offer(
                finds,
                Escape::Conjugate,
                victims,
                sequel,
                [Constraint::House(house, digit)],
            )?;
        }
        Flow::Continue(())
    }

    /// The two roof cells act as one cell, in a subset of a house that they share. Explainer looks only
    /// for those that take up at most half of its empty cells.
    fn subsets(&self, finds: &mut Finds) -> Flow {
        for size in self.extras.len()..=LARGEST_SUBSET {
            for house in self.at.geometry.common_houses(self.cells) {
                let empty_cells = self.at.missing(house).len();
                if empty_cells >= 2 * size || !finds.is_explainer {
                    self.naked_subsets(finds, house, size)?;
                }
                if empty_cells > 2 * size {
                    self.hidden_subsets(finds, house, size)?;
                }
            }
        }
        Flow::Continue(())
    }

    fn naked_subsets(&self, finds: &mut Finds, house: HouseId, size: usize) -> Flow {
        let (at, extras) = (self.at, self.extras);
        let others = at.geometry.house(house).cells - self.cells;
        let in_both = self.cells.iter().fold(extras, |digits, cell| digits & at.candidates(cell));
        let options = |cell| at.candidates(cell).if_several();
        for_each_cover(others, options, (size - 1, size), in_both, |cells, digits| {
            let victims = at
                .among(finds.around(at, house, self.cells | cells), digits)
                .filter(|_| extras.is_subset(digits));
            let sequel = |say: Words<G>| {
                let (cells, digits) = (say.cells(cells), say.digits(digits));
                format!(". With {cells}, that cell uses up {digits} in {}", say.house(house))
            };
            let premises = cells.iter().map(Constraint::Cell);
            self.offer(finds, Escape::NakedSubset(size), victims, sequel, premises)
        })
    }

    fn hidden_subsets(&self, finds: &mut Finds, house: HouseId, size: usize) -> Flow {
        let (at, pair) = (self.at, self.ring.digits);
        let line = at.geometry.house(house);
        let roof = SlotSet::of(
            (0..at.geometry.size()).filter(|&slot| self.cells.contains(line.cell(slot))),
        );
        let options = |digit| at.slots(house, digit) - roof;
        let pair_slots = pair.iter().fold(SlotSet::EMPTY, |slots, digit| slots | options(digit));
        let others = at.missing(house) - pair - self.extras;
        for_each_cover(others, options, (size - 2, size - 1), pair_slots, |digits, slots| {
            let (digits, cells) = (digits | pair, line.cells_at(slots));
            let victims = at.among(cells, at.geometry.digits() - digits);
            let sequel = |say: Words<G>| {
                let (cells, digits, house) =
                    (say.cells(cells), say.digits(digits), say.house(house));
                format!(". The digits {digits} then need the other cell and {cells} in {house}")
            };
            let premises = digits.iter().map(|digit| Constraint::House(house, digit));
            self.offer(finds, Escape::HiddenSubset(size), victims, sequel, premises)
        })
    }

    /// `sequel` ends the argument, and `premises` are what it relies on beside the loop.
    fn offer(
        &self,
        finds: &mut Finds,
        escape: Escape,
        victims: impl Iterator<Item = Candidate>,
        sequel: impl FnOnce(Words<G>) -> String,
        premises: impl IntoIterator<Item = Constraint>,
    ) -> Flow {
        let Loop { cells, digits } = self.ring;
        let technique =
            if cells.len() == 4 { Technique::UniqueRectangle } else { Technique::UniqueLoop };
        let kind = (technique, Build::Loop(cells.len(), escape));
        finds.offer(self.at, kind, Effect::removing(victims), |say| {
            let (roof, extras) = (say.any_cell(self.cells), say.any_digit(self.extras));
            let reason = format!(
                "If {} held only {}, those could swap and give a second solution. To prevent that, \
                 {roof} must be {extras}{}",
                say.cells(cells),
                say.digits(digits),
                sequel(say)
            );
            Account::new(reason, self.at.among(cells, digits))
                .relying_on(cells.iter().map(Constraint::Cell).chain(premises))
        })
    }
}
