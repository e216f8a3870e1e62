//! Drawings as the pages of a PDF: vector graphics and embedded type, in black ink only.

use std::mem;

use pdf_writer::types::{LineCapStyle, LineJoinStyle, TextRenderingMode};
use pdf_writer::writers::Resources;
use pdf_writer::{Content, Name, Rect, TextStr};

use super::embedding::Embedding;
use super::error::PrintError;
use super::objects::Objects;
use super::outlines::draw_outlines;
use super::page::Design;
use super::paper::Area;
use crate::render::drawing::{
    Colour, Drawing, Element, Pen, Point, Segment, Style, Text, Weight, point,
};

/// A finished book or worksheet.
#[derive(Clone, PartialEq, Eq)]
pub struct Pdf {
    pub(super) bytes: Vec<u8>,
    pub(super) pages: usize,
    pub(super) warning: Option<String>,
}

impl Pdf {
    /// The file. Equal books give equal bytes.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// How many pages it has.
    pub fn pages(&self) -> usize {
        self.pages
    }

    /// A sentence for the user if Amazon KDP would not take the paper, or so few or so many pages.
    pub fn warning(&self) -> Option<&str> {
        self.warning.as_deref()
    }
}

impl std::fmt::Debug for Pdf {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Pdf({} pages, {} bytes)", self.pages, self.bytes.len())
    }
}

const LOGO: Name = Name(b"Logo");
const FONTS: [Name; 2] = [Name(b"Regular"), Name(b"Bold")];

/// `logo_area` is where the book's logo goes on the first page.
pub(super) fn write(
    design: &Design,
    pages: &mut dyn Iterator<Item = Drawing>,
    logo_area: Option<Area>,
) -> Result<Vec<u8>, PrintError> {
    let (book, mut objects) = (design.book, Objects::new());
    let [catalog, tree, resources, info] = [(); 4].map(|()| objects.next_ref());
    let faces = [Weight::Regular, Weight::Bold].map(|weight| design.typesetter.face(weight));
    let mut painter = Painter { design, content: Content::new(), fonts: faces.map(Embedding::new) };
    let logo = book.logo.as_ref().zip(logo_area);
    if let Some((logo, area)) = logo {
        painter.logo(logo.fitted(area));
    }
    let mut kids = Vec::new();
    for drawing in pages {
        painter.content.set_line_cap(LineCapStyle::ProjectingSquareCap);
        painter.draw(&drawing)?;
        let content = mem::replace(&mut painter.content, Content::new()).finish();
        let (content, page) = (objects.stream(&content, |_| {}), objects.next_ref());
        let size = Rect::new(0.0, 0.0, book.paper.width, book.paper.height);
        (objects.pdf.page(page).parent(tree).media_box(size).contents(content))
            .pair(Name(b"Resources"), resources);
        kids.push(page);
    }

    let used = FONTS.into_iter().zip(&painter.fonts).filter(|(_, font)| font.is_used());
    let fonts = used.map(|(name, font)| Ok((name, font.write(&mut objects)?)));
    let fonts: Vec<_> = fonts.collect::<Result<_, PrintError>>()?;
    let image = logo.map(|(logo, _)| (LOGO, logo.write(&mut objects)));
    let mut pdf = objects.pdf;
    let mut shared = pdf.indirect(resources).start::<Resources>();
    shared.fonts().pairs(fonts);
    shared.x_objects().pairs(image);
    drop(shared);
    pdf.pages(tree).count(kids.len() as i32).kids(kids);
    pdf.catalog(catalog).pages(tree).lang(TextStr(book.language.code()));
    let author = book.author.as_deref().map(|author| (Name(b"Author"), TextStr(author)));
    pdf.document_info(info).title(TextStr(&book.title)).pairs(author);
    Ok(pdf.finish())
}

/// Turns drawings into the operators of a page.
struct Painter<'a> {
    design: &'a Design<'a>,
    content: Content,
    /// In the order of [`FONTS`].
    fonts: [Embedding<'a>; 2],
}

