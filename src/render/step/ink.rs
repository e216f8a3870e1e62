//! The colours and signs of a step's picture, which its grid and its key share.

use crate::render::drawing::{
    Colour, Drawing, Pen, Point, Segment, disc, point, polygon, turned, unit,
};

/// The side of the square that one candidate takes, in pixels.
pub(super) const MARK: f32 = 20.0;
/// Just under half of [`MARK`], so that the coloured discs of neighbours do not touch.
pub(super) const BADGE_RADIUS: f32 = 9.0;

pub(super) const PATTERN_CELL: Colour = Colour([0xff, 0xf3, 0xbf]);
pub(super) const VICTIM_CELL: Colour = Colour([0xff, 0xe9, 0xe6]);
pub(super) const HOUSE_CELL: Colour = Colour([0xe0, 0xee, 0xfa]);

pub(super) const PATTERN: Colour = Colour([0xa9, 0xd1, 0xf7]);
pub(super) const PARTS: [Colour; 3] =
    [Colour([0xff, 0xb8, 0x4d]), Colour([0xd0, 0xb0, 0xff]), Colour([0x66, 0xd9, 0xd0])];
pub(super) const PLACED: Colour = Colour([0x8c, 0xe0, 0x9a]);
pub(super) const REMOVED: Colour = Colour([0xff, 0xb8, 0xb0]);

const BLOCKER: Colour = Colour([0xf5, 0xc9, 0x9b]);
const CROSS: Colour = Colour([0xcf, 0xe8, 0xb8]);

const STRIKE: Pen = Pen::solid(1.2, Colour([0xc9, 0x2a, 0x2a]));
const STRONG_LINK: Pen = Pen::solid(1.6, Colour([0x18, 0x64, 0xab]));
const WEAK_LINK: Pen = Pen { dashes: Some([3.0, 5.5]), ..STRONG_LINK };

/// A tint as it looks on a variant's shaded cells.
pub(super) fn shaded(Colour(tint): Colour) -> Colour {
    Colour(tint.map(|value| value - value / 8))
}

pub(super) fn badge(drawing: &mut Drawing, centre: Point, colour: Colour) {
    drawing.fill(disc(centre, BADGE_RADIUS), colour);
}

pub(super) fn strike(drawing: &mut Drawing, centre: Point) {
    let half = point(0.65, -0.65) * BADGE_RADIUS;
    drawing.stroke(vec![Segment::Move(centre - half), Segment::Line(centre + half)], STRIKE);
}

/// The bar that joins two badges of a group.
pub(super) fn tie(drawing: &mut Drawing, [from, to]: [Point; 2], colour: Colour) {
    drawing.stroke(vec![Segment::Move(from), Segment::Line(to)], Pen::solid(7.0, colour));
}

/// The disc behind a written digit that blocks some cells.
pub(super) fn blocker(drawing: &mut Drawing, centre: Point, radius: f32) {
    drawing.fill(disc(centre, radius), BLOCKER);
}

/// The line from such a digit to a cell that it blocks.
pub(super) fn ray(drawing: &mut Drawing, [from, to]: [Point; 2]) {
    drawing.stroke(vec![Segment::Move(from), Segment::Line(to)], Pen::solid(4.0, BLOCKER));
    blocker(drawing, to, 5.0);
}

/// A band along one arm of an empty rectangle's cross.
pub(super) fn arm(drawing: &mut Drawing, [from, to]: [Point; 2], width: f32) {
    drawing.stroke(vec![Segment::Move(from), Segment::Line(to)], Pen::solid(width, CROSS));
}

/// An arrow between two badges, which bends sideways by about half of `bow`.
pub(super) fn arrow(drawing: &mut Drawing, [from, to]: [Point; 2], bow: f32, is_strong: bool) {
    let control = (from + to) * 0.5 + turned(unit(to - from)) * bow;
    let start = from + unit(control - from) * BADGE_RADIUS;
    let back = unit(control - to);
    let tip = to + back * BADGE_RADIUS;
    let (neck, barb) = (tip + back * 8.0, turned(back) * 3.5);
    let pen = if is_strong { STRONG_LINK } else { WEAK_LINK };
    drawing.stroke(vec![Segment::Move(start), Segment::Curve(control, neck)], pen);
    drawing.fill(polygon(tip, &[neck + barb, neck - barb]), pen.colour);
}
