//! Pages of running text and small pictures: a column of blocks, broken where a page is full.

use super::page::{Design, Frame};
use super::paper::{Area, Margins};
use crate::render::drawing::{Align, Drawing, Point, Style, point};

/// The longest line that is easy to read, in ems.
const MEASURE: f32 = 34.0;

/// Draws with its top left corner at a point.
type Painter<'a> = Box<dyn Fn(&mut Drawing, Point) + 'a>;

/// What is never split between pages.
struct Block<'a> {
    /// From the top of its page's column.
    top: f32,
    paint: Painter<'a>,
}

pub(super) struct Flow<'a> {
    design: &'a Design<'a>,
    pub heading: &'a str,
    /// That of running text.
    pub style: Style,
    pub width: f32,
    height: f32,
    pages: Vec<Vec<Block<'a>>>,
    /// How much of the last page's height is taken.
    taken: f32,
}

impl<'a> Flow<'a> {
    /// `widest` must be no narrower than the margins that the pages are drawn with.
    pub fn new(design: &'a Design<'a>, widest: Margins, heading_key: &str) -> Self {
        let (heading, style) = (design.words.get(heading_key), Style::plain(design.size(13.0)));
        let body = frame(&mut Drawing::default(), design, widest, heading, 1);
        let (width, height) = (body.width.min(MEASURE * style.size), body.height);
        Self { design, heading, style, width, height, pages: Vec::new(), taken: 0.0 }
    }

    pub fn page_count(&self) -> usize {
        self.pages.len()
    }

    pub fn add(&mut self, height: f32, paint: impl Fn(&mut Drawing, Point) + 'a) {
        self.keep_together(height);
        let block = Block { top: self.taken, paint: Box::new(paint) };
        self.pages.last_mut().expect("a page has been started").push(block);
        self.taken += height;
    }

    /// Starts a page unless this one has so much room left, or is empty.
    pub fn keep_together(&mut self, height: f32) {
        if self
            .pages
            .last()
            .is_none_or(|page| !page.is_empty() && self.taken + height > self.height)
        {
            self.pages.push(Vec::new());
            self.taken = 0.0;
        }
    }

    pub fn skip(&mut self, height: f32) {
        self.taken += height;
    }

    pub fn lines(&mut self, lines: Vec<String>, style: Style) {
        for line in lines {
            self.add(style.leading(), move |drawing, corner| {
                drawing.text(&line, corner + point(0.0, style.leading() / 2.0), Align::Left, style);
            });
        }
    }

    /// With at least two lines under it on its page.
    pub fn subheading(&mut self, text: &str) {
        let strong = Style::strong(1.15 * self.style.size);
        self.keep_together(strong.leading() + 2.0 * self.style.leading());
        self.lines(self.design.typesetter.fill(text, strong, self.width), strong);
    }

    pub fn paragraph(&mut self, text: &str) {
        self.keep_together(2.0 * self.style.leading());
        self.lines(self.design.typesetter.fill(text, self.style, self.width), self.style);
        self.skip(0.8 * self.style.size);
    }

    /// The pages, numbered from `first`.
    pub fn draw(&self, margins: Margins, first: usize) -> Vec<Drawing> {
        let draw_page = |(blocks, number): (&Vec<Block>, usize)| {
            let mut drawing = Drawing::default();
            let body = frame(&mut drawing, self.design, margins, self.heading, number);
            for Block { top, paint } in blocks {
                paint(&mut drawing, body.at(0.5, 0.0) + point(-self.width / 2.0, *top));
            }
            drawing
        };
        self.pages.iter().zip(first..).map(draw_page).collect()
    }
}

fn frame(
    drawing: &mut Drawing,
    design: &Design,
    margins: Margins,
    heading: &str,
    number: usize,
) -> Area {
    let frame = Frame { number, heading, rules: &[], has_name_line: false };
    design.frame(drawing, margins.area(number), &frame).without(design.size(10.0), 0.0)
}

/// An empty line ends a paragraph, and any other line break is a space.
pub(super) fn paragraphs(text: &str) -> Vec<String> {
    let lines: Vec<&str> = text.lines().map(str::trim).collect();
    let paragraphs = lines.split(|line| line.is_empty()).filter(|lines| !lines.is_empty());
    paragraphs.map(|lines| lines.join(" ")).collect()
}
