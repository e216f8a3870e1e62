//! Little killer: a number outside the grid is the sum of a diagonal, whose digits may repeat.

use super::Variant;
use super::marked::{Marked, ink, rung, sums};
use crate::generate::Scatter;
use crate::grade::{Reason, Rung, Technique, Value, reason};
use crate::grid::{Constraint, DigitSet, Figure, Filter, Geometry, Look, Narrow, Set};
use crate::render::{Colour, Diagram, Drawing, unit};

pub(super) struct LittleKiller;

impl Marked for LittleKiller {
    fn variant(&self) -> Variant {
        Variant::LittleKiller
    }

    fn kinds(&self) -> &'static [&'static str] {
        &["little-killer"]
    }

    fn aliases(&self) -> &'static [&'static str] {
        &["littlekiller"]
    }

    fn layout(&self) -> Scatter {
        Scatter { lengths: 2..=7, percent: 75..=110, ..Scatter::of(Figure::Diagonal) }
    }

    /// Its number stands at its first cell.
    fn is_directed(&self) -> bool {
        true
    }

    fn sum_of(&self, values: &[usize]) -> Option<usize> {
        Some(values.iter().sum())
    }

    fn check(&self, diagonal: &Constraint, size: usize) -> Result<(), String> {
        let (count, sum) = (diagonal.cells().len(), diagonal.sum().unwrap_or_default());
        match (count..=count * size).contains(&sum) {
            true => Ok(()),
            false => Err(format!(
                "has an impossible sum: {count} digits make {count} to {}",
                count * size
            )),
        }
    }

    fn narrow(&self) -> Narrow {
        |filter, marks, look| {
            sums::narrow(filter, marks, look, 0, filter.sum);
            DigitSet::EMPTY
        }
    }

    fn own_rungs<G: Geometry>(&self) -> Vec<Rung<G>> {
        vec![
            rung!(LittleKiller, Glance: 11, DiagonalSum),
            rung!(LittleKiller, Marks: 24, DiagonalSum),
            rung!(LittleKiller, ShortSearch: 31, DiagonalSum),
            rung!(LittleKiller, LongSearch: 43, DiagonalSum),
        ]
    }

    fn technique(&self, _: &Filter, _: Look) -> Technique {
        Technique::DiagonalSum
    }

    fn reason(&self, filter: &Filter, marks: &[DigitSet], facts: Reason) -> Reason {
        let ([least, most], cells) =
            (sums::bounds(filter, marks, 0), Value::list(filter.cells.iter().copied()));
        reason!("diagonal-adds", cells, sum = filter.sum, facts, least, most)
    }

    fn reverse(&self, diagonal: &Constraint, size: usize) -> Option<Constraint> {
        let sum = diagonal.cells().len() * (size + 1) - diagonal.sum()?;
        Some(Constraint::new(Variant::LittleKiller, diagonal.cells(), Some(sum)))
    }

    fn draw_one(&self, diagonal: &Constraint, diagram: &Diagram, drawing: &mut Drawing) {
        ink::sum_outside(diagonal, diagram, drawing, 0.0);
        let (square, _) = Figure::way_in(diagonal.cells(), diagram.shape().size());
        let [margin, first] = [square, diagonal.cells()[0]].map(|it| ink::middle(diagram, it));
        let [tail, tip] = [0.27, 0.44].map(|share| margin + (first - margin) * share);
        let head = ink::head(tip, unit(first - margin), 0.09 * diagram.cell_side);
        drawing
            .stroke([ink::through(&[tail, tip]), head].concat(), ink::pen(diagram, Colour::BLACK));
    }

    #[cfg(feature = "pdf")]
    fn specimen(&self, _: u8) -> (Vec<[u8; 3]>, std::ops::Range<usize>) {
        (vec![[1, 3, 1], [2, 2, 4], [3, 1, 2]], 0..3)
    }
}
