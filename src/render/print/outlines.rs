//! A picture's type as outlines, which look the same in every viewer.

use skrifa::outline::OutlinePen;

use super::error::PrintError;
use super::font::Font;
use super::typesetter::Typesetter;
use crate::render::Picture;
use crate::render::drawing::{Drawing, Element, Path, Pen, Point, Segment, Text, point};

impl Picture {
    /// The same picture with all its type drawn as shapes in this font, so that it does not depend
    /// on the viewer's fonts. Fails if the font lacks a character.
    pub fn outlined(&self, font: &Font) -> Result<Self, PrintError> {
        let (typesetter, mut drawing) = (Typesetter::new(font)?, Drawing::default());
        for element in &self.drawing.elements {
            match element {
                Element::Text(text) => draw_outlines(&mut drawing, text, &typesetter)?,
                shape => drawing.elements.push(shape.clone()),
            }
        }
        Ok(Self { drawing, ..self.clone() })
    }
}

pub(super) fn draw_outlines(
    drawing: &mut Drawing,
    text: &Text,
    typesetter: &Typesetter,
) -> Result<(), PrintError> {
    let (face, style) = (typesetter.face(text.style.weight), text.style);
    let (line, start) = face.place(text)?;
    let mut tracer = Tracer { path: Path::new(), origin: start };
    for glyph in &line.glyphs {
        tracer.origin = start + glyph.at * style.size;
        face.trace(glyph, style.size, &mut tracer)?;
    }
    if tracer.path.is_empty() {
        return Ok(());
    }
    if let Some(ems) = face.thickening {
        drawing.stroke(tracer.path.clone(), Pen::solid(ems * style.size, style.colour));
    }
    drawing.fill(tracer.path, style.colour);
    Ok(())
}

struct Tracer {
    path: Path,
    origin: Point,
}

impl Tracer {
    /// In a font, `y` grows upwards.
    fn at(&self, x: f32, y: f32) -> Point {
        self.origin + point(x, -y)
    }
}

impl OutlinePen for Tracer {
    fn move_to(&mut self, x: f32, y: f32) {
        self.path.push(Segment::Move(self.at(x, y)));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.path.push(Segment::Line(self.at(x, y)));
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.path.push(Segment::Curve(self.at(x1, y1), self.at(x, y)));
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.path.push(Segment::Cubic(self.at(x1, y1), self.at(x2, y2), self.at(x, y)));
    }

    fn close(&mut self) {
        self.path.push(Segment::Close);
    }
}
