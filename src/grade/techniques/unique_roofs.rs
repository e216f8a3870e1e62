//! What follows from a unique rectangle or loop, by the shape of its roof.

use super::covers::for_each_cover;
use crate::grade::{Account, Build, Effect, Escape, Finds, Flow, Reason, Technique, reason};
use crate::grid::{Candidate, Choice, Digit, DigitSet, Geometry, HouseId, Position, Set, SlotSet};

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
            return roof.offer(finds, Escape::OneCell, victims, Account::bare);
        }
        if roof.extras.is_single() {
            let victims = at.among(at.geometry.common_peers(roof.cells), roof.extras);
            roof.offer(finds, Escape::OneDigit, victims, Account::bare)?;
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
            self.offer(finds, Escape::Conjugate, victims, |pattern| {
                conjugate_sequel(pattern, house, digit)
            })?;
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
        for_each_cover::<G, _, _>(others, options, (size - 1, size), in_both, |cells, digits| {
            let victims = at
                .among(finds.around(at, house, self.cells | cells), digits)
                .filter(|_| extras.is_subset(digits));
            self.offer(finds, Escape::NakedSubset(size), victims, |pattern| {
                subset_sequel(at, pattern, house, cells, digits)
            })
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
        for_each_cover::<G, _, _>(
            others,
            options,
            (size - 2, size - 1),
            pair_slots,
            |digits, slots| {
                let (digits, cells) = (digits | pair, line.cells_at(slots));
                let victims = at.among(cells, at.geometry.digits() - digits);
                self.offer(finds, Escape::HiddenSubset(size), victims, |pattern| {
                    Account::bare(reason!("escape-hidden-subset", pattern, house, cells, digits))
                        .with_part("label-subset", at.among(cells, digits))
                        .showing([house])
                        .relying_on(digits.iter().map(|digit| Choice::House(house, digit)))
                })
            },
        )
    }

    /// `sequel` goes on from the reason why the roof has an extra digit.
    fn offer(
        &self,
        finds: &mut Finds,
        escape: Escape,
        victims: impl Iterator<Item = Candidate>,
        sequel: impl Fn(Reason) -> Account,
    ) -> Flow {
        let Loop { cells, digits } = self.ring;
        let technique =
            if cells.len() == 4 { Technique::UniqueRectangle } else { Technique::UniqueLoop };
        let kind = (technique, Build::Loop(cells.len(), escape));
        finds.offer(kind, Effect::removing(victims), || {
            sequel(reason!("unique-loop", cells, digits, roof = self.cells, extras = self.extras))
                .including(self.at.among(cells, digits))
                .proving_one_of(self.at.among(self.cells, self.extras))
                .relying_on(cells.iter().map(Choice::Cell))
        })
    }
}

/// The end of an argument in which one of two cells has an extra digit, and so the other `digit`.
pub(super) fn conjugate_sequel(pattern: Reason, house: HouseId, digit: Digit) -> Account {
    Account::bare(reason!("escape-conjugate", pattern, digit, house))
        .showing([house])
        .relying_on([Choice::House(house, digit)])
}

/// The end of an argument in which the cell with an extra digit makes a naked subset with `cells`.
pub(super) fn subset_sequel<G: Geometry>(
    at: &Position<G>,
    pattern: Reason,
    house: HouseId,
    cells: G::Cells,
    digits: DigitSet,
) -> Account {
    Account::bare(reason!("escape-naked-subset", pattern, cells, digits, house))
        .with_part("label-subset", at.among(cells, digits))
        .showing([house])
        .relying_on(cells.iter().map(Choice::Cell))
}
