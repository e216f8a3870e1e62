//! Thermo: the digits rise along a thermometer, from its bulb.

use super::Variant;
use super::marked::{Marked, ink, rung};
use crate::generate::Scatter;
use crate::grade::{Reason, Rung, Technique, Value, reason};
use crate::grid::{Constraint, DigitSet, Figure, Filter, Geometry, Look, Narrow, Set};
use crate::render::{Colour, Diagram, Drawing, disc};

pub(super) struct Thermo;

impl Marked for Thermo {
    fn variant(&self) -> Variant {
        Variant::Thermo
    }

    fn kinds(&self) -> &'static [&'static str] {
        &["thermo"]
    }

    fn aliases(&self) -> &'static [&'static str] {
        &["thermometer", "thermometers", "thermos"]
    }

    fn layout(&self) -> Scatter {
        Scatter { lengths: 3..=7, percent: 50..=75, ..Scatter::of(Figure::Line) }
    }

    fn is_directed(&self) -> bool {
        true
    }

    fn all_differ(&self) -> bool {
        true
    }

    fn narrow(&self) -> Narrow {
        rise
    }

    fn own_rungs<G: Geometry>(&self) -> Vec<Rung<G>> {
        vec![rung!(Thermo, Glance: 11, ThermoBounds), rung!(Thermo, Marks: 24, ThermoBounds)]
    }

    fn technique(&self, _: &Filter, _: Look) -> Technique {
        Technique::ThermoBounds
    }

    fn reason(&self, filter: &Filter, _: &[DigitSet], facts: Reason) -> Reason {
        reason!("thermo-rises", cells = Value::list(filter.cells.iter().copied()), facts)
    }

    fn reverse(&self, line: &Constraint, _: usize) -> Option<Constraint> {
        Some(line.on(line.cells().iter().rev().copied().collect()))
    }

    fn draw_one(&self, line: &Constraint, diagram: &Diagram, drawing: &mut Drawing) {
        let points = ink::middles(diagram, line);
        let bulb = disc(points[0], 0.39 * diagram.cell_side);
        drawing.fill([bulb, ink::band(diagram, &points, 0.28)].concat(), Colour::LIGHT);
    }

    #[cfg(feature = "formats")]
    fn signs(&self, _: usize) -> (&'static str, Option<[char; 2]>) {
        ("↖↑↗←→↙↓↘", Some(['(', ')']))
    }

    #[cfg(feature = "pdf")]
    fn specimen(&self, _: u8) -> (Vec<[u8; 3]>, std::ops::Range<usize>) {
        (super::marked::in_a_row([2, 3, 4]), 0..3)
    }
}

/// Each cell is above the least digit of the one before it, and below the greatest of the next.
pub(super) fn rise(_: &Filter, marks: &mut [DigitSet], _: Look) -> DigitSet {
    for next in 1..marks.len() {
        marks[next] -= DigitSet::lowest(marks[next - 1].0.trailing_zeros() as usize + 1);
    }
    for next in (1..marks.len()).rev() {
        marks[next - 1] &= DigitSet::lowest(marks[next].0.checked_ilog2().unwrap_or(0) as usize);
    }
    DigitSet::EMPTY
}
