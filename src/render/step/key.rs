//! The key below a step's grid, which has only the signs that the grid uses.

use super::LETTER;
use super::figure::Figure;
use super::ink::{self, BADGE_RADIUS};
use crate::explain::Explanation;
use crate::render::drawing::{Align, Colour, Drawing, Point, Style, point, rectangle};

const LABEL: Style = Style::faint(13.0);
const LINE: f32 = 26.0;
/// Between a sign and its label. Entries are twice as far apart.
const GAP: f32 = 6.0;

#[derive(Clone, Copy)]
enum Sign {
    Badge(Colour),
    Removal,
    House,
    Group,
    Blocker,
    Cross,
    Link { is_strong: bool },
}

/// Draws downwards from `corner`, in lines of at most `width`, and returns their height.
pub(super) fn draw(
    drawing: &mut Drawing,
    figure: &Figure,
    explanation: &Explanation,
    corner: Point,
    width: f32,
) -> f32 {
    let word = |key| explanation.phrasebook().get(key).unwrap_or_default();
    let parts = figure.highlights.parts.iter().zip(ink::PARTS);
    let parts = parts.map(|((name, _), colour)| (Sign::Badge(colour), name.clone()));
    let entries =
        [(Sign::Badge(ink::PATTERN), word("label-pattern"))].into_iter().chain(parts).chain([
            (Sign::Badge(ink::PLACED), word("label-placed")),
            (Sign::Removal, word("label-removed")),
            (Sign::House, explanation.name_of(&figure.highlights.houses)),
            (Sign::Blocker, word("label-blocker")),
            (Sign::Cross, word("label-cross")),
            (Sign::Group, word("label-group")),
            (Sign::Link { is_strong: true }, word("label-strong-link")),
            (Sign::Link { is_strong: false }, word("label-weak-link")),
        ]);
    let mut place = point(0.0, LINE / 2.0);
    for (sign, label) in entries.filter(|(sign, _)| sign.is_in(figure)) {
        let length = sign.width() + GAP + label.chars().count() as f32 * LETTER * LABEL.size;
        if place.x > 0.0 && place.x + length > width {
            place = point(0.0, place.y + LINE);
        }
        sign.draw(drawing, corner + place);
        drawing.text(label, corner + place + point(sign.width() + GAP, 0.0), Align::Left, LABEL);
        place.x += length + 2.0 * GAP;
    }
    place.y + LINE / 2.0
}

impl Sign {
    fn is_in(self, figure: &Figure) -> bool {
        match self {
            Self::Badge(colour) => figure.shows(colour),
            Self::Removal => !figure.step.remove().is_empty(),
            Self::Blocker => !figure.highlights.blockers.is_empty(),
            Self::Cross => !figure.highlights.cross.is_empty(),
            Self::House => !figure.highlights.houses.is_empty(),
            Self::Group => !figure.highlights.groups.is_empty(),
            Self::Link { is_strong } => {
                figure.step.chain().iter().any(|link| link.strong == is_strong)
            }
        }
    }

    fn width(self) -> f32 {
        let is_long = matches!(self, Self::Group | Self::Blocker | Self::Cross | Self::Link { .. });
        BADGE_RADIUS * if is_long { 5.0 } else { 2.0 }
    }

    /// `left` is the middle of its left edge.
    fn draw(self, drawing: &mut Drawing, left: Point) {
        let at = |x: f32| left + point(x, 0.0);
        let ends = [at(BADGE_RADIUS), at(self.width() - BADGE_RADIUS)];
        match self {
            Self::Badge(colour) => ink::badge(drawing, ends[0], colour),
            Self::Removal => {
                ink::badge(drawing, ends[0], ink::REMOVED);
                ink::strike(drawing, ends[0]);
            }
            Self::House => {
                let size = point(self.width(), self.width());
                drawing.fill(rectangle(ends[0] - size * 0.5, size), ink::HOUSE_CELL);
            }
            Self::Blocker => {
                ink::ray(drawing, ends);
                ink::blocker(drawing, ends[0], BADGE_RADIUS);
            }
            Self::Cross => ink::arm(drawing, ends, BADGE_RADIUS),
            Self::Group => {
                ink::tie(drawing, ends, ink::PATTERN);
                ends.into_iter().for_each(|end| ink::badge(drawing, end, ink::PATTERN));
            }
            Self::Link { is_strong } => {
                let badges = [at(-BADGE_RADIUS), at(self.width() + BADGE_RADIUS)];
                ink::arrow(drawing, badges, 0.0, is_strong);
            }
        }
    }
}
