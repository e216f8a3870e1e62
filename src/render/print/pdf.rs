//! Drawings as the pages of a PDF: vector graphics and embedded type, in black ink only.

use krilla::color::luma;
use krilla::error::KrillaError;
use krilla::geom::{self, PathBuilder};
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use krilla::paint::{Fill, LineCap, LineJoin, Stroke, StrokeDash};
use krilla::surface::Surface;
use krilla::{Document, SerializeSettings};

use super::error::{PrintError, PrintErrorKind};
use super::logo::Logo;
use super::page::Design;
use super::paper::Area;
use super::typesetter::Typesetter;
use crate::render::drawing::{Colour, Drawing, Element, Pen, Segment, Text};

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

/// `logo_area` is where the book's logo goes on the first page.
pub(super) fn write(
    design: &Design,
    pages: impl Iterator<Item = Drawing>,
    logo_area: Option<Area>,
) -> Result<Vec<u8>, PrintError> {
    let Design { book, typesetter, .. } = design;
    let settings = SerializeSettings { enable_tagging: false, ..Default::default() };
    let mut document = Document::new_with(settings);
    let metadata = Metadata::new().title(book.title.clone()).language(book.language.to_string());
    document.set_metadata(metadata.authors(book.author.iter().cloned().collect()));
    let size =
        PageSettings::from_wh(book.paper.width, book.paper.height).expect("paper has an area");
    let mut logo = book.logo.as_ref().zip(logo_area);
    for mut drawing in pages {
        let mut page = document.start_page_with(size.clone());
        let mut surface = page.surface();
        if let Some((logo, area)) = logo.take() {
            logo.draw(&mut surface, area);
        }
        for element in &mut drawing.elements {
            match element {
                Element::Fill(path, colour) => {
                    draw_path(&mut surface, path, Some(fill(*colour)), None);
                }
                Element::Stroke(path, pen) => {
                    draw_path(&mut surface, path, None, Some(stroke(*pen)))
                }
                Element::Text(text) => {
                    if !book.type_size.allows_grey {
                        text.style.colour = Colour::BLACK;
                    }
                    draw_text(&mut surface, text, typesetter)?
                }
            }
        }
    }
    // With no standard to meet, only embedding the logo or the font can fail.
    document.finish().map_err(|error| match error {
        KrillaError::Image(.., cause) => Logo::refusal(&cause),
        _ => PrintError::new(PrintErrorKind::Font, error.to_string()),
    })
}

fn draw_path(
    surface: &mut Surface,
    segments: &[Segment],
    fill: Option<Fill>,
    stroke: Option<Stroke>,
) {
    let mut path = PathBuilder::new();
    for segment in segments {
        match segment {
            Segment::Move(to) => path.move_to(to.x, to.y),
            Segment::Line(to) => path.line_to(to.x, to.y),
            Segment::Curve(control, to) => path.quad_to(control.x, control.y, to.x, to.y),
            Segment::Cubic(one, two, to) => path.cubic_to(one.x, one.y, two.x, two.y, to.x, to.y),
            Segment::Close => path.close(),
        }
    }
    if let Some(path) = path.finish() {
        surface.set_fill(fill);
        surface.set_stroke(stroke);
        surface.draw_path(&path);
    }
}

fn draw_text(
    surface: &mut Surface,
    text: &Text,
    typesetter: &Typesetter,
) -> Result<(), PrintError> {
    let Text { content, style, .. } = text;
    let face = typesetter.face(style.weight);
    let (line, start) = face.place(text)?;
    let start = geom::Point::from_xy(start.x, start.y);
    let outline = |ems| stroke(Pen::solid(ems * style.size, style.colour));
    let rounded = |ems| Stroke { line_join: LineJoin::Round, ..outline(ems) };
    surface.set_fill(Some(fill(style.colour)));
    surface.set_stroke(face.thickening.map(rounded));
    surface.draw_glyphs(start, &line.glyphs, face.embedded.clone(), content, style.size, false);
    Ok(())
}

/// Pages are drawn in greys. As RGB, a press would mix each from four inks and blur it.
fn grey(Colour([_, green, _]): Colour) -> luma::Color {
    luma::Color::new(green)
}

fn fill(colour: Colour) -> Fill {
    Fill { paint: grey(colour).into(), ..Fill::default() }
}

fn stroke(pen: Pen) -> Stroke {
    Stroke {
        paint: grey(pen.colour).into(),
        width: pen.width,
        line_cap: LineCap::Square,
        dash: pen.dashes.map(|dashes| StrokeDash { array: dashes.into(), offset: 0.0 }),
        ..Stroke::default()
    }
}
