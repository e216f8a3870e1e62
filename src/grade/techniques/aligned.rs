//! Aligned pair and triple exclusion.
//!
//! Try every way to fill two or three *base* cells. A way fails if it repeats a digit among peers,
//! or takes all the candidates of an *excluder*, a cell that sees the whole base. A candidate that
//! appears only in ways that fail is false.

use arrayvec::ArrayVec;

use crate::grade::{Account, Finds, Flow, Reason, Statement, Task, Technique, Value, reason};
use crate::grid::{ByDigit, Candidate, Cell, Digit, DigitSet, Geometry, Position, Set};

/// No two cells of any shape have more peers in common.
const MAX_EXCLUDERS: usize = 64;

pub(crate) fn pair<G: Geometry>(at: &Position<G>, finds: &mut Finds) -> Flow {
    let [_, pairs] = at.cells_by_count();
    if !has_excluded_pair(at, pairs) {
        return Flow::Continue(());
    }
    for_each_pair(at, pairs, |base, excluders| {
        offer(at, finds, Technique::AlignedPairExclusion, base, excluders)
    })
}

/// A quick test. A victim needs a partner cell each of whose other digits makes an excluder with it.
fn has_excluded_pair<G: Geometry>(at: &Position<G>, pairs: G::Cells) -> bool {
    let geometry = at.geometry;
    geometry.digits().iter().any(|digit| {
        let excluders = pairs & at.places(digit);
        // By their other digit, the cells that see such an excluder.
        let mut barred = ByDigit::<G::Cells, _>::filled(G::Cells::EMPTY);
        for cell in excluders.iter() {
            let other = at.candidates(cell).without(digit).first().unwrap_or_default();
            barred[other] |= geometry.peers(cell);
        }
        let others = geometry.digits().without(digit).iter();
        let free = others.fold(G::Cells::EMPTY, |free, it| free | (at.places(it) - barred[it]));
        (at.empty_cells() - free).iter().any(|partner| {
            let (own, near) = (at.candidates(partner), geometry.peers(partner));
            let mut victims =
                at.places(digit) & if own.contains(digit) { near } else { geometry.cells() };
            for other in own.without(digit).iter() {
                victims &= geometry.any_peers(excluders & near & at.places(other));
            }
            !victims.without(partner).is_empty()
        })
    })
}

pub(crate) fn triple<G: Geometry>(at: &Position<G>, finds: &mut Finds) -> Flow {
    let geometry = at.geometry;
    let [_, pairs, triples] = at.cells_by_count();
    let small = pairs | triples;
    let changed = finds.memory.aligned_triples.changed_cells(at);
    for_each_pair(at, small, |[earlier, later], excluders| {
        let mut thirds = (small & seen_twice(geometry, excluders)).without(earlier).without(later);
        if !changed.contains(earlier) && !changed.contains(later) {
            thirds &= changed | geometry.any_peers(excluders & changed);
        }
        // Leave out the triples that have come up before, around an earlier pair.
        for (cell, other) in [(later, earlier), (earlier, later)] {
            if small.contains(cell) {
                let peers = geometry.peers(cell);
                let before = G::Cells::lowest(cell.index());
                thirds -= if peers.contains(other) { before } else { before & peers };
            }
        }
        let pattern = |third| ([earlier, later, third], excluders & geometry.peers(third));
        let has_victims = |&third: &Cell| {
            let (base, excluders) = pattern(third);
            victims(at, base, excluders).is_some()
        };
        // Putting cells in peer order is slow, so only those that will do are put in order.
        let near = thirds & (geometry.peers(earlier) | geometry.peers(later));
        finds.spend(Task::Victims, near.len())?;
        let thirds = G::Cells::of(near.iter().filter(has_victims));
        if thirds.is_empty() {
            return Flow::Continue(());
        }
        let later_thirds = geometry.in_peer_order(later, thirds - geometry.peers(earlier));
        geometry.in_peer_order(earlier, thirds).chain(later_thirds).try_for_each(|third| {
            let (base, excluders) = pattern(third);
            offer(at, finds, Technique::AlignedTripleExclusion, base, excluders)
        })
    })?;
    if finds.found.is_empty() {
        finds.memory.aligned_triples.note(at);
    }
    Flow::Continue(())
}

/// Visits the pairs of empty cells that two or more of `excluders` see, by their later cell.
fn for_each_pair<G: Geometry>(
    at: &Position<G>,
    excluders: G::Cells,
    mut visit: impl FnMut([Cell; 2], G::Cells) -> Flow,
) -> Flow {
    let geometry = at.geometry;
    for later in at.empty_cells().iter() {
        let near = excluders & geometry.peers(later);
        let partners =
            seen_twice(geometry, near) & at.empty_cells() & G::Cells::lowest(later.index());
        for earlier in partners.iter() {
            visit([earlier, later], near & geometry.peers(earlier))?;
        }
    }
    Flow::Continue(())
}

