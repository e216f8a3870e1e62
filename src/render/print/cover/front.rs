//! The front: the title above, the author below, and between them puzzles or the user's picture.

use super::{BLEED, Block, SAFE, inked, on_white, too_long, unit_of};
use crate::render::drawing::{Colour, Drawing, Point, Style, disc, point, rectangle};
use crate::render::print::error::PrintError;
use crate::render::print::page::Design;
use crate::render::print::paper::Area;
use crate::render::print::pdf::{Layer, Placing};
use crate::render::print::section::{Graded, Section};

/// `front` is what the trim leaves. Also gives the window that a picture shows through.
pub(super) fn draw(design: &Design, front: Area) -> Result<(Vec<Layer>, Area), PrintError> {
    let (book, palette) = (design.book, design.book.cover.palette);
    let unit = unit_of(front);
    let safe = front.inset(SAFE + 2.0 * unit);
    let fitted = |text: &str, style, height: f32, what| {
        let room = Area { height: (height * unit).max(10.0), ..safe };
        Block::fitted(design, text, style, room).ok_or_else(|| too_long(what))
    };
    let title =
        fitted(&book.title, inked(Style::strong(17.0 * unit), palette.ink), 36.0, "the title")?;
    let subtitle = book.subtitle.clone().unwrap_or_else(|| design.difficulty_of(design.puzzles()));
    let subtitle = fitted(
        &subtitle,
        inked(Style::strong(5.4 * unit), palette.on_accent),
        11.0,
        "the subtitle",
    )?;
    let author = book.author.as_deref().unwrap_or_default();
    let author = fitted(author, inked(Style::strong(4.8 * unit), palette.ink), 9.0, "the author")?;

    // A band runs from the fold into the bleed.
    let band = |top: f32, bottom: f32| {
        Area { top, height: bottom - top, width: front.width + BLEED, ..front }.outline()
    };
    let (mut ground, mut words) = (Drawing::default(), Drawing::default());
    let below_title = title.draw(&mut words, safe).without(2.5 * unit, 0.0);
    let middle =
        subtitle.draw(&mut words, below_title.without(2.0 * unit, 0.0)).without(2.0 * unit, 0.0);
    let middle =
        middle.without(0.0, if book.author.is_some() { author.height() + 3.0 * unit } else { 0.0 });
    let (foot, end) = (middle.top + middle.height, front.top + front.height + BLEED);
    author.draw(&mut words, Area { top: foot + 3.0 * unit, ..middle });

    let height = if book.author.is_some() { foot } else { end } - middle.top;
    let window = Area { top: middle.top, height, width: front.width + BLEED, ..front };
    let mut cards = Vec::new();
    if book.cover.image.is_none() {
        chequer(&mut ground, window, palette.tinged(palette.ink, 0.07));
        cards = fan(design, middle.without(3.0 * unit, unit));
    }
    ground.fill(band(0.0, below_title.top), palette.ground);
    ground.fill(band(below_title.top, middle.top), palette.accent);
    if book.author.is_some() {
        ground.fill(band(foot, end), palette.tinged(Colour::BLACK, 0.22));
    }
    badge(design, &mut words, middle.without(0.0, 2.0 * unit), unit);
    Ok(([ground.into()].into_iter().chain(cards).chain([words.into()]).collect(), window))
}

/// Faint squares, like the boxes of a grid.
fn chequer(drawing: &mut Drawing, area: Area, colour: Colour) {
    const COLUMNS: usize = 6;
    let side = area.width / COLUMNS as f32;
    let places =
        (0..(area.height / side).ceil() as usize * COLUMNS).map(|it| (it / COLUMNS, it % COLUMNS));
    let square = |(row, col): (usize, usize)| {
        rectangle(area.at(0.0, 0.0) + point(col as f32, row as f32) * side, point(side, side))
    };
    drawing
        .fill(places.filter(|(row, col)| (row + col) % 2 == 0).flat_map(square).collect(), colour);
}

/// The book's last puzzle, and its first in front of that, as cards on a table.
fn fan(design: &Design, room: Area) -> Vec<Layer> {
    let (sections, side) = (&design.book.sections, 0.8 * room.width.min(room.height * 1.04));
    let (first, last) = (&sections[0], &sections[sections.len() - 1]);
    let spread = ((room.width - 1.16 * side) / 2.0).min(0.2 * side);
    let at = |across: f32, down: f32| room.at(0.5, 0.5) + point(across * spread, down * side);
    vec![
        card(
            design,
            (last, &last.puzzles[last.puzzles.len() - 1]),
            at(1.0, -0.03),
            0.92 * side,
            8.0,
        ),
        card(design, (first, &first.puzzles[0]), at(-1.0, 0.02), side, -6.0),
    ]
}

fn card(design: &Design, puzzle: (&Section, &Graded), to: Point, side: f32, degrees: f32) -> Layer {
    let (mut drawing, palette) = (Drawing::default(), design.book.cover.palette);
    let size = point(side, side);
    drawing.fill(rectangle(size * 0.02, size), palette.tinged(Colour::BLACK, 0.4));
    on_white(design, &mut drawing, puzzle, point(0.0, 0.0), side);
    Layer { drawing, placing: Some(Placing { from: size * 0.5, to, scale: 1.0, degrees }) }
}

/// The number of puzzles, on a disc in the lower right corner.
fn badge(design: &Design, drawing: &mut Drawing, room: Area, unit: f32) {
    let (palette, radius) = (design.book.cover.palette, 12.5 * unit);
    let centre = room.at(1.0, 1.0) - point(radius, radius);
    let count = design.count(design.puzzles().count(), false);
    let (number, noun) = count.split_once(' ').unwrap_or((&count, ""));
    let line = |text, size: f32| {
        let room = Area { width: 1.5 * radius, height: 1.2 * size, ..room };
        Block::fitted(design, text, inked(Style::strong(size), palette.on_accent), room)
    };
    // On a very small cover there is no room for it.
    let Some((number, noun)) = line(number, 9.5 * unit).zip(line(noun, 4.2 * unit)) else { return };
    drawing.fill(disc(centre, radius + 0.7 * unit), palette.ground);
    drawing.fill(disc(centre, radius), palette.accent);
    let top = centre.y - 0.53 * (number.height() + noun.height());
    let rest = number.draw(drawing, Area { left: centre.x, width: 0.0, top, ..room });
    noun.draw(drawing, rest.without(-0.8 * unit, 0.0));
}
