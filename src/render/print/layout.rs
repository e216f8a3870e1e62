//! A page of captioned grids, as large as its room allows.

use super::page::{Design, Frame};
use super::paper::{Area, Margins};
use crate::render::board::{Board, Digits};
use crate::render::drawing::{Align, Drawing, Point, Style, point};

/// To reach the least type size, a digit may grow to this share of its cell.
const FULLEST_CELL: f32 = 0.75;
/// The same for a cage's sum.
const FULLEST_SUM: f32 = 0.34;
/// A cage needs room for its sum and for marks, so its digits count as so much smaller.
const CAGED_DIGIT: f32 = 0.9;
/// The height of a caption and the space under it, in ems.
const CAPTION_HEIGHT: f32 = 1.6;
/// Keeps the search for the best arrangement short, however many grids are asked for on a page.
const MOST_COLUMNS: usize = 12;

/// A grid under its caption.
pub(super) struct Tile<'a> {
    pub digits: Digits<'a>,
    pub name: String,
    pub note: String,
}

pub(super) struct GridPage<'a> {
    pub number: usize,
    pub heading: &'a str,
    pub rules: Vec<String>,
    /// Equal room is made for so many tiles, even if the page has fewer.
    pub slots: usize,
    pub tiles: Vec<Tile<'a>>,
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
            let caption = caption.max(design.type_size.least);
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

    fn board<'a>(&self, slot: usize, tile: &Tile<'a>) -> Board<'a> {
        // Thicker on a larger grid, and always clearly thicker than the lines between cells.
        let frame = (1.2 + self.side / 210.0).max(1.8);
        let mut board = Board::new(tile.digits, self.corner(slot), self.side, frame);
        // Solutions are printed too small for cages.
        board.sum_size = board.sum_size.filter(|_| matches!(tile.digits, Digits::Alone(_)));
        board
    }

    /// The largest size at which the tile's name and note share a line, an em apart.
    fn caption_room(&self, design: &Design, tile: &Tile) -> f32 {
        let name = design.typesetter.width(&tile.name, Style::strong(1.0));
        self.side / (name + 1.0 + design.typesetter.width(&tile.note, Style::faint(1.0)))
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
            let slots = page.frame(&mut Drawing::default(), design, margins);
            for (slot, tile) in page.tiles.iter().enumerate() {
                let board = slots.board(slot, tile);
                let (fullest, digits) = match board.sum_size {
                    Some(_) => (FULLEST_SUM, CAGED_DIGIT * board.type_size),
                    None => (FULLEST_CELL, board.type_size),
                };
                let limit = slots.caption_room(design, tile).min(fullest * board.cell_side);
                fit = Self { digits: fit.digits.min(digits), limit: fit.limit.min(limit) };
            }
        }
        fit
    }
}

impl GridPage<'_> {
    fn frame(&self, drawing: &mut Drawing, design: &Design, margins: Margins) -> Slots {
        let frame = Frame { number: self.number, heading: self.heading, rules: &self.rules };
        Slots::new(design, design.frame(drawing, margins.area(self.number), &frame), self.slots)
    }

    /// Draws a page whose [`Fit`] allows the least type size.
    pub fn draw(&self, design: &Design, margins: Margins) -> Drawing {
        let mut drawing = Drawing::default();
        let slots = self.frame(&mut drawing, design, margins);
        let rooms = self.tiles.iter().map(|tile| slots.caption_room(design, tile));
        let caption = rooms.fold(slots.caption, f32::min);
        for (slot, tile) in self.tiles.iter().enumerate() {
            let left = slots.corner(slot) - point(0.0, 0.95 * caption);
            let right = left + point(slots.side, 0.0);
            drawing.text(&tile.name, left, Align::Left, Style::strong(caption));
            drawing.text(&tile.note, right, Align::Right, Style::faint(caption));
            let mut board = slots.board(slot, tile).with_symbols(design.symbols);
            board.type_size = board.type_size.max(design.type_size.least);
            board.sum_size = board.sum_size.map(|size| size.max(design.type_size.least));
            board.draw(&mut drawing);
        }
        drawing
    }
}
