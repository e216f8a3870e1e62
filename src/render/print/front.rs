//! A book's first pages: its title and its contents.

use super::error::{PrintError, PrintErrorKind};
use super::page::{Design, Frame};
use super::paper::{Area, Margins};
use crate::render::drawing::{
    Align, Colour, Drawing, Pen, Point, Segment, Style, point, rectangle,
};

/// The page after the title's.
const CONTENTS_PAGE: usize = 2;

/// The title, as large as leaves room for the notes under it.
pub(super) fn title_page(
    design: &Design,
    area: Area,
    notes: &[String],
) -> Result<Drawing, PrintError> {
    let (note, emblem_side) = (Style::faint(design.size(14.0)), 0.16 * design.paper.shorter_side());
    let words = || design.title.split_ascii_whitespace();
    let attempt = |title: Style| {
        let mut drawing = Drawing::default();
        let mut room = area.without(0.22 * area.height, 0.0);
        emblem(&mut drawing, room.at(0.5, 0.0), emblem_side);
        room = room.without(1.35 * emblem_side, 0.0);
        room = design.paragraph(&mut drawing, room, design.title, title).without(note.size, 0.0);
        for text in notes {
            room = design.paragraph(&mut drawing, room.without(0.3 * note.size, 0.0), text, note);
        }
        (room.height >= 0.0).then_some(drawing)
    };
    // On letter paper the title is tried at 44 pt, then 42 and so on. A word that is too long for a
    // line shrinks it to as little as 22 pt, and only then is broken.
    let longest = words().map(|word| design.typesetter.width(word, Style::strong(1.0)));
    let unbroken = (0.999 * area.width / longest.fold(1.0, f32::max)).max(design.size(22.0));
    let sizes = (1..=22).rev().map(|step| design.size(2.0 * step as f32).min(unbroken));
    sizes.map(Style::strong).find_map(attempt).ok_or_else(|| {
        PrintError::new(PrintErrorKind::TitleTooLong, "the title does not fit its page")
    })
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

/// The names of a book's parts, broken into lines and pages before any page number is known.
pub(super) struct Contents {
    rows: Vec<Row>,
    rows_per_page: usize,
    style: Style,
    width: f32,
}

struct Row {
    text: String,
    /// The part whose name ends on this row.
    part: Option<usize>,
}

impl Contents {
    /// In ems: room for a line of type and the rule under it.
    const ROW_HEIGHT: f32 = 2.1;

    /// `margins` must be no narrower than those that the pages are drawn with.
    pub fn new(design: &Design, margins: Margins, names: &[&str]) -> Self {
        let style = Style::plain(design.size(14.0));
        let body = Self::frame(&mut Drawing::default(), design, margins, CONTENTS_PAGE);
        let width = body.width.min(24.0 * style.size);
        let mut rows = Vec::new();
        for (part, name) in names.iter().enumerate() {
            let lines = design.typesetter.wrap(name, style, width - 4.0 * style.size);
            let last = lines.len();
            let row = |(text, count)| Row { text, part: (count == last).then_some(part) };
            rows.extend(lines.into_iter().zip(1..).map(row));
        }
        let rows_per_page = ((body.height / (Self::ROW_HEIGHT * style.size)) as usize).max(1);
        Self { rows, rows_per_page, style, width }
    }

    pub fn page_count(&self) -> usize {
        self.rows.len().div_ceil(self.rows_per_page)
    }

    fn frame(drawing: &mut Drawing, design: &Design, margins: Margins, number: usize) -> Area {
        let frame = Frame { number, heading: "Contents", rules: &[] };
        design.frame(drawing, margins.area(number), &frame)
    }

    /// `starts` has each part's first page.
    pub fn draw(&self, design: &Design, margins: Margins, starts: &[usize]) -> Vec<Drawing> {
        let Self { style, width, .. } = *self;
        let draw_page = |(rows, number): (&[Row], usize)| {
            let mut drawing = Drawing::default();
            let body = Self::frame(&mut drawing, design, margins, number);
            for (index, row) in rows.iter().enumerate() {
                let down = (index as f32 + 0.5) * Self::ROW_HEIGHT * style.size;
                let left = body.at(0.5, 0.0) + point(-width / 2.0, down);
                drawing.text(&row.text, left, Align::Left, style);
                if let Some(part) = row.part {
                    let right = left + point(width, 0.0);
                    drawing.text(starts[part].to_string(), right, Align::Right, style);
                    let drop = point(0.0, Self::ROW_HEIGHT * style.size / 2.0);
                    let line = vec![Segment::Move(left + drop), Segment::Line(right + drop)];
                    drawing.stroke(line, Pen::solid(0.75, Colour::SHADE));
                }
            }
            drawing
        };
        self.rows.chunks(self.rows_per_page).zip(CONTENTS_PAGE..).map(draw_page).collect()
    }
}
