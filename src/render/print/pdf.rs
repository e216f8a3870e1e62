//! Drawings as the pages of a PDF: vector graphics and embedded type, in black ink only.

use krilla::color::luma;
use krilla::geom::{self, PathBuilder};
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use krilla::paint::{Fill, LineCap, LineJoin, Stroke, StrokeDash};
use krilla::surface::Surface;
use krilla::{Document, SerializeSettings};

use super::error::{PrintError, PrintErrorKind};
use super::paper::Paper;
use super::typesetter::Typesetter;
use crate::render::drawing::{Align, Colour, Drawing, Element, Pen, Segment, Text};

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

    /// A sentence for the user if the book has too few or too many pages for Amazon KDP.
    pub fn warning(&self) -> Option<&str> {
        self.warning.as_deref()
    }
}

impl std::fmt::Debug for Pdf {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Pdf({} pages, {} bytes)", self.pages, self.bytes.len())
    }
}

pub(super) fn write(
    pages: impl Iterator<Item = Drawing>,
    title: &str,
    paper: Paper,
    typesetter: &Typesetter,
) -> Result<Vec<u8>, PrintError> {
    let settings = SerializeSettings { enable_tagging: false, ..Default::default() };
    let mut document = Document::new_with(settings);
    document.set_metadata(Metadata::new().title(title.to_owned()));
    let size = PageSettings::from_wh(paper.width, paper.height).expect("paper has an area");
    for drawing in pages {
        let mut page = document.start_page_with(size.clone());
        let mut surface = page.surface();
        for element in &drawing.elements {
            match element {
                Element::Fill(path, colour) => {
                    draw_path(&mut surface, path, Some(fill(*colour)), None);
                }
                Element::Stroke(path, pen) => {
                    draw_path(&mut surface, path, None, Some(stroke(*pen)))
                }
                Element::Text(text) => draw_text(&mut surface, text, typesetter)?,
            }
        }
    }
    // With no images and no standard to meet, only embedding the font can fail.
    document.finish().map_err(|error| PrintError::new(PrintErrorKind::Font, error.to_string()))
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
    let Text { content, at, align, style } = text;
    let face = typesetter.face(style.weight);
    let line = face.set(content);
    if let Some(letter) = line.missing {
        let code = u32::from(letter);
        let cause = format!("the font has no {letter:?} (U+{code:04X}) for {content:?}");
        return Err(PrintError::new(PrintErrorKind::MissingCharacter, cause));
    }
    let anchor = match align {
        Align::Left => line.ink.start,
        Align::Centre => line.ink.start.midpoint(line.ink.end),
        Align::Right => line.ink.end,
    };
    let (x, baseline) = (at.x - anchor * style.size, at.y + face.half_figure * style.size);
    let start = geom::Point::from_xy(x, baseline);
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
