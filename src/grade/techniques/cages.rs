//! What one cage's sum tells.

use std::collections::HashMap;

use arrayvec::ArrayVec;

use crate::grade::{Account, Finds, Flow, Reason, Technique, Value, reason};
use crate::grid::{
    CageTable, Candidate, Cell, Combinations, Constraint, DigitSet, Geometry, MAX_KILLER_SIZE,
    Position, Set,
};

/// A player weighs so many combinations at a glance.
const FEW: usize = 3;

/// The digits of each of a cage's empty cells.
type Marks = ArrayVec<DigitSet, MAX_KILLER_SIZE>;

/// How a cage's empty cells can be filled.
#[derive(Clone, Default)]
struct Filling {
    /// Their candidates, and those of them that can make the sum.
    marks: Marks,
    fitting: Marks,
    combinations: Combinations,
}

impl Filling {
    /// Works it out anew, unless the cage's marks are the same as last time.
    #[inline]
    fn update<G: Geometry>(&mut self, at: &Position<G>, cage: &CageTable<G::Cells>) {
        let marks = (cage.cells & at.empty_cells()).iter().map(|cell| at.candidates(cell));
        if !marks.clone().eq(self.marks.iter().copied()) {
            self.marks = marks.collect();
            self.fitting = self.marks.clone();
            self.combinations = Combinations::fit(&mut self.fitting, rest(at, cage));
        }
    }

    /// The candidates with which the sum cannot be made.
    fn misfits<G: Geometry>(
        &self,
        at: &Position<G>,
        cage: &CageTable<G::Cells>,
    ) -> impl Iterator<Item = Candidate> {
        let cells = (cage.cells & at.empty_cells()).iter().zip(&self.fitting);
        cells.flat_map(|(cell, &fitting)| {
            (at.candidates(cell) - fitting).iter().map(move |digit| Candidate::new(cell, digit))
        })
    }

    /// The combinations, in the order in which players list them.
    fn ways(&self) -> Value {
        let mut ways = Vec::from_iter(self.combinations.iter());
        ways.sort_unstable_by(|one, other| one.iter().cmp(other.iter()));
        Value::list(ways.into_iter().map(|digits| reason!("combination", digits)))
    }

    fn is_plain(&self) -> bool {
        self.marks.len() <= 2 || self.combinations.len() <= FEW
    }

    fn account<G: Geometry>(&self, at: &Position<G>, cage: &CageTable<G::Cells>) -> Account {
        let (empty, ways) = (cage.cells & at.empty_cells(), self.ways());
        let reason = reason!(
            "cage-combinations",
            cage = name(cage),
            cells = empty,
            sum = rest(at, cage),
            ways
        );
        let fitting = empty.iter().zip(&self.fitting);
        let pattern = fitting.flat_map(|(cell, &digits)| at.among(G::Cells::single(cell), digits));
        Account::new(reason, pattern).relying_on(empty.iter().map(Constraint::Cell))
    }
}

/// The fillings that a search for chains has worked out, by the cage's sum less its written
/// digits and by its marks. Its assumptions narrow the same cages in the same ways again and again.
#[derive(Default)]
pub(crate) struct KnownFillings(HashMap<(usize, Marks), Filling>);

impl KnownFillings {
    /// The candidates with which the cage's sum cannot be made.
    pub(crate) fn misfits<G: Geometry>(
        &mut self,
        at: &Position<G>,
        cage: &CageTable<G::Cells>,
    ) -> impl Iterator<Item = Candidate> {
        let marks = (cage.cells & at.empty_cells()).iter().map(|cell| at.candidates(cell));
        let filling = self.0.entry((rest(at, cage), marks.collect())).or_insert_with(|| {
            let mut filling = Filling::default();
            filling.update(at, cage);
            filling
        });
        filling.misfits(at, cage)
    }
}

/// A cage is known by its sum, and the cell in which that is printed.
fn name(cage: &CageTable<impl Set<Item = Cell>>) -> Reason {
    reason!("cage", sum = cage.sum, cell = cage.cells.first().unwrap_or_default())
}

/// What the cage's empty cells add up to.
fn rest<G: Geometry>(at: &Position<G>, cage: &CageTable<G::Cells>) -> usize {
    cage.sum.saturating_sub(at.written_sum(cage.cells))
}

pub(crate) fn remainder<G: Geometry>(at: &Position<G>, finds: &mut Finds) -> Flow {
    for cage in at.geometry.cages() {
        let Some(cell) = (cage.cells & at.empty_cells()).only() else { continue };
        let rest = rest(at, cage);
        for entry in at.candidates_in(cell).filter(|each| usize::from(each.digit.value()) == rest) {
            finds.place(Technique::CageRemainder, entry, || {
                let reason = match cage.sum - rest {
                    0 => reason!("cage-of-one-cell", cage = name(cage)),
                    sum => reason!("cage-remainder", cage = name(cage), sum),
                };
                Account::new(reason, [entry])
            })?;
        }
    }
    Flow::Continue(())
}

/// `is_plain` chooses the cages with few combinations or two empty cells, or else the others.
pub(crate) fn combination<G: Geometry>(
    is_plain: bool,
    at: &Position<G>,
    finds: &mut Finds,
) -> Flow {
    for_each_filling(at, finds, |finds, cage, filling| {
        if filling.marks == filling.fitting || filling.is_plain() != is_plain {
            return Flow::Continue(());
        }
        finds.remove(Technique::CageCombination, filling.misfits(at, cage), || {
            filling.account(at, cage)
        })
    })
}

pub(crate) fn digit<G: Geometry>(at: &Position<G>, finds: &mut Finds) -> Flow {
    for_each_filling(at, finds, |finds, cage, filling| {
        filling.combinations.shared_digits().iter().try_for_each(|digit| {
            let (places, only) = (at.places(digit) & cage.cells, DigitSet::single(digit));
            let victims = at.among(at.geometry.common_peers(places) & at.places(digit), only);
            finds.remove(Technique::CageDigit, victims, || {
                let ending = Reason::one_of(places, digit);
                filling
                    .account(at, cage)
                    .within(|combinations| reason!("cage-digit", combinations, ending))
                    .proving_one_of(at.among(places, only))
            })
        })
    })
}

/// Visits the cages that have several empty cells.
#[inline]
fn for_each_filling<G: Geometry>(
    at: &Position<G>,
    finds: &mut Finds,
    mut visit: impl FnMut(&mut Finds, &CageTable<G::Cells>, &Filling) -> Flow,
) -> Flow {
    let cages = at.geometry.cages();
    finds.remembering(|finds, fillings: &mut Vec<Filling>| {
        fillings.resize_with(cages.len(), Filling::default);
        let open = cages.iter().zip(fillings);
        let mut open = open.filter(|(cage, _)| (cage.cells & at.empty_cells()).has_several());
        open.try_for_each(|(cage, filling)| {
            filling.update(at, cage);
            visit(finds, cage, filling)
        })
    })
}
