//! Odd-even: a cell with a circle holds an odd digit, and one with a square an even digit.

use super::Variant;
use super::marked::{Marked, ink, rung};
use crate::generate::Scatter;
use crate::grade::{Reason, Rung, Technique, reason};
use crate::grid::{Constraint, DigitSet, Figure, Filter, Geometry, Look, Narrow, Set};
use crate::render::{Colour, Diagram, Drawing, disc, point, rectangle};

const DIGITS: [DigitSet; 2] = [DigitSet(0b1_0101_0101), DigitSet(0b0_1010_1010)];

pub(super) struct OddEven;

impl Marked for OddEven {
    fn variant(&self) -> Variant {
        Variant::OddEven
    }

    fn kinds(&self) -> &'static [&'static str] {
        &["odd", "even"]
    }

    fn aliases(&self) -> &'static [&'static str] {
        &["evenodd", "parity", "odd", "even"]
    }

    fn layout(&self) -> Scatter {
        Scatter { percent: 65..=90, most_givens: 20, ..Scatter::of(Figure::Cell) }
    }

    fn narrow(&self) -> Narrow {
        |filter, marks, _| {
            marks[0] &= DIGITS[filter.kind];
            DigitSet::EMPTY
        }
    }

    fn own_rungs<G: Geometry>(&self) -> Vec<Rung<G>> {
        vec![rung!(OddEven, Glance: 11, Parity)]
    }

    fn technique(&self, _: &Filter, _: Look) -> Technique {
        Technique::Parity
    }

    fn reason(&self, filter: &Filter, _: &[DigitSet], _: Reason) -> Reason {
        let cell = filter.cells[0];
        if filter.kind == 0 { reason!("is-odd", cell) } else { reason!("is-even", cell) }
    }

    fn reverse(&self, mark: &Constraint, size: usize) -> Option<Constraint> {
        Some(mark.with_kind_at((mark.kind_place() + size + 1) % 2))
    }

    fn draw_one(&self, mark: &Constraint, diagram: &Diagram, drawing: &mut Drawing) {
        let (centre, half) = (ink::middle(diagram, mark.cells()[0]), 0.38 * diagram.cell_side);
        let square = rectangle(centre - point(half, half), point(half, half) * 2.0);
        drawing.fill(
            if mark.kind_place() == 0 { disc(centre, 1.05 * half) } else { square },
            Colour::LIGHT,
        );
    }

    #[cfg(feature = "formats")]
    fn signs(&self, kind: usize) -> (&'static str, Option<[char; 2]>) {
        ("", Some([['(', ')'], ['[', ']']][kind]))
    }

    #[cfg(feature = "pdf")]
    fn specimen(&self, size: u8) -> (Vec<[u8; 3]>, std::ops::Range<usize>) {
        (super::marked::in_a_row((2..=size).step_by(2)), 1..2)
    }
}
