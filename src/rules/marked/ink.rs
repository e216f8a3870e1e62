//! The strokes that marked rules are drawn with. All measures are in cells.
//!
//! They are told apart by form alone, since most books are printed in black.

use crate::grid::{Constraint, Figure, Spot, Square};
use crate::render::{
    Align, Colour, Diagram, Drawing, Path, Pen, Point, Segment, Style, disc, point, polygon,
    turned, unit,
};

pub(in crate::rules) fn middle(diagram: &Diagram, square: Square) -> Point {
    diagram.at(point(f32::from(square.col) - 0.5, f32::from(square.row) - 0.5))
}

pub(in crate::rules) fn middles(diagram: &Diagram, constraint: &Constraint) -> Vec<Point> {
    constraint.cells().iter().map(|&square| middle(diagram, square)).collect()
}

/// The outline of a line with round ends and bends.
pub(in crate::rules) fn band(diagram: &Diagram, points: &[Point], width: f32) -> Path {
    let radius = diagram.cell_side * width / 2.0;
    let stretches = points.windows(2).flat_map(|pair| {
        // It goes round the same way as a disc, or they would cancel where they overlap.
        let aside = turned(unit(pair[1] - pair[0])) * radius;
        polygon(pair[0] - aside, &[pair[1] - aside, pair[1] + aside, pair[0] + aside])
    });
    points.iter().flat_map(|&point| disc(point, radius)).chain(stretches).collect()
}

/// A little stronger than the lines between cells.
pub(in crate::rules) fn pen(diagram: &Diagram, colour: Colour) -> Pen {
    Pen::solid((0.03 * diagram.cell_side).max(1.2 * diagram.thin_line()), colour)
}

pub(in crate::rules) fn through(points: &[Point]) -> Path {
    let rest = points[1..].iter().copied().map(Segment::Line);
    [Segment::Move(points[0])].into_iter().chain(rest).collect()
}

/// Two strokes that meet at the `tip`, and point along `way`.
pub(in crate::rules) fn head(tip: Point, way: Point, length: f32) -> Path {
    let (back, aside) = (unit(way) * -length, turned(unit(way)) * (0.75 * length));
    through(&[tip + back + aside, tip, tip + back - aside])
}

/// Where a constraint stands on its edge. Several on one edge stand side by side.
pub(in crate::rules) fn on_edge(diagram: &Diagram, constraint: &Constraint) -> Point {
    const APART: f32 = 0.36;
    let spot = |it: &Constraint| Spot::between(it.cells()[0], it.cells()[1]);
    let is_there =
        |it: &&Constraint| it.rule().figure() == Some(Figure::Edge) && spot(it) == spot(constraint);
    let all = Vec::from_iter(diagram.shape().constraints().iter().filter(is_there));
    let place = all.iter().position(|&it| it == constraint).unwrap_or_default() as f32;
    let ([one, other], Spot { row, .. }) =
        ([0, 1].map(|it| middle(diagram, constraint.cells()[it])), spot(constraint));
    let along = if row % 2 == 0 { point(0.0, 1.0) } else { point(1.0, 0.0) };
    (one + other) * 0.5
        + along * ((place - (all.len() - 1) as f32 / 2.0) * APART * diagram.cell_side)
}

/// Strokes on a patch of white, which hides the edge behind them.
pub(in crate::rules) fn sign(
    diagram: &Diagram,
    drawing: &mut Drawing,
    centre: Point,
    strokes: Path,
) {
    drawing.fill(disc(centre, 0.17 * diagram.cell_side), Colour::WHITE);
    drawing.stroke(strokes, pen(diagram, Colour::BLACK));
}

/// Writes a constraint's sum in the margin, so many cells further in than the middle of its square.
pub(in crate::rules) fn sum_outside(
    constraint: &Constraint,
    diagram: &Diagram,
    drawing: &mut Drawing,
    inwards: f32,
) {
    let (square, _) = Figure::way_in(constraint.cells(), diagram.shape().size());
    let [margin, first] = [square, constraint.cells()[0]].map(|it| middle(diagram, it));
    let (sum, size) =
        (constraint.sum().unwrap_or_default(), diagram.label_size.unwrap_or_default());
    drawing.text(
        sum.to_string(),
        margin + (first - margin) * inwards,
        Align::Centre,
        Style::plain(size),
    );
}
