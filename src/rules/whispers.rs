//! German whispers: neighbours on a line differ by at least five.

use super::Variant;
use super::marked::{
    Marked, ink,
    pairs::{Partners, partners},
    rung,
};
use crate::generate::Scatter;
use crate::grade::{Reason, Rung, Technique, Value, reason};
use crate::grid::{Constraint, DigitSet, Figure, Filter, Geometry, Look, Narrow, Set};
use crate::render::{Colour, Diagram, Drawing};

static PARTNERS: Partners = partners!(|one, other| one.abs_diff(other) >= 5);

pub(super) struct Whispers;

impl Marked for Whispers {
    fn variant(&self) -> Variant {
        Variant::Whispers
    }

    fn kinds(&self) -> &'static [&'static str] {
        &["whisper"]
    }

    fn aliases(&self) -> &'static [&'static str] {
        &["whisper", "germanwhispers", "germanwhisper", "german"]
    }

    fn own_sizes(&self) -> &'static [usize] {
        &[9]
    }

    fn layout(&self) -> Scatter {
        Scatter { lengths: 3..=8, percent: 45..=65, ..Scatter::of(Figure::Line) }
    }

    fn may_loop(&self) -> bool {
        true
    }

    fn narrow(&self) -> Narrow {
        narrow
    }

    fn own_rungs<G: Geometry>(&self) -> Vec<Rung<G>> {
        vec![
            rung!(Whispers, Glance: 11, WhisperHighLow),
            rung!(Whispers, Marks: 24, WhisperHighLow),
        ]
    }

    fn technique(&self, _: &Filter, _: Look) -> Technique {
        Technique::WhisperHighLow
    }

    fn reason(&self, filter: &Filter, _: &[DigitSet], facts: Reason) -> Reason {
        reason!("whisper-turns", cells = Value::list(filter.cells.iter().copied()), facts)
    }

    fn reverse(&self, line: &Constraint, _: usize) -> Option<Constraint> {
        Some(line.clone())
    }

    fn draw_one(&self, line: &Constraint, diagram: &Diagram, drawing: &mut Drawing) {
        drawing.fill(ink::band(diagram, &ink::middles(diagram, line), 0.13), Colour::MIDDLE);
    }

    #[cfg(feature = "formats")]
    fn signs(&self, _: usize) -> (&'static str, Option<[char; 2]>) {
        ("╲┃╱━━╱┃╲", None)
    }

    #[cfg(feature = "pdf")]
    fn specimen(&self, _: u8) -> (Vec<[u8; 3]>, std::ops::Range<usize>) {
        (super::marked::in_a_row([4, 9, 1]), 0..3)
    }
}

fn narrow(filter: &Filter, marks: &mut [DigitSet], look: Look) -> DigitSet {
    let last = marks.len() - 1;
    for middle in (1..last).filter(|&it| look != Look::Glance && filter.sees(it - 1, it + 1)) {
        // Two neighbours that see each other need two digits.
        let around = marks[middle - 1] | marks[middle + 1];
        let has_two = |&digit: &_| (PARTNERS.of(DigitSet::single(digit)) & around).has_several();
        marks[middle] = DigitSet::of(marks[middle].iter().filter(has_two));
    }
    (0..last).for_each(|place| marks[place + 1] &= PARTNERS.of(marks[place]));
    (0..last).rev().for_each(|place| marks[place] &= PARTNERS.of(marks[place + 1]));
    DigitSet::EMPTY
}
