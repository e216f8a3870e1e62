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
    /// The cells with two to `K` candidates.
    fn small_cells<const K: usize>(at: &Position<G>) -> G::Cells {
        at.cells_by_count::<K>()[1..].iter().fold(G::Cells::EMPTY, |all, &cells| all | cells)
    }

    /// The houses with at least so many empty cells that may have a naked subset.
    pub(crate) fn naked_houses<const K: usize>(at: &Position<G>, empty_cells: usize) -> HouseSet {
        let small = Self::small_cells::<K>(at);
        Self::roomy_houses(at, empty_cells, |house| {
            (at.geometry.house(house).cells & small).has_at_least(K)
        })
    }

    pub(crate) fn hidden_houses<const K: usize>(at: &Position<G>, empty_cells: usize) -> HouseSet {
        Self::roomy_houses(at, empty_cells, |house| match K {
            2 => at.may_have_hidden_pair(house),
            _ => at.digits_with_places(house, 2, K).has_at_least(K),
        })
    }

    #[inline(always)]
    fn roomy_houses(
        at: &Position<G>,
        empty_cells: usize,
        test: impl Fn(HouseId) -> bool,
    ) -> HouseSet {
        at.houses_lacking(empty_cells) & at.geometry.houses_where(at.geometry.all_ids(), test)
    }

    pub(crate) fn for_each_naked<const K: usize>(
        at: &Position<G>,
        houses: HouseSet,
        mut visit: impl FnMut(Self) -> Flow,
    ) -> Flow {
        if houses.is_empty() {
            return Flow::Continue(());
        }
        let small = Self::small_cells::<K>(at);
        houses.iter().try_for_each(|house| {
            let options = |cell| at.candidates(cell);
            for_each_cover::<G, _, _>(
                at.geometry.house(house).cells & small,
                options,
                (K, K),
                DigitSet::EMPTY,
                |cells, digits| visit(Self { house, cells, digits }),
            )
        })
    }

    pub(crate) fn for_each_hidden<const K: usize>(
        at: &Position<G>,
        houses: HouseSet,
        mut visit: impl FnMut(Self) -> Flow,
    ) -> Flow {
        houses.iter().try_for_each(|house| {
            let options = |digit| at.slots(house, digit);
            for_each_cover::<G, _, _>(
                at.digits_with_places(house, 2, K),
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

/// The fewest empty cells that a house must have for a subset of this size.
///
/// The other empty cells of a naked subset's house are a hidden subset with the same victims, and
/// the other way round. If those are fewer than `rest`, a lower rung has already found them.
fn fewest_empty(finds: &Finds, size: usize, rest: usize) -> usize {
    size + if finds.wants_all { 1 } else { rest }
}

pub(crate) fn naked<G: Geometry, const K: usize>(at: &Position<G>, finds: &mut Finds) -> Flow {
    let empty_cells = fewest_empty(finds, K, K);
    // On the player's ladder, a subset may have all its victims outside its house. On a classic grid
    // those are locked candidates, which a lower rung has already taken.
    let houses = if finds.is_explainer || (G::IS_CLASSIC && !finds.wants_all) {
        finds.memory.divisible_houses(at, empty_cells, Subset::naked_houses::<K>)
    } else {
        Subset::naked_houses::<K>(at, empty_cells)
    };
    Subset::for_each_naked::<K>(at, houses, |subset| {
        let victims = at.among(finds.around(at, subset.house, subset.cells), subset.digits);
        finds.remove(NAKED[K - 2], victims, || subset.naked_account(at))
    })
}

pub(crate) fn hidden<G: Geometry, const K: usize>(at: &Position<G>, finds: &mut Finds) -> Flow {
    let empty_cells = fewest_empty(finds, K, K + 1);
    let houses = finds.memory.divisible_houses(at, empty_cells, Subset::hidden_houses::<K>);
    Subset::for_each_hidden::<K>(at, houses, |subset| {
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
    let houses = match K {
        2 => Subset::hidden_houses::<K>(at, K + 1),
        _ => finds.memory.divisible_houses(at, K + 1, Subset::hidden_houses::<K>),
    };
    Subset::for_each_hidden::<K>(at, houses, |subset| {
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
