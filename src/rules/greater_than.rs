//! Greater-than: a sign between two neighbours opens towards the greater digit.

use super::Variant;
use super::marked::{Marked, ink, rung};
use crate::generate::Scatter;
use crate::grade::{Reason, Rung, Technique, reason};
use crate::grid::{Constraint, DigitSet, Figure, Filter, Geometry, Look, Narrow};
use crate::render::{Diagram, Drawing, unit};

pub(super) struct GreaterThan;

impl Marked for GreaterThan {
    fn variant(&self) -> Variant {
        Variant::GreaterThan
    }

    fn kinds(&self) -> &'static [&'static str] {
        &["greater"]
    }

    fn aliases(&self) -> &'static [&'static str] {
        &["greater", "inequality", "comparison", "compdoku"]
    }

    fn layout(&self) -> Scatter {
        Scatter { percent: 100..=190, ..Scatter::of(Figure::Edge) }
    }

    fn is_directed(&self) -> bool {
        true
    }

    fn narrow(&self) -> Narrow {
        |filter, marks, look| {
            marks.reverse();
            let needed = super::thermo::rise(filter, marks, look);
            marks.reverse();
            needed
        }
    }

    fn own_rungs<G: Geometry>(&self) -> Vec<Rung<G>> {
        vec![rung!(GreaterThan, Glance: 11, Inequality), rung!(GreaterThan, Marks: 24, Inequality)]
    }

    fn technique(&self, _: &Filter, _: Look) -> Technique {
        Technique::Inequality
    }

    fn reason(&self, filter: &Filter, _: &[DigitSet], facts: Reason) -> Reason {
        reason!("is-greater", greater = filter.cells[0], lesser = filter.cells[1], facts)
    }

    fn reverse(&self, sign: &Constraint, _: usize) -> Option<Constraint> {
        Some(sign.on(vec![sign.cells()[1], sign.cells()[0]]))
    }

    fn draw_one(&self, sign: &Constraint, diagram: &Diagram, drawing: &mut Drawing) {
        let (centre, cells) = (ink::on_edge(diagram, sign), ink::middles(diagram, sign));
        let (way, length) = (unit(cells[1] - cells[0]), 0.16 * diagram.cell_side);
        ink::sign(diagram, drawing, centre, ink::head(centre + way * (length / 2.0), way, length));
    }

    #[cfg(feature = "formats")]
    fn signs(&self, _: usize) -> (&'static str, Option<[char; 2]>) {
        (" ∧ <> ∨ ", None)
    }

    #[cfg(feature = "pdf")]
    fn specimen(&self, _: u8) -> (Vec<[u8; 3]>, std::ops::Range<usize>) {
        (super::marked::in_a_row([2, 1]), 0..2)
    }
}
