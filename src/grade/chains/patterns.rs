//! What the deeper chains try when nothing more follows from an assumption: patterns, then whole inner chains.

use super::depth::Depth;
use super::proof::Cause;
use super::shortlist::{Entry, victims};
use crate::grade::filling::KnownFillings;
use crate::grade::techniques::fish::Fish;
use crate::grade::techniques::locked::Locked;
use crate::grade::techniques::subsets::Subset;
use crate::grade::{Flow, Task, Technique, Work};
use crate::grid::{Candidate, CellSet, Choice, Geometry, Look, Position, Set};

/// Finds the best chain of a depth against each candidate.
pub(super) type InnerSearch<G> = fn(Depth, &Position<G>, &mut Work) -> Vec<Entry>;

/// Takes a victim, the cause, and the candidates whose absence that cause depends on.
type Visit<'a> = &'a mut dyn FnMut(Candidate, &Cause, &[Candidate]);

/// Offers every elimination in `working` by the first technique that has any.
pub(super) fn for_each_elimination<G: Geometry>(
    real: &Position<G>,
    working: &Position<G>,
    (depth, inner_search): (Depth, InnerSearch<G>),
    fillings: &mut KnownFillings,
    work: &mut Work,
    visit: Visit,
) {
    let mut scan = Scan { real, working, visit, found: false };
    if work.spend(Task::Patterns, 1) {
        scan.sums(fillings, work);
        for pattern in [Scan::locked, Scan::hidden_pairs, Scan::naked_pairs, Scan::x_wings] {
            if !scan.found {
                pattern(&mut scan);
            }
        }
        for &inner in depth.inner() {
            if !scan.found {
                scan.chains(inner_search(inner, working, work));
            }
        }
    }
}

struct Scan<'a, G: Geometry> {
    real: &'a Position<G>,
    working: &'a Position<G>,
    visit: Visit<'a>,
    found: bool,
}

impl<G: Geometry> Scan<'_, G> {
    fn sums(&mut self, fillings: &mut KnownFillings, work: &mut Work) {
        let (real, working) = (self.real, self.working);
        for sum in working.geometry.sums() {
            // A sum that has lost no mark owes nothing to the assumption.
            if sum.cells.iter().any(|cell| real.candidates(cell) != working.candidates(cell))
                && let Some(technique) = sum.rule.rule().filling_technique()
            {
                work.spend(Task::Filling, 1);
                let victims = fillings.of(working, sum).misfits(working, sum);
                let spoilers = real.among(sum.cells, real.geometry.digits());
                self.offer(Cause::Pattern(technique), victims, spoilers);
            }
        }
        for filter in working.geometry.filters() {
            let mut left = working.marks_of(filter);
            if left != real.marks_of(filter) {
                work.spend(Task::Filling, 1);
                filter.narrow(&mut left, Look::Solver);
                let cause = Cause::Pattern(filter.marked().technique(filter, Look::Marks));
                let spoilers = real.among(filter.cell_set.cast(), real.geometry.digits());
                self.offer(cause, working.beyond(filter, &left), spoilers);
            }
        }
    }

    fn locked(&mut self) {
        let (real, working) = (self.real, self.working);
        for locked in Locked::all(working) {
            let spoilers = real.options(Choice::House(locked.source, locked.digit));
            self.offer(
                Cause::Pattern(locked.technique(real.geometry)),
                locked.victims(working),
                spoilers,
            );
        }
    }

    fn hidden_pairs(&mut self) {
        let (real, working) = (self.real, self.working);
        let _ =
            Subset::for_each_hidden::<2>(working, Subset::hidden_houses::<2>(working, 5), |pair| {
                self.offer(
                    Cause::Pattern(Technique::HiddenPair),
                    pair.intruders(working),
                    pair.elsewhere(real),
                );
                Flow::Continue(())
            });
    }

    fn naked_pairs(&mut self) {
        let (real, working) = (self.real, self.working);
        let _ =
            Subset::for_each_naked::<2>(working, Subset::naked_houses::<2>(working, 4), |pair| {
                self.offer(
                    Cause::Pattern(Technique::NakedPair),
                    pair.elsewhere(working),
                    pair.intruders(real),
                );
                Flow::Continue(())
            });
    }

    fn x_wings(&mut self) {
        let (real, working) = (self.real, self.working);
        for wing in Fish::all(working, working.geometry.digits(), 2, 4) {
            self.offer(Cause::Pattern(Technique::XWing), wing.victims(working), wing.fins(real));
        }
    }

    fn chains(&mut self, entries: Vec<Entry>) {
        let (real, working) = (self.real, self.working);
        for entry in entries {
            let spoilers = entry.proof.choices().flat_map(|choice| real.options(choice));
            let victims = victims(working, &entry.proof.effect).into_iter();
            self.offer(Cause::Inner(entry.proof.clone()), victims, spoilers);
        }
    }

    /// The premises are those `spoilers` of the real grid that the working grid has lost. A
    /// pattern without premises owes nothing to the assumption, and is skipped.
    fn offer(
        &mut self,
        cause: Cause,
        victims: impl Iterator<Item = Candidate>,
        spoilers: impl Iterator<Item = Candidate>,
    ) {
        let mut victims = victims.peekable();
        if victims.peek().is_none() {
            return;
        }
        let premises: Vec<Candidate> =
            spoilers.filter(|&spoiler| !self.working.has(spoiler)).collect();
        if !premises.is_empty() {
            self.found = true;
            victims.for_each(|victim| (self.visit)(victim, &cause, &premises));
        }
    }
}
