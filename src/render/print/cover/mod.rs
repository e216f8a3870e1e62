//! A paperback's cover as Amazon KDP takes it: back, spine and front on one sheet.

mod back;
mod front;
mod palette;

use self::palette::Palette;
use super::book::{Book, unless_blank};
use super::error::{PrintError, PrintErrorKind};
use super::image::{Image, Inks};
use super::layout::printed_diagram;
use super::page::Design;
use super::paper::Area;
use super::pdf::{self, Document, Layer, Pdf, Placing};
use super::section::{Graded, Section};
use crate::grid::named_enum;
use crate::render::diagram::Digits;
use crate::render::drawing::{Align, Colour, Drawing, Point, Style, point, rectangle};
use crate::render::length::INCH;

/// What is printed beyond the trim on every side, to be cut off.
const BLEED: f32 = 0.125 * INCH;
/// Words keep 0.25 in from the trim. This leaves room for the parts of a letter that stand out.
const SAFE: f32 = 0.36 * INCH;
/// Words on the spine keep so far from its folds, and need more pages than these.
const FROM_FOLD: f32 = 0.0625 * INCH;
const MOST_PAGES_WITHOUT_SPINE_WORDS: usize = 79;
/// In points. Smaller type on a spine cannot be read.
const LEAST_SPINE_TYPE: f32 = 5.0;

named_enum! {
    /// The paper of a book's interior, which decides how thick the book is.
    #[derive(Default)]
    pub enum Stock as "stock" {
        /// 0.002252 inches a page.
        #[default]
        White = "white",
        /// 0.0025 inches a page.
        Cream = "cream",
    }
}

/// What a book's cover has beside the title, the subtitle and the author.
///
/// ```
/// use sudokusmith::render::{Book, Cover, Stock};
/// use sudokusmith::{Difficulty, Grid};
///
/// let puzzle = "12.4.41.2.4..3.1".parse::<Grid>()?.solve()?;
/// let book = Book::new().section("", vec![(puzzle, Difficulty::Beginner)]);
/// let book = book.cover(Cover::new().colour("#1b6b4a")?.stock(Stock::Cream));
/// assert_eq!(book.cover_pdf(&book.to_pdf()?)?.pages(), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Cover {
    blurb: Option<String>,
    palette: Palette,
    image: Option<Image>,
    stock: Stock,
}

impl Cover {
    /// Dark blue, with puzzles of the book on its front, for white paper.
    pub fn new() -> Self {
        Self::default()
    }

    /// The text on the back. An empty line ends a paragraph.
    pub fn blurb(self, text: &str) -> Self {
        Self { blurb: unless_blank(text), ..self }
    }

    /// The ground, such as `#1b6b4a` or `green`. The type is light or dark to suit it.
    pub fn colour(self, colour: &str) -> Result<Self, PrintError> {
        Ok(Self { palette: Palette::named(colour)?, ..self })
    }

    /// The bytes of a PNG or JPEG file that fills the front below the title, cropped to fit. It needs 300 dpi there. What is
    /// transparent becomes white.
    pub fn image(self, bytes: Vec<u8>) -> Result<Self, PrintError> {
        Ok(Self { image: Some(Image::new(&bytes, "the cover's image", Inks::Colours)?), ..self })
    }

    /// The default is white.
    pub fn stock(self, stock: Stock) -> Self {
        Self { stock, ..self }
    }
}

impl Book {
    /// The cover for this book's `interior`, whose pages decide the width of the spine. Fails if the
    /// words do not fit, or if the picture has too few pixels.
    pub fn cover_pdf(&self, interior: &Pdf) -> Result<Pdf, PrintError> {
        let (design, cover, paper) = (&self.design()?, &self.cover, self.paper);
        let inches_a_page = if cover.stock == Stock::Cream { 0.0025 } else { 0.002252 };
        let thickness = interior.pages.next_multiple_of(2) as f32 * inches_a_page * INCH;
        let back = Area { left: BLEED, top: BLEED, width: paper.width, height: paper.height };
        let spine = Area { left: BLEED + paper.width, width: thickness, ..back };
        let front = Area { left: spine.left + thickness, ..back };
        let size = point(front.left + paper.width + BLEED, paper.height + 2.0 * BLEED);

        let (front_layers, window) = front::draw(design, front)?;
        let image = cover.image.as_ref().map(|it| Ok((it, it.covering(window)?))).transpose()?;
        // The ground and the front's bands hide what the picture has beyond its window.
        let width = if image.is_some() { front.left } else { size.x };
        let mut ground = Drawing::default();
        ground.fill(rectangle(point(0.0, 0.0), point(width, size.y)), cover.palette.ground);

        let mut layers = Vec::from_iter([ground.into()].into_iter().chain(front_layers));
        layers.push(back::draw(design, back)?.into());
        if interior.pages > MOST_PAGES_WITHOUT_SPINE_WORDS {
            layers.extend(spine_words(design, spine));
        }
        let document = Document {
            size,
            inks: Inks::Colours,
            allows_grey_type: true,
            image,
            ..Document::of(design)
        };
        Ok(Pdf {
            bytes: pdf::write(&document, &mut [layers].into_iter())?,
            pages: 1,
            warning: None,
        })
    }
}

