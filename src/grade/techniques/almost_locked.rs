//! ALS-XZ and the ALS-XY-wing.
//!
//! An *almost locked set* is some cells of one house with one more digit than cells. It lacks exactly
//! one of its digits, so if it lacks one, it holds all the others.

use std::ops::{BitAnd, BitOr};

use super::groups::{Group, for_each_group};
use crate::grade::bit_rows::{BitRows, numbers_in};
use crate::grade::{Account, Finds, Flow, Reason, Task, Technique, Value, reason};
use crate::grid::{ByDigit, Candidate, Choice, Digit, DigitSet, Geometry, Position, Set};

/// Any on a grid up to 9x9. On larger ones the number of sets would explode.
fn most_cells(size: usize) -> usize {
    if size <= 9 { size - 1 } else { 4 }
}

struct AlmostLocked<G: Geometry> {
    cells: G::Cells,
    digits: DigitSet,
    /// For each of its digits, the other places of that digit which see all of the set's own.
    watchers: ByDigit<G::Cells, G::Cells>,
}

impl<G: Geometry> AlmostLocked<G> {
    /// The smallest first.
    fn all(at: &Position<G>) -> Vec<Self> {
        let (geometry, most, mut sets) = (at.geometry, most_cells(at.geometry.size()), Vec::new());
        for house in geometry.house_ids() {
            for_each_group(at, geometry.house(house).cells, most, most + 1, &mut |group| {
                let is_new = || geometry.common_houses(group.cells).next() == Some(house);
                if group.digits.len() == group.cells.len() + 1 && is_new() {
                    sets.push(group);
                }
            });
        }
        sets.sort_by_cached_key(|set| set.cells.len());
        sets.into_iter().map(|group| Self::new(at, group)).collect()
    }

    fn new(at: &Position<G>, Group { cells, digits }: Group<G>) -> Self {
        let mut watchers = ByDigit::<G::Cells, _>::filled(G::Cells::EMPTY);
        for digit in digits.iter() {
            let places = at.places(digit);
            watchers[digit] = places & at.geometry.common_peers(cells & places);
        }
        Self { cells, digits, watchers }
    }

    /// The cells that cannot be `digit` if this set holds it.
    fn watchers(&self, digit: Digit) -> G::Cells {
        self.watchers[digit]
    }

    /// The digits that at most one of the two sets can hold, since all their places see each other.
    fn restricted(&self, other: &Self, at: &Position<G>) -> DigitSet {
        let is_restricted =
            |&digit: &Digit| (other.cells & at.places(digit)).is_subset(self.watchers(digit));
        DigitSet::of((self.digits & other.digits).iter().filter(is_restricted))
    }

    /// Of 64 sets, those that have a restricted digit with this one, and on another digit a common
    /// watcher or a second restriction. `watched` has the sets that each candidate watches.
    fn partners(&self, at: &Position<G>, watched: &BitRows, word: usize) -> u64 {
        let [mut partners, mut restricted, mut sharing] = [0; 3];
        for digit in self.digits.iter() {
            let sets =
                |cell| watched.word(Candidate::new(cell, digit).number(at.geometry.size()), word);
            let own = (self.cells & at.places(digit)).iter().map(sets).fold(!0, u64::bitand);
            let shared = self.watchers(digit).iter().map(sets).fold(own, u64::bitor);
            partners |= (own & sharing) | (shared & restricted);
            (restricted, sharing) = (restricted | own, sharing | shared);
        }
        partners
    }

    /// The candidates that are false if, for each of `digits`, one of the two sets holds it.
    fn common_victims(&self, other: &Self, digits: DigitSet) -> impl Iterator<Item = Candidate> {
        digits.iter().flat_map(|digit| {
            let cells = self.watchers(digit) & other.watchers(digit);
            cells.iter().map(move |cell| Candidate::new(cell, digit))
        })
    }

