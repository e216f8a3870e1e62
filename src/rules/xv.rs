//! XV: neighbours with an X between them make 10, and with a V they make 5.

use super::Variant;
use super::marked::{
    Marked, ink,
    pairs::{Partners, partners},
    rung,
};
use crate::generate::Scatter;
use crate::grade::{Reason, Rung, Technique, Value, reason};
use crate::grid::{Constraint, DigitSet, Figure, Filter, Geometry, Look, Narrow};
use crate::render::{Diagram, Drawing, point};

/// For each kind, and then for an edge without a mark.
static PARTNERS: [Partners; 3] = [
    partners!(|one, other| one + other == 10),
    partners!(|one, other| one + other == 5),
    partners!(|one, other| one + other != 10 && one + other != 5),
];

pub(super) struct Xv {
    /// Whether two neighbours without a mark are known to fit neither kind.
    pub(super) shows_all: bool,
}

impl Marked for Xv {
    fn variant(&self) -> Variant {
        if self.shows_all { Variant::Xv } else { Variant::PartialXv }
    }

    fn kinds(&self) -> &'static [&'static str] {
        &["x", "v"]
    }

    fn aliases(&self) -> &'static [&'static str] {
        if self.shows_all { &["vx"] } else { &[] }
    }

    fn layout(&self) -> Scatter {
        Scatter {
            percent: 45..=75,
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
                rung!(Xv, Glance: 11, XvPair, NoXv),
                rung!(Xv, Marks: 24, XvPair, NoXv),
                rung!(Xv, Needed: 27, RequiredDigit),
            ],
            false => vec![
                rung!(PartialXv, Glance: 11, XvPair),
                rung!(PartialXv, Marks: 24, XvPair),
                rung!(PartialXv, Needed: 27, RequiredDigit),
            ],
        }
    }

    fn technique(&self, filter: &Filter, _: Look) -> Technique {
        if filter.place.is_some() { Technique::XvPair } else { Technique::NoXv }
    }

    fn reason(&self, filter: &Filter, _: &[DigitSet], facts: Reason) -> Reason {
        let cells = Value::list(filter.cells.iter().copied());
        match filter.kind {
            0 => reason!("make-ten", cells, facts),
            1 => reason!("make-five", cells, facts),
            _ => reason!("has-no-letter", cells, facts),
        }
    }

    fn reverse(&self, letter: &Constraint, size: usize) -> Option<Constraint> {
        (letter.kind_place() == 0 && size == 9 && !self.shows_all).then(|| letter.clone())
    }

    fn draw_one(&self, mark: &Constraint, diagram: &Diagram, drawing: &mut Drawing) {
        let (centre, half) = (ink::on_edge(diagram, mark), 0.1 * diagram.cell_side);
        let at = |x: f32, y: f32| centre + point(0.85 * x, y) * half;
        let strokes = match mark.kind_place() {
            0 => [[at(-1.0, -1.0), at(1.0, 1.0)], [at(1.0, -1.0), at(-1.0, 1.0)]],
            _ => [[at(-1.0, -1.0), at(0.0, 1.0)], [at(1.0, -1.0), at(0.0, 1.0)]],
        };
        ink::sign(diagram, drawing, centre, strokes.map(|ends| ink::through(&ends)).concat());
    }

    #[cfg(feature = "formats")]
    fn signs(&self, kind: usize) -> (&'static str, Option<[char; 2]>) {
        ([" ⅹ ⅹⅹ ⅹ ", " ⅴ ⅴⅴ ⅴ "][kind], None)
    }

    #[cfg(feature = "pdf")]
    fn specimen(&self, _: u8) -> (Vec<[u8; 3]>, std::ops::Range<usize>) {
        (super::marked::in_a_row([1, 4]), 0..2)
    }
}