/// The title and, if there is room, the author, to be read from the top down.
fn spine_words(design: &Design, spine: Area) -> Option<Layer> {
    /// From the highest accent to the lowest tail, in ems.
    const LINE_HEIGHT: f32 = 1.25;
    /// Between the title and the author, in ems.
    const GAP: f32 = 2.0;
    let (book, length) = (design.book, spine.height - 3.0 * SAFE);
    let largest = ((spine.width - 2.0 * FROM_FOLD) / LINE_HEIGHT).min(design.size(30.0));
    let on_one_line = |text: &str| Vec::from_iter(text.split_ascii_whitespace()).join(" ");
    let (title, author) = (on_one_line(&book.title), book.author.as_deref().map(on_one_line));
    let size_with = |author: &Option<String>| {
        let further = author.iter().map(|it| GAP + design.typesetter.width(it, Style::plain(1.0)));
        let ems = design.typesetter.width(&title, Style::strong(1.0)) + further.sum::<f32>();
        largest.min(length / ems)
    };
    let author = [author, None].into_iter().find(|it| size_with(it) >= LEAST_SPINE_TYPE)?;
    let (size, colour, mut drawing) =
        (size_with(&author), book.cover.palette.ink, Drawing::default());
    let (along, align) = if author.is_some() { (0.0, Align::Left) } else { (0.5, Align::Centre) };
    drawing.text(&title, point(along * length, 0.0), align, inked(Style::strong(size), colour));
    if let Some(author) = author {
        drawing.text(author, point(length, 0.0), Align::Right, inked(Style::plain(size), colour));
    }
    let (from, to) = (point(length / 2.0, 0.0), spine.at(0.5, 0.5));
    Some(Layer { drawing, placing: Some(Placing { from, to, scale: 1.0, degrees: 90.0 }) })
}

/// Lines of text in one style.
struct Block {
    lines: Vec<String>,
    style: Style,
}

impl Block {
    /// As large as the room allows, up to the style's size. `None` if it would be too small to read.
    fn fitted(design: &Design, text: &str, largest: Style, room: Area) -> Option<Self> {
        const LEAST_SIZE: f32 = 7.0;
        let unbroken = design.typesetter.unbreaking(text, largest, room.width, LEAST_SIZE).size;
        let sizes = std::iter::successors(Some(unbroken.max(LEAST_SIZE)), |size| Some(size * 0.95));
        let styles = sizes.take_while(|&it| it >= LEAST_SIZE).map(|size| Style { size, ..largest });
        let set = |style| Self { lines: design.typesetter.wrap(text, style, room.width), style };
        styles.map(set).find(|block| block.height() <= room.height)
    }

    /// Large type stands closer than running text.
    fn pitch(&self) -> f32 {
        1.18 * self.style.size
    }

    fn height(&self) -> f32 {
        self.lines.len() as f32 * self.pitch()
    }

    /// Centres it at the top of the area, and returns what is left of that.
    fn draw(&self, drawing: &mut Drawing, area: Area) -> Area {
        for (row, line) in self.lines.iter().enumerate() {
            let at = area.at(0.5, 0.0) + point(0.0, (row as f32 + 0.5) * self.pitch());
            drawing.text(line, at, Align::Centre, self.style);
        }
        area.without(self.height(), 0.0)
    }
}

/// A puzzle on a white square.
fn on_white(
    design: &Design,
    drawing: &mut Drawing,
    (section, each): (&Section, &Graded),
    corner: Point,
    side: f32,
) {
    drawing.fill(rectangle(corner, point(side, side)), Colour::WHITE);
    let (symbols, rim) = (section.layout.or(&design.book.layout).symbols, 0.04 * side);
    let digits = Digits::Alone(each.puzzle.givens());
    let diagram = printed_diagram(digits, corner + point(rim, rim), side - 2.0 * rim);
    diagram.with_symbols(symbols.unwrap_or_default()).draw(drawing);
}

/// The proportions are a matter of looks. They are in hundredths of an upright page's width.
fn unit_of(page: Area) -> f32 {
    page.width.min(page.height / 1.3) / 100.0
}

fn inked(style: Style, colour: Colour) -> Style {
    Style { colour, ..style }
}

fn too_long(what: &str) -> PrintError {
    PrintError::new(PrintErrorKind::TooLong, format!("{what} does not fit the cover"))
}
