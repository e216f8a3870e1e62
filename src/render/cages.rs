//! A killer's cages as in print: dashed, inset, and open where the sum stands.

use super::board::Board;
use super::drawing::{Align, Colour, Drawing, Path, Pen, Segment, Style, point};
use crate::grid::{Cage, Cell};

/// The distance from a cell's edge to its cage's outline, in cells.
const INSET: f32 = 0.095;
/// The room that a figure takes across and down, in ems.
const FIGURE: [f32; 2] = [0.64, 0.76];

/// A step in columns and rows.
type Step = (isize, isize);

pub(super) fn draw(
    board: &Board,
    drawing: &mut Drawing,
    cages: &[Cage],
    size: usize,
    sum_size: f32,
) {
    let (width, em) = (board.thin_line(), sum_size / board.cell_side);
    let mut outlines = Path::new();
    for cage in cages {
        let sum = cage.sum().to_string();
        let label = point(FIGURE[0] * sum.len() as f32, FIGURE[1]) * em;
        let outline = Outline { board, cage, size };
        for (outward, along) in
            [((0, -1), (1, 0)), ((0, 1), (1, 0)), ((-1, 0), (0, 1)), ((1, 0), (0, 1))]
        {
            let gap = match outward {
                (0, -1) => label.x,
                (-1, 0) => label.y,
                _ => 0.0,
            };
            outlines.extend(outline.sides(outward, along, gap));
        }
        let corner = point(0.7 * INSET, 0.75 * INSET + label.y / 2.0);
        let at = board.within(Cell::new(cage.cells()[0]), corner);
        drawing.text(sum, at, Align::Left, Style::plain(sum_size));
    }
    let dash = board.cell_side.min(60.0) / 25.0;
    let dashes = Some([dash, dash + 2.0 * width]);
    drawing.stroke(outlines, Pen { dashes, ..Pen::solid(width, Colour::BLACK) });
}

struct Outline<'a> {
    board: &'a Board<'a>,
    cage: &'a Cage,
    size: usize,
}

impl Outline<'_> {
    fn has(&self, (col, row): Step) -> bool {
        let side = self.size as isize;
        let is_on_grid = (0..side).contains(&col) && (0..side).contains(&row);
        is_on_grid && self.cage.cells().contains(&((row * side + col) as usize))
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
            self.board.at(middle + as_point(along) * (way as f32 * (reach - less)))
        };
        let mut path = Path::new();
        for (place, &cell) in self.cage.cells().iter().enumerate() {
            let first = ((cell % self.size) as isize, (cell / self.size) as isize);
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
