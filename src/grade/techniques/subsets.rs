//! Naked and hidden pairs, triples and quads.
//!
//! When `K` cells of a house and `K` digits are bound to each other, no other cell of the house
//! can take those digits, and no other digit those cells.

use super::covers::for_each_cover;
use crate::grade::{Account, Finds, Flow, Technique, Words};
use crate::grid::{Candidate, Constraint, DigitSet, Geometry, HouseId, Position, Set, SlotSet};

#[derive(Clone, Copy)]
pub(crate) struct Subset<G: Geometry> {
    house: HouseId,
    cells: G::Cells,
    digits: DigitSet,
}

impl<G: Geometry> Subset<G> {
    /// Those in houses with at least so many empty cells.
    pub(crate) fn for_each_naked<const K: usize>(
        at: &Position<G>,
        empty_cells: usize,
        mut visit: impl FnMut(Self) -> Flow,
    ) -> Flow {
        let small =
            at.cells_by_count::<K>()[1..].iter().fold(G::Cells::EMPTY, |all, &cells| all | cells);
        let cells_in = |house| at.geometry.house(house).cells & small;
        let promising =
            |house| (at.missing(house).len() >= empty_cells) & cells_in(house).has_several();
        at.geometry.houses_where(promising).iter().try_for_each(|house| {
            let options = |cell| at.candidates(cell);
            for_each_cover(cells_in(house), options, (K, K), DigitSet::EMPTY, |cells, digits| {
                visit(Self { house, cells, digits })
            })
        })
    }

    pub(crate) fn for_each_hidden<const K: usize>(
        at: &Position<G>,
        empty_cells: usize,
        mut visit: impl FnMut(Self) -> Flow,
    ) -> Flow {
        let digits_in = |house| at.digits_with_places(house, 2, K);
        let promising =
            |house| (at.missing(house).len() >= empty_cells) & (digits_in(house).len() >= K);
        at.geometry.houses_where(promising).iter().try_for_each(|house| {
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

/// The empty cells that a house needs to be worth a look. The rest of a subset's house is a subset
/// of the other kind with the same victims, and a ladder has met that already if it is smaller.
fn empty_cells(finds: &Finds, size: usize, rest: usize) -> usize {
    size + if finds.wants_all { 1 } else { rest }
}

pub(crate) fn naked<G: Geometry, const K: usize>(at: &Position<G>, finds: &mut Finds) -> Flow {
    Subset::for_each_naked::<K>(at, empty_cells(finds, K, K), |subset| {
        let victims = at.among(finds.around(at, subset.house, subset.cells), subset.digits);
        finds.remove(at, NAKED[K - 2], victims, |say| subset.naked_account(at, say))
    })
}

pub(crate) fn hidden<G: Geometry, const K: usize>(at: &Position<G>, finds: &mut Finds) -> Flow {
    Subset::for_each_hidden::<K>(at, empty_cells(finds, K, K + 1), |subset| {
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
    Subset::for_each_hidden::<K>(at, K + 1, |subset| {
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