impl Painter<'_> {
    fn draw(&mut self, drawing: &Drawing) -> Result<(), PrintError> {
        for element in &drawing.elements {
            match element {
                Element::Fill(path, colour) => {
                    self.content.set_fill_gray(grey(*colour));
                    self.path(path).fill_nonzero();
                }
                Element::Stroke(path, Pen { width, colour, dashes }) => {
                    self.content.set_stroke_gray(grey(*colour)).set_line_width(*width);
                    self.content.set_dash_pattern(dashes.iter().flatten().copied(), 0.0);
                    self.path(path).stroke();
                }
                Element::Text(text) if self.design.book.type_size.allows_grey => self.text(text)?,
                Element::Text(text) => {
                    let style = Style { colour: Colour::BLACK, ..text.style };
                    self.text(&Text { style, ..text.clone() })?;
                }
            }
        }
        Ok(())
    }

    fn path(&mut self, segments: &[Segment]) -> &mut Content {
        let (at, mut last) = (self.placing(), point(0.0, 0.0));
        for &segment in segments {
            let mut curve = |points: [Point; 3]| {
                self.content.op("c").operands(points.into_iter().flat_map(at));
                points[2]
            };
            last = match segment {
                // A PDF has only cubic curves. This one is the very same as the quadratic one.
                Segment::Curve(control, to) => {
                    let towards = |end: Point| end + (control - end) * (2.0 / 3.0);
                    curve([towards(last), towards(to), to])
                }
                Segment::Cubic(first, second, to) => curve([first, second, to]),
                Segment::Move(to) => {
                    self.content.move_to(at(to)[0], at(to)[1]);
                    to
                }
                Segment::Line(to) => {
                    self.content.line_to(at(to)[0], at(to)[1]);
                    to
                }
                Segment::Close => {
                    self.content.close_path();
                    last
                }
            };
        }
        &mut self.content
    }

    fn text(&mut self, text: &Text) -> Result<(), PrintError> {
        let (typesetter, style, at) = (&self.design.typesetter, text.style, self.placing());
        let face = typesetter.face(style.weight);
        if !face.can_be_embedded() {
            let mut outlines = Drawing::default();
            draw_outlines(&mut outlines, text, typesetter)?;
            return self.draw(&outlines);
        }
        let (line, start) = face.place(text)?;
        if line.glyphs.is_empty() {
            return Ok(());
        }
        let content = self.content.save_state().set_fill_gray(grey(style.colour));
        if let Some(ems) = face.thickening {
            content.set_stroke_gray(grey(style.colour)).set_line_width(ems * style.size);
            content.set_line_join(LineJoinStyle::RoundJoin).set_dash_pattern([], 0.0);
            content.set_text_rendering_mode(TextRenderingMode::FillStroke);
        }
        // A thickened face has the glyphs of the regular one.
        let font = usize::from(matches!(style.weight, Weight::Bold) && face.thickening.is_none());
        content.begin_text().set_font(FONTS[font], style.size);
        for glyphs in line.glyphs.chunk_by(|one, next| one.letters == next.letters) {
            let letters = &text.content[glyphs[0].letters.clone()];
            self.fonts[font].show(content, glyphs, letters, |it| at(start + it.at * style.size));
        }
        content.end_text().restore_state();
        Ok(())
    }

    fn logo(&mut self, area: Area) {
        let [left, bottom] = self.placing()(area.at(0.0, 1.0));
        let stretch = [area.width, 0.0, 0.0, area.height, left, bottom];
        self.content.save_state().transform(stretch).x_object(LOGO).restore_state();
    }

    /// In a PDF, `y` grows upwards. A thousandth of a point is finer than any press.
    fn placing(&self) -> impl Fn(Point) -> [f32; 2] + Copy + use<> {
        let height = self.design.book.paper.height;
        move |point| [point.x, height - point.y].map(|length| (length * 1000.0).round() / 1000.0)
    }
}

/// Pages are drawn in greys. As RGB, a press would mix each from four inks and blur it.
fn grey(Colour([_, green, _]): Colour) -> f32 {
    f32::from(green) / 255.0
}
