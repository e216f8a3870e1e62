//! The pages without grids or running text: the title, the copyright, dividers and notes.

use super::error::{PrintError, PrintErrorKind};
use super::flow::paragraphs;
use super::page::{Design, Frame};
use super::paper::Area;
use crate::render::drawing::{
    Align, Colour, Drawing, HAIRLINE, Pen, Point, Style, line, point, rectangle,
};

/// The title as large as leaves room for all else, with `notes` under it. A logo of the user's goes
/// in the area that is returned.
pub(super) fn title_page(
    design: &Design,
    area: Area,
    notes: &[String],
) -> Result<(Drawing, Area), PrintError> {
    let (book, note) = (design.book, Style::faint(design.size(14.0)));
    let emblem_side = 0.16 * book.paper.shorter_side();
    let top = area.without(0.22 * area.height, 0.0);
    let logo_area = Area {
        left: area.left + area.width / 4.0,
        top: top.top - 0.4 * emblem_side,
        width: area.width / 2.0,
        height: 1.4 * emblem_side,
    };
    let drawing = fitted(design, &book.title, area, |drawing, title| {
        if book.logo.is_none() {
            emblem(drawing, top.at(0.5, 0.0), emblem_side);
        }
        let mut room =
            design.paragraph(drawing, top.without(1.35 * emblem_side, 0.0), &book.title, title);
        if let Some(subtitle) = &book.subtitle {
            room = design.paragraph(
                drawing,
                room,
                subtitle,
                Style::plain(design.size(21.0).min(title.size)),
            );
        }
        room = room.without(note.size, 0.0);
        for text in notes {
            room = design.paragraph(drawing, room.without(0.3 * note.size, 0.0), text, note);
        }
        let Some(author) = &book.author else { return room };
        let style = Style::strong(design.size(19.0).min(title.size));
        design.paragraph(
            drawing,
            room.without((0.6 * room.height).max(style.size), 0.0),
            author,
            style,
        )
    });
    let too_long =
        || PrintError::new(PrintErrorKind::TitleTooLong, "the title does not fit its page");
    Ok((drawing.ok_or_else(too_long)?, logo_area))
}

/// The title and the user's lines, at the foot of the page.
pub(super) fn copyright_page(
    design: &Design,
    area: Area,
    text: &str,
) -> Result<Drawing, PrintError> {
    let (mut drawing, style) = (Drawing::default(), Style::plain(design.size(10.0)));
    let fill =
        |text: &str, style| design.typesetter.fill(text, style, area.width.min(36.0 * style.size));
    let title = fill(&design.book.title, Style::strong(style.size));
    let lines = text.lines().map(|line| fill(line, style));
    let lines: Vec<String> = lines
        .flat_map(|lines| if lines.is_empty() { vec![String::new()] } else { lines })
        .collect();
    let height = (title.len() + lines.len()) as f32 * style.leading();
    if height > area.height {
        return Err(PrintError::new(
            PrintErrorKind::TooLong,
            "the copyright does not fit its page",
        ));
    }
    let mut top = area.at(0.0, 1.0) - point(0.0, height);
    top.y += drawing.lines(&title, top, Align::Left, Style::strong(style.size));
    drawing.lines(&lines, top, Align::Left, style);
    Ok(drawing)
}

/// Ruled for notes. It fills the left-hand page before a divider, since no page may be blank.
pub(super) fn notes_page(design: &Design, area: Area, number: usize) -> Drawing {
    let (mut drawing, heading) = (Drawing::default(), design.words.get("notes"));
    let frame = Frame { number, heading, rules: &[], has_name_line: false };
    let body = design.frame(&mut drawing, area, &frame);
    let count = (body.height / design.size(28.0)) as usize;
    for down in (1..=count).map(|row| row as f32 / count as f32) {
        let rule = line(body.at(0.001, down), body.at(0.999, down));
        drawing.stroke(rule, Pen::solid(HAIRLINE, Colour::LIGHT));
    }
    drawing
}

/// A part's name, with a `note` and its `description` under it.
pub(super) fn divider(
    design: &Design,
    area: Area,
    name: &str,
    (note, description): (&str, &str),
) -> Result<Drawing, PrintError> {
    let style = Style::plain(design.size(14.0));
    let drawn = fitted(design, name, area, |drawing, title| {
        // The more there is to say, the smaller the name and the higher it stands.
        let mut room = area.without(0.32 * area.height * title.size / design.size(44.0), 0.0);
        room = design.paragraph(drawing, room, name, title).without(0.6 * style.size, 0.0);
        drawing.stroke(line(room.at(0.4, 0.0), room.at(0.6, 0.0)), Pen::solid(1.5, Colour::BLACK));
        room = design.paragraph(
            drawing,
            room.without(style.size, 0.0),
            note,
            Style::faint(style.size),
        );
        let width = room.width.min(28.0 * style.size);
        room = Area { left: room.left + (room.width - width) / 2.0, width, ..room };
        for text in paragraphs(description) {
            room = design.paragraph(drawing, room.without(style.size, 0.0), &text, style);
        }
        room
    });
    drawn.ok_or_else(|| {
        PrintError::new(PrintErrorKind::TooLong, "the name and description do not fit the divider")
    })
}

/// Draws a page with its title in the largest style for which `draw` has room left.
fn fitted(
    design: &Design,
    title: &str,
    area: Area,
    draw: impl Fn(&mut Drawing, Style) -> Area,
) -> Option<Drawing> {
    // On letter paper the title is tried at 44 pt, then 42 and so on.
    let (largest, least) = (Style::strong(design.size(44.0)), design.book.type_size.least);
    let unbroken = design.typesetter.unbreaking(title, largest, area.width, least).size;
    let mut sizes = (1..=22).rev().map(|step| design.size(2.0 * step as f32).min(unbroken));
    let attempt = |size: f32| {
        let mut drawing = Drawing::default();
        (draw(&mut drawing, Style::strong(size)).height >= 0.0).then_some(drawing)
    };
    sizes.find_map(attempt)
}

/// A box of nine squares, with `top` in the middle of its upper edge.
fn emblem(drawing: &mut Drawing, top: Point, side: f32) {
    /// A square's share of the distance from one square to the next.
    const FILLED: f32 = 0.88;
    let pitch = side / (2.0 + FILLED);
    for square in 0..9 {
        let corner = top + point((square % 3) as f32, (square / 3) as f32) * pitch;
        let colour = if square % 4 == 0 { Colour::BLACK } else { Colour::SHADE };
        let size = point(FILLED, FILLED) * pitch;
        drawing.fill(rectangle(corner - point(side / 2.0, 0.0), size), colour);
    }
}