    /// An account that names up to three sets A, B and C, and goes on with `argument`.
    fn account(sets: &[&Self], at: &Position<G>, argument: Reason) -> Account {
        let named = || ["label-set-a", "label-set-b", "label-set-c"].into_iter().zip(sets);
        let introductions = named().map(|(key, set)| {
            let name = Reason::plain(key);
            reason!("als-set", name, cells = set.cells, digits = set.digits)
        });
        let reason = reason!("als", sets = Value::list(introductions), argument);
        let candidates = |cells| at.among(cells, at.geometry.digits());
        let cells = sets.iter().fold(G::Cells::EMPTY, |all, set| all | set.cells);
        let account =
            Account::new(reason, candidates(cells)).relying_on(cells.iter().map(Choice::Cell));
        named().fold(account, |account, (name, set)| account.with_part(name, candidates(set.cells)))
    }
}

/// The end of an argument that sets A and B hold the victims' digits between them.
fn conclusion(victims: impl Iterator<Item = Candidate>) -> Reason {
    reason!("als-ending", digits = DigitSet::of(victims.map(|victim| victim.digit)))
}

/// At most one of two almost locked sets holds x, so the other holds all its other digits. Any
/// digit z that they share is then in one of them. With two such x, each set lacks one of those,
/// and so both hold all their other digits.
pub(crate) fn xz<G: Geometry>(at: &Position<G>, finds: &mut Finds) -> Flow {
    let sets = AlmostLocked::all(at);
    let mut watched = BitRows::new(at.geometry.area() * at.geometry.size(), sets.len());
    for (index, b) in sets.iter().enumerate() {
        finds.spend(Task::Pairing, 2 * index)?;
        for word in 0..index.div_ceil(64) {
            for a in numbers_in(word, b.partners(at, &watched, word)).map(|number| &sets[number]) {
                match a.restricted(b, at) {
                    x if x.is_single() => singly_linked(at, finds, [a, b], x)?,
                    x if x.is_pair() => doubly_linked(at, finds, [a, b], x)?,
                    _ => {}
                }
            }
        }
        for watcher in b.common_victims(b, b.digits) {
            watched.insert(watcher.number(at.geometry.size()), index);
        }
    }
    Flow::Continue(())
}

fn singly_linked<G: Geometry>(
    at: &Position<G>,
    finds: &mut Finds,
    sets @ [a, b]: [&AlmostLocked<G>; 2],
    x: DigitSet,
) -> Flow {
    finds.spend(Task::Victims, 1)?;
    let victims = || a.common_victims(b, (a.digits & b.digits) - x);
    finds.remove(Technique::AlsXz, victims(), || {
        AlmostLocked::account(&sets, at, reason!("als-xz", x, ending = conclusion(victims())))
    })
}

fn doubly_linked<G: Geometry>(
    at: &Position<G>,
    finds: &mut Finds,
    sets @ [a, b]: [&AlmostLocked<G>; 2],
    x: DigitSet,
) -> Flow {
    finds.spend(Task::Victims, 2)?;
    let locked_in = sets.into_iter().flat_map(|set| set.common_victims(set, set.digits - x));
    finds.remove(Technique::AlsXz, a.common_victims(b, x).chain(locked_in), || {
        AlmostLocked::account(&sets, at, reason!("als-xz-double", x))
    })
}

/// The pivot holds x or y. That takes x from one pincer or y from the other, and that pincer then
/// holds z.
pub(crate) fn xy_wing<G: Geometry>(at: &Position<G>, finds: &mut Finds) -> Flow {
    let sets = AlmostLocked::all(at);
    for pivot in &sets {
        finds.spend(Task::Pairing, 2 * sets.len())?;
        let pincers: Vec<(&AlmostLocked<G>, Digit)> = (sets.iter())
            .flat_map(|set| pivot.restricted(set, at).iter().map(move |digit| (set, digit)))
            .collect();
        for (index, &(b, y)) in pincers.iter().enumerate() {
            finds.spend(Task::Pairing, index)?;
            for &(a, x) in pincers[..index].iter().filter(|&&(a, x)| x != y && a.cells != b.cells) {
                let victims = || a.common_victims(b, (a.digits & b.digits).without(x).without(y));
                if victims().next().is_none() {
                    continue;
                }
                finds.spend(Task::Victims, 1)?;
                finds.remove(Technique::AlsXyWing, victims(), || {
                    let argument = reason!("als-xy-wing", x, y, ending = conclusion(victims()));
                    AlmostLocked::account(&[a, b, pivot], at, argument)
                })?;
            }
        }
    }
    Flow::Continue(())
}
