//! What one cage's sum tells.

use std::collections::HashMap;

use arrayvec::ArrayVec;

use crate::grade::{Account, Finds, Flow, Technique, Words};
use crate::grid::{
    CageTable, Candidate, Combinations, Constraint, Digit, DigitSet, Geometry, MAX_KILLER_SIZE,
    Position, Set, list,
};

/// A player weighs so many combinations at a glance.
const FEW: usize = 3;

/// The digits of each of a cage's empty cells.
type Marks = ArrayVec<DigitSet, MAX_KILLER_SIZE>;

/// How a cage's empty cells can be filled.
#[derive(Clone, Default)]
pub(crate) struct Filling {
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

    fn is_plain(&self) -> bool {
        self.marks.len() <= 2 || self.combinations.len() <= FEW
    }

    /// It names the combinations, and goes on with `sequel`.
    fn account<G: Geometry>(
        &self,
        at: &Position<G>,
        say: Words<G>,
        cage: &CageTable<G::Cells>,
        sequel: &str,
    ) -> Account {
        let mut ways: Vec<Vec<Digit>> =
            self.combinations.iter().map(|digits| digits.iter().collect()).collect();
        ways.sort();
        let spelt = |way: Vec<Digit>| Vec::from_iter(way.iter().map(|d| d.value().to_string()));
        let ways = list(ways.into_iter().map(|way| spelt(way).join("+")), "or");
        let (empty, name) = (cage.cells & at.empty_cells(), say.cage(cage));
        let cells = say.cells(empty);
        let reason = format!(
            "To fill {name}, the cells {cells} must make {}. Their marks allow only {ways}{sequel}",
            rest(at, cage)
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

/// What the cage's empty cells add up to.
fn rest<G: Geometry>(at: &Position<G>, cage: &CageTable<G::Cells>) -> usize {
    cage.sum.saturating_sub(at.written_sum(cage.cells))
}

pub(crate) fn remainder<G: Geometry>(at: &Position<G>, finds: &mut Finds) -> Flow {
    for cage in at.geometry.cages() {
        let Some(cell) = (cage.cells & at.empty_cells()).only() else { continue };
        let rest = rest(at, cage);
        for entry in at.candidates_in(cell).filter(|each| usize::from(each.digit.value()) == rest) {
            finds.place(at, Technique::CageRemainder, entry, |say| {
                let reason = match cage.sum - rest {
                    0 => format!("Only one cell makes {}", say.cage(cage)),
                    written => format!("The other cells of {} make {written}", say.cage(cage)),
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
        finds.remove(at, Technique::CageCombination, filling.misfits(at, cage), |say| {
            filling.account(at, say, cage, "")
        })
    })
}

pub(crate) fn digit<G: Geometry>(at: &Position<G>, finds: &mut Finds) -> Flow {
    for_each_filling(at, finds, |finds, cage, filling| {
        filling.combinations.shared_digits().iter().try_for_each(|digit| {
            let (places, only) = (at.places(digit) & cage.cells, DigitSet::single(digit));
            let victims = at.among(at.geometry.common_peers(places) & at.places(digit), only);
            finds.remove(at, Technique::CageDigit, victims, |say| {
                let sequel = format!(". {}", say.one_of(places, digit));
                filling.account(at, say, cage, &sequel).proving_one_of(at.among(places, only))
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
    let (cages, mut fillings) = (at.geometry.cages(), std::mem::take(&mut finds.memory.fillings));
    fillings.resize_with(cages.len(), Filling::default);
    let open = cages.iter().zip(&mut fillings);
    let mut open = open.filter(|(cage, _)| (cage.cells & at.empty_cells()).has_several());
    let flow = open.try_for_each(|(cage, filling)| {
        filling.update(at, cage);
        visit(finds, cage, filling)
    });
    finds.memory.fillings = fillings;
    flow
}
