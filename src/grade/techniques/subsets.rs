//! Naked and hidden pairs, triples and quads.
//!
//! When `K` cells of a house and `K` digits are bound to each other, no other cell of the house
//! can take those digits, and no other digit those cells.

use super::covers::for_each_cover;
use super::matching::has_useless_option;
use crate::grade::{Account, Finds, Flow, Technique, Words};
use crate::grid::{
    Candidate, Constraint, DigitSet, Geometry, HouseId, HouseSet, MAX_HOUSES, Position, Set,
    SlotSet, SlotTable,
};

#[derive(Clone, Copy)]
pub(crate) struct Subset<G: Geometry> {
    house: HouseId,
    cells: G::Cells,
    digits: DigitSet,
}

impl<G: Geometry> Subset<G> {
    /// Those in the `houses` with at least so many empty cells.
    pub(crate) fn for_each_naked<const K: usize>(
        at: &Position<G>,
        (houses, empty_cells): (HouseSet, usize),
        mut visit: impl FnMut(Self) -> Flow,
    ) -> Flow {
        let small =
            at.cells_by_count::<K>()[1..].iter().fold(G::Cells::EMPTY, |all, &cells| all | cells);
        let cells_in = |house| at.geometry.house(house).cells & small;
        let promising = |&house: &HouseId| {
            (at.missing(house).len() >= empty_cells) & cells_in(house).has_several()
        };
        houses.iter().filter(promising).try_for_each(|house| {
            let options = |cell| at.candidates(cell);
            for_each_cover(cells_in(house), options, (K, K), DigitSet::EMPTY, |cells, digits| {
                visit(Self { house, cells, digits })
            })
        })
    }

    pub(crate) fn for_each_hidden<const K: usize>(
        at: &Position<G>,
        (houses, empty_cells): (HouseSet, usize),
        mut visit: impl FnMut(Self) -> Flow,
    ) -> Flow {
        let digits_in = |house| at.digits_with_places(house, 2, K);
        let promising = |&house: &HouseId| {
            (at.missing(house).len() >= empty_cells) & (digits_in(house).len() >= K)
        };
        houses.iter().filter(promising).try_for_each(|house| {
            let options = |digit| at.slots(house, digit);
            for_each_cover(digits_in(house), options, (K, K), SlotSet::EMPTY, |digits, slots| {
                visit(Self { house, cells: at.geometry.house(house).cells_at(slots), digits })
            })
        })
    }

    /// The subset's digits in the rest of the house.
    pub(crate) fn elsewhere(self, at: &Position<G>) -> impl Iterator<Item = Candidate> {
        at.among(at.geometry.house(self.house).cells - self.cells, self.digits)
    }

    /// The other digits in the subset's cells.
    pub(crate) fn intruders(self, at: &Position<G>) -> impl Iterator<Item = Candidate> {
        at.among(self.cells, at.geometry.digits() - self.digits)
    }

    fn naked_account(self, at: &Position<G>, say: Words<G>) -> Account {
        let (house, cells) = (say.house(self.house), say.cells(self.cells));
        let reason =
            format!("In {house}, {cells} must share {} between them", say.digits(self.digits));
        Account::new(reason, at.among(self.cells, self.digits))
            .showing([self.house])
            .relying_on(self.cells.iter().map(Constraint::Cell))
    }

    fn hidden_account(self, at: &Position<G>, say: Words<G>, sequel: &str) -> Account {
        let (house, digits) = (say.house(self.house), say.digits(self.digits));
        let cells = say.cells(self.cells);
        let reason = format!("In {house}, the digits {digits} fit only in {cells}{sequel}");
        Account::new(reason, at.among(self.cells, self.digits))
            .showing([self.house])
            .relying_on(self.digits.iter().map(|digit| Constraint::House(self.house, digit)))
    }
}

const NAKED: [Technique; 3] = [Technique::NakedPair, Technique::NakedTriple, Technique::NakedQuad];
const HIDDEN: [Technique; 3] =
    [Technique::HiddenPair, Technique::HiddenTriple, Technique::HiddenQuad];

/// The houses in which a subset of some size may remove something.
pub(crate) struct Divisible {
    houses: HouseSet,
    revision: Option<u32>,
    looked_at: [SlotTable; MAX_HOUSES],
}

impl Default for Divisible {
    fn default() -> Self {
        Self { houses: HouseSet::EMPTY, revision: None, looked_at: [SlotTable::default(); _] }
    }
}

impl Divisible {
    fn update<G: Geometry>(&mut self, at: &Position<G>) -> HouseSet {
        if self.revision.replace(at.revision()) != Some(at.revision()) {
            let changed =
                at.geometry.houses_where(|it| *at.slot_table(it) != self.looked_at[it.index()]);
            self.houses -= changed;
            for house in changed.iter() {
                self.looked_at[house.index()] = *at.slot_table(house);
                // The smallest houses are quicker to search than to test.
                let digits = at.missing(house);
                if digits.len() < 4
                    || has_useless_option(digits.iter().map(|it| at.slots(house, it)))
                {
                    self.houses.insert(house);
                }
            }
        }
        self.houses
    }
}

/// The houses that are worth a look, and the empty cells that they need. The rest of a subset's house
/// is a subset of the other kind with the same victims, and a ladder has met that if it is smaller.
fn scope<G: Geometry>(
    at: &Position<G>,
    finds: &mut Finds,
    size: usize,
    rest: usize,
) -> (HouseSet, usize) {
    // On the player's ladder, a subset may have all its victims outside its house.
    let houses = if finds.is_explainer {
        finds.memory.divisible.update(at)
    } else {
        at.geometry.all_houses()
    };
    (houses, size + if finds.wants_all { 1 } else { rest })
}

pub(crate) fn naked<G: Geometry, const K: usize>(at: &Position<G>, finds: &mut Finds) -> Flow {
    Subset::for_each_naked::<K>(at, scope(at, finds, K, K), |subset| {
        let victims = at.among(finds.around(at, subset.house, subset.cells), subset.digits);
        finds.remove(at, NAKED[K - 2], victims, |say| subset.naked_account(at, say))
    })
}

pub(crate) fn hidden<G: Geometry, const K: usize>(at: &Position<G>, finds: &mut Finds) -> Flow {
    Subset::for_each_hidden::<K>(at, scope(at, finds, K, K + 1), |subset| {
        let account = |say| subset.hidden_account(at, say, "");
        finds.remove(at, HIDDEN[K - 2], subset.intruders(at), account)
    })
}

/// The hidden singles that a hidden subset uncovers in its own house.
pub(crate) fn direct_hidden<G: Geometry, const K: usize>(
    at: &Position<G>,
    finds: &mut Finds,
) -> Flow {
    let technique = [Technique::DirectHiddenPair, Technique::DirectHiddenTriple][K - 2];
    // Pairs come before naked singles, with which nearly every house is divisible.
    let houses = if K == 2 { at.geometry.all_houses() } else { finds.memory.divisible.update(at) };
    Subset::for_each_hidden::<K>(at, (houses, K + 1), |subset| {
        for digit in (at.missing(subset.house) - subset.digits).iter() {
            let places = at.places_in(subset.house, digit);
            let left = (places - subset.cells).only().filter(|_| places.has_several());
            let Some(cell) = left else { continue };
            finds.place(at, technique, Candidate::new(cell, digit), |say| {
                let sequel = format!(". That leaves one place for {}", say.digit(digit));
                subset.hidden_account(at, say, &sequel)
            })?;
        }
        Flow::Continue(())
    })
}
