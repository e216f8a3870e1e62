//! Arrow: the digit in a circle is the sum of those on its arrow, which may repeat.

use super::Variant;
use super::marked::{Marked, ink, rung, sums};
use crate::generate::Scatter;
use crate::grade::{Reason, Rung, Technique, Value, reason};
use crate::grid::{
    Constraint, DigitSet, Figure, Filter, Geometry, Look, MAX_FILTER_CELLS, Narrow, Set,
};
use crate::render::{Colour, Diagram, Drawing, disc, unit};

pub(super) struct Arrow;

impl Marked for Arrow {
    fn variant(&self) -> Variant {
        Variant::Arrow
    }

    fn kinds(&self) -> &'static [&'static str] {
        &["arrow"]
    }

    fn aliases(&self) -> &'static [&'static str] {
        &["arrows"]
    }

    fn layout(&self) -> Scatter {
        Scatter { lengths: 3..=4, percent: 45..=65, ..Scatter::of(Figure::Line) }
    }

    fn is_directed(&self) -> bool {
        true
    }

    fn check(&self, arrow: &Constraint, size: usize) -> Result<(), String> {
        match arrow.cells().len() - 1 {
            count if count > size.min(MAX_FILTER_CELLS - 1) => {
                Err(format!("has {count} cells to add, which make more than {size}"))
            }
            _ => Ok(()),
        }
    }

    fn narrow(&self) -> Narrow {
        |filter, marks, look| {
            // The arrow and the circle's mirrored digit make 10.
            marks[0] = sums::mirrored(marks[0]);
            sums::narrow(filter, marks, look, 1, 10);
            marks[0] = sums::mirrored(marks[0]);
            DigitSet::EMPTY
        }
    }

    fn own_rungs<G: Geometry>(&self) -> Vec<Rung<G>> {
        vec![
            rung!(Arrow, Glance: 11, ArrowSum),
            rung!(Arrow, Marks: 24, ArrowSum),
            rung!(Arrow, ShortSearch: 31, ArrowSum),
            rung!(Arrow, LongSearch: 35, ArrowSum),
        ]
    }

    fn technique(&self, _: &Filter, _: Look) -> Technique {
        Technique::ArrowSum
    }

    fn reason(&self, filter: &Filter, marks: &[DigitSet], facts: Reason) -> Reason {
        let ([least, most], cells) =
            (sums::bounds(filter, marks, 1), Value::list(filter.cells[1..].iter().copied()));
        reason!("arrow-adds", circle = filter.cells[0], cells, facts, least, most)
    }

    fn reverse(&self, _: &Constraint, _: usize) -> Option<Constraint> {
        None
    }

    fn draw_one(&self, arrow: &Constraint, diagram: &Diagram, drawing: &mut Drawing) {
        let (mut points, pen) = (ink::middles(diagram, arrow), ink::pen(diagram, Colour::MIDDLE));
        let (radius, last) = (0.41 * diagram.cell_side, points.len() - 1);
        let (ring, way) = (disc(points[0], radius), unit(points[last] - points[last - 1]));
        points[0] = points[0] + unit(points[1] - points[0]) * (radius + pen.width / 2.0);
        // The head lies beyond the middle, clear of the digit.
        points[last] = points[last] + way * (0.36 * diagram.cell_side);
        let head = ink::head(points[last], way, 0.15 * diagram.cell_side);
        drawing.stroke([ring, ink::through(&points), head].concat(), pen);
    }

    #[cfg(feature = "formats")]
    fn signs(&self, _: usize) -> (&'static str, Option<[char; 2]>) {
        ("⇖⇑⇗⇐⇒⇙⇓⇘", Some(['(', ')']))
    }

    #[cfg(feature = "pdf")]
    fn specimen(&self, _: u8) -> (Vec<[u8; 3]>, std::ops::Range<usize>) {
        (super::marked::in_a_row([4, 3, 1]), 0..3)
    }
}
