//! A killer's cages as in print: dashed, inset, and open where the sum stands.

use super::total;
use crate::grid::{Constraint, Square, Variant};
use crate::render::{Align, Colour, Diagram, Drawing, Path, Pen, Segment, Style, point};

/// The distance from a cell's edge to its cage's outline, in cells.
const INSET: f32 = 0.095;
/// The room that a figure takes across and down, in ems.
const FIGURE: [f32; 2] = [0.64, 0.76];

/// A step in columns and rows.
type Step = (isize, isize);

pub(super) fn draw(diagram: &Diagram, drawing: &mut Drawing) {
    let Some(sum_size) = diagram.sum_size else { return };
    let (width, em) = (diagram.thin_line(), sum_size / diagram.cell_side);
    // It goes by the line, which in a small cell is no thinner.
    let clearance = 2.0 * width / diagram.cell_side;
    let mut outlines = Path::new();
    for cage in diagram.shape().constraints_of(Variant::Killer) {
        let sum = total(cage).to_string();
        let label = point(FIGURE[0] * sum.len() as f32, FIGURE[1]) * em;
        let outline = Outline { diagram, cage };
        for (outward, along) in
            [((0, -1), (1, 0)), ((0, 1), (1, 0)), ((-1, 0), (0, 1)), ((1, 0), (0, 1))]
        {
            let gap = match outward {
                (0, -1) => label.x + clearance,
                (-1, 0) => label.y + clearance,
                _ => 0.0,
            };
            outlines.extend(outline.sides(outward, along, gap));
        }
        let corner = point(0.85 * INSET, 0.85 * INSET + label.y / 2.0);
        let at = diagram.within(cage.cells()[0].cell(diagram.shape().side()), corner);
        drawing.text(sum, at, Align::Left, Style::plain(sum_size));
    }
    let dash = diagram.cell_side.min(60.0) / 25.0;
    let dashes = Some([dash, dash + 2.0 * width]);
    drawing.stroke(outlines, Pen { dashes, ..Pen::solid(width, Colour::BLACK) });
}

struct Outline<'a> {
    diagram: &'a Diagram<'a>,
    cage: &'a Constraint,
}

impl Outline<'_> {
    fn has(&self, at: Step) -> bool {
        self.cage.cells().iter().any(|&square| from_corner(square) == at)
    }

    /// The straight lines that face one way. That of the cage's first cell starts after a `gap`.
    fn sides(&self, outward: Step, along: Step, gap: f32) -> Path {
        let moved = |from: Step, by: Step, times| (from.0 + by.0 * times, from.1 + by.1 * times);
        let is_side = |at| self.has(at) && !self.has(moved(at, outward, 1));
        let as_point = |(x, y): Step| point(x as f32, y as f32);
        // From the middle of a cell to its line's end, which is further at an inner corner.
        let end = |at, way: isize, less: f32| {
            let reach = if self.has(moved(at, along, way)) { 0.5 + INSET } else { 0.5 - INSET };
            let middle = as_point(at) + point(0.5, 0.5) + as_point(outward) * (0.5 - INSET);
            self.diagram.at(middle + as_point(along) * (way as f32 * (reach - less)))
        };
        let mut path = Path::new();
        for (place, &cell) in self.cage.cells().iter().enumerate() {
            let first = from_corner(cell);
            if is_side(first) && !is_side(moved(first, along, -1)) {
                let run =
                    (0..).map(|count| moved(first, along, count)).take_while(|&at| is_side(at));
                path.push(Segment::Move(end(first, -1, if place == 0 { gap } else { 0.0 })));
                path.push(Segment::Line(end(run.last().unwrap_or(first), 1, 0.0)));
            }
        }
        path
    }
}

fn from_corner(Square { row, col }: Square) -> Step {
    (isize::from(col) - 1, isize::from(row) - 1)
}
