//! Renban: a line holds a run of different digits, in any order.

use super::Variant;
use super::marked::{Marked, ink, rung};
use crate::generate::Scatter;
use crate::grade::{Reason, Rung, Technique, Value, reason};
use crate::grid::{Constraint, DigitSet, Figure, Filter, Geometry, Look, Narrow, Set};
use crate::render::{Colour, Diagram, Drawing};

pub(super) struct Renban;

impl Marked for Renban {
    fn variant(&self) -> Variant {
        Variant::Renban
    }

    fn kinds(&self) -> &'static [&'static str] {
        &["renban"]
    }

    fn aliases(&self) -> &'static [&'static str] {
        &["renbans"]
    }

    fn layout(&self) -> Scatter {
        Scatter { lengths: 3..=5, percent: 55..=80, ..Scatter::of(Figure::Line) }
    }

    fn all_differ(&self) -> bool {
        true
    }

    fn narrow(&self) -> Narrow {
        narrow
    }

    fn own_rungs<G: Geometry>(&self) -> Vec<Rung<G>> {
        vec![
            rung!(Renban, Glance: 11, RenbanRun),
            rung!(Renban, Marks: 24, RenbanRun),
            rung!(Renban, Needed: 27, RequiredDigit),
        ]
    }

    fn technique(&self, _: &Filter, _: Look) -> Technique {
        Technique::RenbanRun
    }

    fn reason(&self, filter: &Filter, marks: &[DigitSet], facts: Reason) -> Reason {
        let run = |digits: DigitSet| {
            reason!(
                "run",
                first = digits.first().unwrap_or_default(),
                last = digits.iter().last().unwrap_or_default()
            )
        };
        let (cells, runs) =
            (Value::list(filter.cells.iter().copied()), Value::list(runs(filter, marks).map(run)));
        reason!("renban-runs", cells, facts, runs)
    }

    fn reverse(&self, line: &Constraint, _: usize) -> Option<Constraint> {
        Some(line.clone())
    }

    fn draw_one(&self, line: &Constraint, diagram: &Diagram, drawing: &mut Drawing) {
        let (points, edge) = (
            ink::middles(diagram, line),
            ink::pen(diagram, Colour::GREY).width / diagram.cell_side,
        );
        // So wide that a digit stands within it.
        drawing.fill(ink::band(diagram, &points, 0.68), Colour::MIDDLE);
        drawing.fill(ink::band(diagram, &points, 0.68 - 2.0 * edge), Colour::PALE);
    }

    #[cfg(feature = "formats")]
    fn signs(&self, _: usize) -> (&'static str, Option<[char; 2]>) {
        ("╲║╱══╱║╲", None)
    }

    #[cfg(feature = "pdf")]
    fn specimen(&self, _: u8) -> (Vec<[u8; 3]>, std::ops::Range<usize>) {
        (super::marked::in_a_row([4, 3, 2]), 0..3)
    }
}

/// Those of which every digit has a place, and every cell a digit.
fn runs(filter: &Filter, marks: &[DigitSet]) -> impl Iterator<Item = DigitSet> {
    let present = marks.iter().fold(DigitSet::EMPTY, |all, &more| all | more);
    let all = (0..=filter.size - marks.len())
        .map(|start| DigitSet(DigitSet::lowest(marks.len()).0 << start));
    all.filter(move |run| run.is_subset(present) && marks.iter().all(|it| it.intersects(*run)))
}

fn narrow(filter: &Filter, marks: &mut [DigitSet], _: Look) -> DigitSet {
    let (possible, needed) = runs(filter, marks)
        .fold((DigitSet::EMPTY, DigitSet(!0)), |(any, all), run| (any | run, all & run));
    let [mut once, mut twice] = [DigitSet::EMPTY; 2];
    for &digits in &*marks {
        twice |= once & digits;
        once |= digits;
    }
    // A digit that every run has may have just one place.
    for digits in &mut *marks {
        let hidden = (*digits & needed) - twice;
        *digits &= possible & if hidden.is_empty() { possible } else { hidden };
    }
    needed & possible & twice
}
