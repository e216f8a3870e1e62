//! Kropki: neighbours with a white dot differ by one, and with a black dot one is twice the other.

use super::Variant;
use super::marked::{
    Marked, ink,
    pairs::{Partners, partners},
    rung,
};
use crate::generate::Scatter;
use crate::grade::{Reason, Rung, Technique, Value, reason};
use crate::grid::{Constraint, DigitSet, Figure, Filter, Geometry, Look, Narrow};
use crate::render::{Colour, Diagram, Drawing, disc};

/// For each kind, and then for an edge without a mark.
static PARTNERS: [Partners; 3] = [
    partners!(|one, other| one.abs_diff(other) == 1),
    partners!(|one, other| one == 2 * other || other == 2 * one),
    partners!(|one, other| one.abs_diff(other) > 1 && one != 2 * other && other != 2 * one),
];

pub(super) struct Kropki {
    /// Whether two neighbours without a mark are known to fit neither kind.
    pub(super) shows_all: bool,
}

impl Marked for Kropki {
    fn variant(&self) -> Variant {
        if self.shows_all { Variant::Kropki } else { Variant::PartialKropki }
    }

    fn kinds(&self) -> &'static [&'static str] {
        &["white-dot", "black-dot"]
    }

    fn aliases(&self) -> &'static [&'static str] {
        if self.shows_all { &["dots", "dot"] } else { &[] }
    }

    fn layout(&self) -> Scatter {
        Scatter {
            percent: 50..=85,
            shows_all: self.shows_all,
            is_sketched: !self.shows_all,
            ..Scatter::of(Figure::Edge)
        }
    }

    fn narrow(&self) -> Narrow {
        |filter, marks, _| PARTNERS[filter.kind].narrow(marks)
    }

    fn own_rungs<G: Geometry>(&self) -> Vec<Rung<G>> {
        match self.shows_all {
            true => vec![
                rung!(Kropki, Glance: 11, DotPair, NoDot),
                rung!(Kropki, Marks: 24, DotPair, NoDot),
                rung!(Kropki, Needed: 27, RequiredDigit),
            ],
            false => vec![
                rung!(PartialKropki, Glance: 11, DotPair),
                rung!(PartialKropki, Marks: 24, DotPair),
                rung!(PartialKropki, Needed: 27, RequiredDigit),
            ],
        }
    }

    fn technique(&self, filter: &Filter, _: Look) -> Technique {
        if filter.place.is_some() { Technique::DotPair } else { Technique::NoDot }
    }

    fn reason(&self, filter: &Filter, _: &[DigitSet], facts: Reason) -> Reason {
        let cells = Value::list(filter.cells.iter().copied());
        match filter.kind {
            0 => reason!("differ-by-one", cells, facts),
            1 => reason!("one-is-double", cells, facts),
            _ => reason!("has-no-dot", cells, facts),
        }
    }

    fn reverse(&self, dot: &Constraint, _: usize) -> Option<Constraint> {
        (dot.kind_place() == 0 && !self.shows_all).then(|| dot.clone())
    }

    fn draw_one(&self, mark: &Constraint, diagram: &Diagram, drawing: &mut Drawing) {
        let dot = disc(ink::on_edge(diagram, mark), 0.11 * diagram.cell_side);
        drawing.fill(dot.clone(), [Colour::WHITE, Colour::BLACK][mark.kind_place()]);
        drawing.stroke(dot, ink::pen(diagram, Colour::BLACK));
    }

    #[cfg(feature = "formats")]
    fn signs(&self, kind: usize) -> (&'static str, Option<[char; 2]>) {
        ([" ○ ○○ ○ ", " ● ●● ● "][kind], None)
    }

    #[cfg(feature = "pdf")]
    fn specimen(&self, _: u8) -> (Vec<[u8; 3]>, std::ops::Range<usize>) {
        (super::marked::in_a_row([1, 2]), 0..2)
    }
}
