//! Naked and hidden pairs, triples and quads.
//!
//! When `K` cells of a house and `K` digits are bound to each other, no other cell of the house
//! can take those digits, and no other digit those cells.

use super::covers::for_each_cover;
use crate::grade::{Account, Finds, Flow, Technique, reason};
use crate::grid::{
    Candidate, Choice, DigitSet, Geometry, HouseId, HouseSet, Position, Set, SlotSet,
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
            for_each_cover::<G, _, _>(
                cells_in(house),
                options,
                (K, K),
                DigitSet::EMPTY,
                |cells, digits| visit(Self { house, cells, digits }),
            )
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
            for_each_cover::<G, _, _>(
                digits_in(house),
                options,
                (K, K),
                SlotSet::EMPTY,
                |digits, slots| {
                    visit(Self { house, cells: at.geometry.house(house).cells_at(slots), digits })
                },
            )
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

    fn naked_account(self, at: &Position<G>) -> Account {
        let Self { house, cells, digits } = self;
        let reason = reason!("naked-subset", house, cells, digits);
        Account::new(reason, at.among(self.cells, self.digits))
            .showing([self.house])
            .relying_on(self.cells.iter().map(Choice::Cell))
    }

    fn hidden_account(self, at: &Position<G>) -> Account {
        let Self { house, cells, digits } = self;
        let reason = reason!("hidden-subset", house, digits, cells);
        Account::new(reason, at.among(self.cells, self.digits))
            .showing([self.house])
            .relying_on(self.digits.iter().map(|digit| Choice::House(self.house, digit)))
    }
}

const NAKED: [Technique; 3] = [Technique::NakedPair, Technique::NakedTriple, Technique::NakedQuad];
const HIDDEN: [Technique; 3] =
    [Technique::HiddenPair, Technique::HiddenTriple, Technique::HiddenQuad];

/// The houses to search, and the fewest empty cells that one must have.
///
/// The other empty cells of a naked subset's house are a hidden subset with the same victims, and
/// the other way round. If those are fewer than `rest`, a lower rung has already found them.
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
        finds.remove(NAKED[K - 2], victims, || subset.naked_account(at))
    })
}

pub(crate) fn hidden<G: Geometry, const K: usize>(at: &Position<G>, finds: &mut Finds) -> Flow {
    Subset::for_each_hidden::<K>(at, scope(at, finds, K, K + 1), |subset| {
        finds.remove(HIDDEN[K - 2], subset.intruders(at), || subset.hidden_account(at))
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
            finds.place(technique, Candidate::new(cell, digit), || {
                subset
                    .hidden_account(at)
                    .within(|pattern| reason!("direct-hidden-subset", pattern, digit))
            })?;
        }
        Flow::Continue(())
    })
}
