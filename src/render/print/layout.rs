//! A page of captioned grids, as large as its room allows.

use super::page::{Design, Frame};
use super::paper::{Area, Margins};
use crate::grid::{Puzzle, Symbols};
use crate::render::diagram::{Diagram, Digits};
use crate::render::drawing::{Align, Drawing, Point, Style, point};

/// To reach the least type size, a digit may grow to this share of its cell.
const FULLEST_CELL: f32 = 0.75;
/// The same for the sum in an outline.
const FULLEST_SUM: f32 = 0.34;
/// The same for a number outside the grid.
const FULLEST_LABEL: f32 = 0.5;
/// An outlined cell needs room for a sum and for marks, so its digits count as so much smaller.
const OUTLINED_DIGIT: f32 = 0.9;
/// The height of a caption and the space under it, in ems.
const CAPTION_HEIGHT: f32 = 1.6;
/// Keeps the search for the best arrangement short, however many grids are asked for on a page.
const MOST_COLUMNS: usize = 12;

/// A grid under its caption.
pub(super) struct Tile<'a> {
    pub puzzle: &'a Puzzle,
    pub digits: Digits<'a>,
    pub symbols: Symbols,
    pub name: String,
    pub note: String,
    /// The index of its section.
    pub section: usize,
    /// How many grids its page should take, if the user has said so.
    pub per_page: Option<usize>,
}

pub(super) struct GridPage<'a> {
    pub heading: &'a str,
    pub rules: Vec<String>,
    pub has_name_line: bool,
    /// Equal room is made for so many tiles, even if the page has fewer.
    pub slots: usize,
    pub tiles: Vec<&'a Tile<'a>>,
}

/// Where a page's tiles go.
struct Slots {
    body: Area,
    columns: usize,
    rows: usize,
    gap: f32,
    caption: f32,
    side: f32,
}

impl Slots {
    /// The rows and columns that give the largest grids.
    fn new(design: &Design, body: Area, count: usize) -> Self {
        let with_columns = |columns: usize| {
            let rows = count.div_ceil(columns);
            // Gaps and captions shrink with the grids. The proportions are a matter of looks.
            let gap = 0.09 * body.width.min(body.height) / (count as f32).sqrt().max(1.5);
            let share = |length: f32, parts: usize| (length + gap) / parts as f32 - gap;
            let (width, height) = (share(body.width, columns), share(body.height, rows));
            let caption = (4.5 + 0.027 * width.min(height)).min(design.size(15.0));
            let caption = caption.max(design.book.type_size.least);
            let side = width.min(height - CAPTION_HEIGHT * caption);
            Self { body, columns, rows, gap, caption, side }
        };
        let larger = |best: Self, other: Self| if other.side > best.side { other } else { best };
        (2..=count.min(MOST_COLUMNS)).map(with_columns).fold(with_columns(1), larger)
    }

    /// The top left corner of a slot's grid. Spare room goes evenly between and around the tiles.
    fn corner(&self, slot: usize) -> Point {
        let place = |index: usize, count: usize, room: f32, tile: f32| {
            let pitch = tile + self.gap;
            let spare = (room + self.gap - count as f32 * pitch) / (count as f32 + 1.0);
            index as f32 * (pitch + spare) + spare
        };
        let caption = CAPTION_HEIGHT * self.caption;
        let x = place(slot % self.columns, self.columns, self.body.width, self.side);
        let y = place(slot / self.columns, self.rows, self.body.height, self.side + caption);
        self.body.at(0.0, 0.0) + point(x, y + caption)
    }

    fn diagram<'a>(&self, slot: usize, tile: &Tile<'a>) -> Diagram<'a> {
        printed_diagram(tile.digits, self.corner(slot), self.side).with_symbols(tile.symbols)
    }

    /// The largest size at which the tile's name and note share a line, an em apart.
    fn caption_room(&self, design: &Design, tile: &Tile) -> f32 {
        let name = design.typesetter.width(&tile.name, Style::strong(1.0));
        self.side / (name + 1.0 + design.typesetter.width(&tile.note, Style::faint(1.0)))
    }
}

pub(super) fn printed_diagram(digits: Digits<'_>, corner: Point, side: f32) -> Diagram<'_> {
    // Thicker on a larger grid, and always clearly thicker than the lines between cells.
    let frame = (1.2 + side / 210.0).max(1.8);
    match digits {
        Digits::Alone(_) => Diagram::new(digits, corner, side, frame),
        // Solutions are printed too small for outlines, lines and dots.
        Digits::Answered { .. } => Diagram::bare(digits, corner, side, frame),
    }
}

impl Diagram<'_> {
    /// The size to which its smallest type could be brought, as a share of a cell.
    pub(super) fn fullest_share(&self) -> f32 {
        match (self.sum_size, self.label_size) {
            (Some(_), _) => FULLEST_SUM,
            (_, Some(_)) if self.shape().margin() > 0 => FULLEST_LABEL,
            _ => FULLEST_CELL * self.digit_scale(),
        }
    }

    pub(super) fn with_type_from(mut self, least: f32) -> Self {
        self.type_size = self.type_size.max(least);
        self.sum_size = self.sum_size.map(|size| size.max(least));
        self.label_size = self.label_size.map(|size| size.max(least));
        self
    }
}

/// How large a page's type can be.
#[derive(Clone, Copy)]
pub(super) struct Fit {
    /// The smallest digits, at their natural size.
    pub digits: f32,
    /// The size to which all digits and captions could be brought.
    pub limit: f32,
}

impl Fit {
    pub fn of(pages: &[GridPage], design: &Design, margins: Margins) -> Self {
        let mut fit = Self { digits: f32::INFINITY, limit: f32::INFINITY };
        for page in pages {
            let slots = page.frame(&mut Drawing::default(), design, margins, 1);
            for (slot, tile) in page.tiles.iter().enumerate() {
                let diagram = slots.diagram(slot, tile);
                let digits = diagram.sum_size.map_or(1.0, |_| OUTLINED_DIGIT) * diagram.type_size;
                let limit = slots
                    .caption_room(design, tile)
                    .min(diagram.fullest_share() * diagram.cell_side);
                fit = Self { digits: fit.digits.min(digits), limit: fit.limit.min(limit) };
            }
        }
        fit
    }
}

impl GridPage<'_> {
    fn frame(
        &self,
        drawing: &mut Drawing,
        design: &Design,
        margins: Margins,
        number: usize,
    ) -> Slots {
        let Self { heading, ref rules, has_name_line, slots, .. } = *self;
        let frame = Frame { number, heading, rules, has_name_line };
        Slots::new(design, design.frame(drawing, margins.area(number), &frame), slots)
    }

    /// Draws a page whose [`Fit`] allows the least type size.
    pub fn draw(&self, design: &Design, margins: Margins, number: usize) -> Drawing {
        let mut drawing = Drawing::default();
        let slots = self.frame(&mut drawing, design, margins, number);
        let rooms = self.tiles.iter().map(|tile| slots.caption_room(design, tile));
        let caption = rooms.fold(slots.caption, f32::min);
        for (slot, tile) in self.tiles.iter().enumerate() {
            let left = slots.corner(slot) - point(0.0, 0.95 * caption);
            let right = left + point(slots.side, 0.0);
            drawing.text(&tile.name, left, Align::Left, Style::strong(caption));
            drawing.text(&tile.note, right, Align::Right, Style::faint(caption));
            slots
                .diagram(slot, tile)
                .with_type_from(design.book.type_size.least)
                .draw(&mut drawing);
        }
        drawing
    }
}
