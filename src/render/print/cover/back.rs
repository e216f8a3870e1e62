//! The back: the blurb, what the book holds, and the empty place for the barcode.

use super::{Block, SAFE, inked, on_white, too_long, unit_of};
use crate::render::drawing::{Align, Colour, Drawing, Pen, Point, Style, line, point, rectangle};
use crate::render::length::INCH;
use crate::render::print::error::PrintError;
use crate::render::print::flow::paragraphs;
use crate::render::print::page::Design;
use crate::render::print::paper::Area;

/// KDP prints the barcode so large, and so far from the spine and the foot.
const BARCODE: Point = point(2.0 * INCH, 1.2 * INCH);
const BARCODE_MARGIN: f32 = 0.25 * INCH;
/// A longer list of sections is left to the contents.
const MOST_SECTIONS: usize = 10;

/// `back` is what the trim leaves.
pub(super) fn draw(design: &Design, back: Area) -> Result<Drawing, PrintError> {
    let unit = unit_of(back);
    let room = back.inset(SAFE + 4.0 * unit).without(0.0, BARCODE.y);
    // The list of sections goes before the type gets small.
    let sizes = (0..).map(|step| 3.3 * unit * (1.0 - step as f32 / 25.0));
    let sizes = sizes.map(|size| size.max(7.0)).take(15).enumerate();
    let has_list = (2..=MOST_SECTIONS).contains(&design.book.sections.len());
    let mut tries = sizes.map(|(step, size)| {
        let mut drawing = Drawing::default();
        let rest = words(design, &mut drawing, room, size, has_list && step < 7)?;
        (rest.height >= 0.0).then_some((drawing, rest))
    });
    let (mut drawing, rest) = tries.find_map(|it| it).ok_or_else(|| too_long("the blurb"))?;
    sample(design, &mut drawing, rest.without(4.0 * unit, 2.0 * unit), 44.0 * unit);

    // A little larger, since printing and cutting are not exact.
    let (corner, spare) =
        (back.at(1.0, 1.0) - point(BARCODE_MARGIN, BARCODE_MARGIN), point(3.0, 3.0));
    drawing.fill(rectangle(corner - BARCODE - spare, BARCODE + spare * 2.0), Colour::WHITE);
    Ok(drawing)
}

/// Returns what is left of the room.
fn words(
    design: &Design,
    drawing: &mut Drawing,
    room: Area,
    size: f32,
    has_list: bool,
) -> Option<Area> {
    let (book, palette) = (design.book, design.book.cover.palette);
    let (style, strong) =
        (inked(Style::plain(size), palette.ink), inked(Style::strong(size), palette.accent));
    let are_solved = book.sections.iter().all(|it| book.solutions_per_page_in(it) != Some(0));
    let count = design.count(design.puzzles().count(), are_solved);
    let headline = Block::fitted(design, &count, Style { size: 1.9 * size, ..strong }, room)?;
    let mut room = headline.draw(drawing, room).without(0.6 * size, 0.0);
    for text in paragraphs(book.cover.blurb.as_deref().unwrap_or(design.words.get("blurb"))) {
        room = design.paragraph(drawing, room.without(0.7 * size, 0.0), &text, style);
    }
    room = room.without(size, 0.0);
    for section in book.sections.iter().filter(|_| has_list) {
        let name = design.typesetter.fill(&design.heading(section), style, 0.7 * room.width);
        let (left, right) = (room.at(0.08, 0.0), room.at(0.92, 0.0));
        drawing.stroke(line(left, right), Pen::solid(0.75, palette.tinged(palette.ink, 0.3)));
        let padding = point(0.0, 0.2 * size);
        drawing.lines(&[section.puzzles.len().to_string()], right + padding, Align::Right, strong);
        room = room
            .without(drawing.lines(&name, left + padding, Align::Left, style) + 0.4 * size, 0.0);
    }
    Some(room)
}

/// A puzzle from the middle of the book, if there is room for one.
fn sample(design: &Design, drawing: &mut Drawing, room: Area, largest: f32) {
    let section = &design.book.sections[design.book.sections.len() / 2];
    let (each, side) = (&section.puzzles[section.puzzles.len() / 2], largest.min(room.height));
    if side >= 0.6 * largest {
        on_white(
            design,
            drawing,
            (section, each),
            room.at(0.5, 0.5) - point(side, side) * 0.5,
            side,
        );
    }
}
