//! Drawings as the pages of a PDF: vector graphics and embedded type.

use std::mem;

use pdf_writer::types::LineCapStyle;
use pdf_writer::writers::Resources;
use pdf_writer::{Content, Name, Rect, TextStr};

use super::embedding::Embedding;
use super::error::PrintError;
use super::font::Font;
use super::image::{Image, Inks};
use super::objects::Objects;
use super::page::Design;
use super::painter::{FONTS, IMAGE, Painter};
use super::paper::Area;
use super::typesetter::Typesetter;
use crate::render::Picture;
use crate::render::drawing::{Drawing, Point, Weight, point};

/// A finished book, worksheet or cover.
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

impl Picture {
    /// A PDF file of one page, as wide as the picture's [width](Picture::at_width) if it has one.
    /// Fails if the font lacks a character.
    pub fn to_pdf(&self, font: &Font) -> Result<Vec<u8>, PrintError> {
        let scale = self.width.map_or(1.0, |width| width.points / self.size.x);
        let document = Document {
            typesetter: &Typesetter::new(font)?,
            size: self.size * scale,
            inks: if self.width.is_some() { Inks::Black } else { Inks::Colours },
            allows_grey_type: true,
            image: None,
            title: &self.title,
            author: None,
            language: "en",
        };
        let placing = Placing { from: self.corner, to: point(0.0, 0.0), scale, degrees: 0.0 };
        let page = vec![Layer { drawing: self.drawing.clone(), placing: Some(placing) }];
        write(&document, &mut [page].into_iter())
    }
}

/// All that a file has beside the drawings of its pages.
pub(super) struct Document<'a> {
    pub typesetter: &'a Typesetter<'a>,
    pub size: Point,
    pub inks: Inks,
    pub allows_grey_type: bool,
    /// It lies beneath the first page's drawings.
    pub image: Option<(&'a Image, Area)>,
    pub title: &'a str,
    pub author: Option<&'a str>,
    pub language: &'a str,
}

impl<'a> Document<'a> {
    /// For the book's interior.
    pub fn of(Design { book, typesetter, .. }: &'a Design<'a>) -> Self {
        Self {
            typesetter,
            size: book.paper.size(),
            inks: Inks::Black,
            allows_grey_type: book.type_size.allows_grey,
            image: None,
            title: &book.title,
            author: book.author.as_deref(),
            language: book.language.code(),
        }
    }
}

/// One of the drawings on a page.
pub(super) struct Layer {
    pub drawing: Drawing,
    pub placing: Option<Placing>,
}

impl From<Drawing> for Layer {
    fn from(drawing: Drawing) -> Self {
        Self { drawing, placing: None }
    }
}

/// Brings a point of a drawing to a point of the page, and scales it and turns it clockwise there.
#[derive(Clone, Copy)]
pub(super) struct Placing {
    pub from: Point,
    pub to: Point,
    pub scale: f32,
    pub degrees: f32,
}

pub(super) fn write(
    document: &Document,
    pages: &mut dyn Iterator<Item = Vec<Layer>>,
) -> Result<Vec<u8>, PrintError> {
    let mut objects = Objects::new();
    let [catalog, tree, resources, info] = [(); 4].map(|()| objects.next_ref());
    let faces = [Weight::Regular, Weight::Bold].map(|weight| document.typesetter.face(weight));
    let mut painter =
        Painter { document, content: Content::new(), fonts: faces.map(Embedding::new) };
    if let Some((_, area)) = document.image {
        painter.image(area);
    }
    let mut kids = Vec::new();
    for layers in pages {
        painter.content.set_line_cap(LineCapStyle::ProjectingSquareCap);
        layers.iter().try_for_each(|layer| painter.layer(layer))?;
        let content = mem::replace(&mut painter.content, Content::new()).finish();
        let (content, page) = (objects.stream(&content, |_| {}), objects.next_ref());
        let size = Rect::new(0.0, 0.0, document.size.x, document.size.y);
        (objects.pdf.page(page).parent(tree).media_box(size).contents(content))
            .pair(Name(b"Resources"), resources);
        kids.push(page);
    }

    let used = FONTS.into_iter().zip(&painter.fonts).filter(|(_, font)| font.is_used());
    let fonts = used.map(|(name, font)| Ok((name, font.write(&mut objects)?)));
    let fonts: Vec<_> = fonts.collect::<Result<_, PrintError>>()?;
    let image = document.image.map(|(image, _)| (IMAGE, image.write(&mut objects)));
    let mut pdf = objects.pdf;
    let mut shared = pdf.indirect(resources).start::<Resources>();
    shared.fonts().pairs(fonts);
    shared.x_objects().pairs(image);
    drop(shared);
    pdf.pages(tree).count(kids.len() as i32).kids(kids);
    pdf.catalog(catalog).pages(tree).lang(TextStr(document.language));
    let author = document.author.map(|author| (Name(b"Author"), TextStr(author)));
    pdf.document_info(info).title(TextStr(document.title)).pairs(author);
    Ok(pdf.finish())
}