/// The cells that see two or more of `cells`.
fn seen_twice<G: Geometry>(geometry: G, cells: G::Cells) -> G::Cells {
    let (mut once, mut twice) = (G::Cells::EMPTY, G::Cells::EMPTY);
    for cell in cells.iter() {
        twice |= once & geometry.peers(cell);
        once |= geometry.peers(cell);
    }
    twice
}

fn offer<G: Geometry, const N: usize>(
    at: &Position<G>,
    finds: &mut Finds,
    technique: Technique,
    base: [Cell; N],
    excluders: G::Cells,
) -> Flow {
    let Some(victims) = victims(at, base, excluders) else { return Flow::Continue(()) };
    finds.remove(technique, victims.iter().copied(), || {
        let base = G::Cells::of(base);
        let cases =
            Value::list(victims.iter().map(|&victim| failures(at, victim, base, excluders)));
        let pattern = at.among(base | excluders, at.geometry.digits());
        Account::new(reason!("aligned-exclusion", cases), pattern)
    })
}

/// The candidates of the base that no good way uses, if there are any.
fn victims<G: Geometry, const N: usize>(
    at: &Position<G>,
    base: [Cell; N],
    excluders: G::Cells,
) -> Option<Vec<Candidate>> {
    let unused = base.map(|cell| at.candidates(cell));
    let (mut digits, mut contested) = (DigitSet::EMPTY, DigitSet::EMPTY);
    for own in unused {
        contested |= digits & own;
        digits |= own;
    }
    let mut ways = Ways { at, base, excluder_digits: ArrayVec::new(), unused };
    for own in excluders.iter().map(|cell| at.candidates(cell)).filter(|own| own.is_subset(digits))
    {
        ways.excluder_digits.push(own);
        contested |= own;
    }
    // A cell with a digit that nothing else wants can always step aside. If two can, what is left
    // is a smaller pattern, which a lower rung has dealt with.
    if unused.iter().filter(|own| !own.is_subset(contested)).count() >= 2 {
        return None;
    }
    if ways.use_all(&mut [Digit::default(); N], 0) {
        return None;
    }
    let unused = base.into_iter().zip(ways.unused);
    let victims: Vec<Candidate> =
        unused.flat_map(|(cell, digits)| at.among(G::Cells::single(cell), digits)).collect();
    (!victims.is_empty()).then_some(victims)
}

/// Goes through every way to fill the base that uses `victim`, and tells why each fails.
fn failures<G: Geometry>(
    at: &Position<G>,
    victim: Candidate,
    base: G::Cells,
    excluders: G::Cells,
) -> Reason {
    let mut failures = Vec::new();
    let mut fail = |way: &[Digit]| {
        let digits = Value::list(way.iter().copied());
        let taken = DigitSet::of(way.iter().copied()).with(victim.digit);
        let failure = match excluders.iter().find(|&cell| at.candidates(cell).is_subset(taken)) {
            Some(cell) => reason!("aligned-starves", digits, cell),
            None => reason!("aligned-repeats", digits),
        };
        failures.push(failure);
    };
    let cells = base.without(victim.cell);
    for one in at.candidates(cells.first().unwrap_or_default()).iter() {
        match cells.without_first().first() {
            Some(third) => at.candidates(third).iter().for_each(|other| fail(&[one, other])),
            None => fail(&[one]),
        }
    }
    let (assumption, failures) = (Statement::on(victim), Value::list(failures));
    reason!("aligned-case", assumption, cells, failures)
}

struct Ways<'a, G: Geometry, const N: usize> {
    at: &'a Position<G>,
    base: [Cell; N],
    excluder_digits: ArrayVec<DigitSet, MAX_EXCLUDERS>,
    /// Each base cell's candidates that no good way has used yet.
    unused: [DigitSet; N],
}

impl<G: Geometry, const N: usize> Ways<'_, G, N> {
    /// Goes through the good ways that start with `chosen[..next]`, until every candidate is used.
    fn use_all(&mut self, chosen: &mut [Digit; N], next: usize) -> bool {
        let cell = self.base[next];
        let (mut allowed, mut taken) = (self.at.candidates(cell), DigitSet::EMPTY);
        for (&other, &digit) in self.base.iter().zip(&chosen[..next]) {
            taken.insert(digit);
            if self.at.geometry.peers(cell).contains(other) {
                allowed.remove(digit);
            }
        }
        for &digits in &self.excluder_digits {
            allowed -= (digits - taken) - (digits - taken).if_several();
        }
        if next + 1 < N {
            return allowed.iter().any(|digit| {
                chosen[next] = digit;
                self.use_all(chosen, next + 1)
            });
        }
        if !allowed.is_empty() {
            self.unused
                .iter_mut()
                .zip(&chosen[..next])
                .for_each(|(unused, &digit)| unused.remove(digit));
            self.unused[next] -= allowed;
        }
        self.unused == [DigitSet::EMPTY; N]
    }
}
