//! Almost locked sets: cells of one house with one more digit than cells.
//!
//! Such a set lacks exactly one of its digits. So if it lacks one, it holds all the others.

use super::groups::{Group, for_each_group};
use crate::grade::{Account, Words};
use crate::grid::{Candidate, Constraint, Digit, DigitSet, Geometry, MAX_SIZE, Position, Set};

/// Any on a grid up to 9x9. On larger ones the number of sets would explode.
fn most_cells(size: usize) -> usize {
    if size <= 9 { size - 1 } else { 4 }
}

pub(super) struct AlmostLocked<G: Geometry> {
    pub(super) cells: G::Cells,
    pub(super) digits: DigitSet,
    /// For each of its digits, the other places of that digit which see all of the set's own.
    watchers: [G::Cells; MAX_SIZE],
}

impl<G: Geometry> AlmostLocked<G> {
    /// The smallest first.
    pub(super) fn all(at: &Position<G>) -> Vec<Self> {
        let (geometry, most, mut sets) = (at.geometry, most_cells(at.geometry.size()), Vec::new());
        for house in geometry.house_ids() {
            for_each_group(at, geometry.house(house).cells, most, most + 1, &mut |group| {
                let is_new = || geometry.common_houses(group.cells).next() == Some(house);
                if group.digits.len() == group.cells.len() + 1 && is_new() {
                    sets.push(group);
                }
            });
        }
        sets.sort_by_key(|set| set.cells.len());
        sets.into_iter().map(|group| Self::new(at, group)).collect()
    }

    fn new(at: &Position<G>, Group { cells, digits }: Group<G>) -> Self {
        let mut watchers = [G::Cells::EMPTY; MAX_SIZE];
        for digit in digits.iter() {
            let places = at.places(digit);
            watchers[digit.index()] = places & at.geometry.common_peers(cells & places);
        }
        Self { cells, digits, watchers }
    }

    /// The cells that cannot be `digit` if this set holds it.
    pub(super) fn watchers(&self, digit: Digit) -> G::Cells {
        self.watchers[digit.index()]
    }

    /// The digits that at most one of the two sets can hold, since all their places see each other.
    pub(super) fn restricted(&self, other: &Self, at: &Position<G>) -> DigitSet {
        let is_restricted =
            |&digit: &Digit| (other.cells & at.places(digit)).is_subset(self.watchers(digit));
        DigitSet::of((self.digits & other.digits).iter().filter(is_restricted))
    }

    /// The candidates that are false if, for each of `digits`, one of the two sets holds it.
    pub(super) fn common_victims(
        &self,
        other: &Self,
        digits: DigitSet,
    ) -> impl Iterator<Item = Candidate> {
        digits.iter().flat_map(|digit| {
            let cells = self.watchers(digit) & other.watchers(digit);
            cells.iter().map(move |cell| Candidate::new(cell, digit))
        })
    }

    /// An account that names up to three sets A, B and C, and goes on with `argument`.
    pub(super) fn account(
        sets: &[&Self],
        at: &Position<G>,
        say: Words<G>,
        argument: &str,
    ) -> Account {
        let named = || ["set A", "set B", "set C"].into_iter().zip(sets);
        let introductions = named().map(|(name, set)| {
            format!("{name} is {} (with {})", say.cells(set.cells), say.digits(set.digits))
        });
        let reason = format!(
            "Each of these sets lies in one house, and will hold all of its digits but one: {}. \
             {argument}",
            Vec::from_iter(introductions).join("; ")
        );
        let candidates = |cells| at.among(cells, at.geometry.digits());
        let cells = sets.iter().fold(G::Cells::EMPTY, |all, set| all | set.cells);
        let account =
            Account::new(reason, candidates(cells)).relying_on(cells.iter().map(Constraint::Cell));
        named().fold(account, |account, (name, set)| account.with_part(name, candidates(set.cells)))
    }
}

/// The end of an argument that sets A and B hold the victims' digits between them.
pub(super) fn conclusion(
    say: Words<impl Geometry>,
    victims: impl Iterator<Item = Candidate>,
) -> String {
    let digits = DigitSet::of(victims.map(|victim| victim.digit));
    let (z, which) = (say.digits(digits), if digits.is_single() { "that" } else { "such a" });
    format!(
        "Hence A or B holds {z}, and a cell that sees all places of {which} digit in both sets \
         cannot have it"
    )
}
