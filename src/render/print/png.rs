//! Pictures as PNG.

use std::ops::RangeInclusive;

use png::ColorType::{Grayscale, Rgb};
use zeno::{Cap, Command, Mask, Stroke, Vector};

use super::error::{PrintError, PrintErrorKind};
use super::font::Font;
use crate::render::Picture;
use crate::render::drawing::{Colour, Element, Pen, Point, Segment};
use crate::render::length::{INCH, Width};

/// What presses ask of lines and type.
const LINE_ART_DPI: f32 = 600.0;

impl Picture {
    /// The widths that a PNG may have, from a thumbnail to a poster.
    pub const PIXELS: RangeInclusive<u32> = 16..=8000;

    /// The width that suits a PNG of it: 1000, or for one with a [width](Picture::at_width) as many as
    /// make 600 dpi, as far as [`Picture::PIXELS`] go.
    pub fn usual_pixels(&self) -> u32 {
        let at_dpi = |width: Width| (width.points / INCH * LINE_ART_DPI).round() as u32;
        self.width.map_or(1000, at_dpi).min(*Self::PIXELS.end())
    }

    /// A PNG file, so many pixels wide. One with a [width](Picture::at_width) is in greys, and states
    /// its dpi. Fails if the pixels are not among [`Picture::PIXELS`], or if the font lacks a character.
    pub fn to_png(&self, pixels: u32, font: &Font) -> Result<Vec<u8>, PrintError> {
        let scale = pixels as f32 / self.size.x;
        let (width, height) = (pixels as usize, (self.size.y * scale).round() as usize);
        // The sentences of a nested chain make a step's picture many times as high as it is wide.
        let (fewest, most) = Self::PIXELS.into_inner();
        if !Self::PIXELS.contains(&pixels) || width * height > 2 * (most as usize).pow(2) {
            let cause = format!(
                "this PNG would be {width} by {height} pixels; one may be {fewest} to {most} wide, \
                 and as large as {most} by {}",
                2 * most
            );
            return Err(PrintError::new(PrintErrorKind::Pixels, cause));
        }
        let dpi = self.width.map(|width| pixels as f32 / width.points * INCH);
        let rows = vec![vec![Colour::WHITE.0; width]; height];
        let mut canvas = Canvas { rows, corner: self.corner, scale, dpi };
        for element in &self.outlined(font)?.drawing.elements {
            match element {
                Element::Fill(path, colour) => {
                    canvas.paint(path, zeno::Fill::NonZero.into(), *colour)
                }
                Element::Stroke(path, pen) => canvas.stroke(path, pen),
                Element::Text(_) => unreachable!("all type is outlined"),
            }
        }
        Ok(canvas.encode().expect("memory takes every write"))
    }
}

struct Canvas {
    rows: Vec<Vec<[u8; 3]>>,
    /// The point of the drawing at the top left.
    corner: Point,
    /// Pixels for each unit of the drawing.
    scale: f32,
    /// If it is for print.
    dpi: Option<f32>,
}

impl Canvas {
    fn stroke(&mut self, path: &[Segment], pen: &Pen) {
        let dashes: Vec<f32> = pen.dashes.iter().flatten().map(|part| part * self.scale).collect();
        let mut stroke = Stroke::new(pen.width * self.scale);
        stroke.cap(Cap::Square).dash(&dashes, 0.0);
        self.paint(path, stroke.into(), pen.colour);
    }

    fn paint(&mut self, path: &[Segment], style: zeno::Style, Colour(colour): Colour) {
        let at = |it: Point| Vector::new(it.x - self.corner.x, it.y - self.corner.y) * self.scale;
        let command = |segment: &Segment| match *segment {
            Segment::Move(to) => Command::MoveTo(at(to)),
            Segment::Line(to) => Command::LineTo(at(to)),
            Segment::Curve(control, to) => Command::QuadTo(at(control), at(to)),
            Segment::Cubic(first, second, to) => Command::CurveTo(at(first), at(second), at(to)),
            Segment::Close => Command::Close,
        };
        let commands: Vec<Command> = path.iter().map(command).collect();
        let (mut mask, place) = Mask::new(&commands).style(style).render();
        // A press would print soft edges as dots.
        if self.dpi.is_some_and(|dpi| dpi > 0.99 * LINE_ART_DPI) {
            mask.iter_mut().for_each(|cover| *cover = if *cover < 128 { 0 } else { u8::MAX });
        }
        for (covers, y) in mask.chunks(place.width.max(1) as usize).zip(place.top..) {
            for (&cover, x) in covers.iter().zip(place.left..).filter(|(cover, _)| **cover > 0) {
                if let Some(pixel) = self.pixel(x, y) {
                    *pixel = [0, 1, 2].map(|channel| mix(pixel[channel], colour[channel], cover));
                }
            }
        }
    }

    fn pixel(&mut self, x: i32, y: i32) -> Option<&mut [u8; 3]> {
        self.rows.get_mut(usize::try_from(y).ok()?)?.get_mut(usize::try_from(x).ok()?)
    }

    fn encode(&self) -> Result<Vec<u8>, png::EncodingError> {
        let mut file = Vec::new();
        let mut encoder =
            png::Encoder::new(&mut file, self.rows[0].len() as u32, self.rows.len() as u32);
        let (samples, kind) = match self.dpi {
            Some(_) => (self.rows.iter().flatten().map(|pixel| pixel[1]).collect(), Grayscale),
            None => (self.rows.concat().into_flattened(), Rgb),
        };
        encoder.set_color(kind);
        encoder.set_pixel_dims(self.dpi.map(|dpi| {
            let in_a_metre = (dpi / 0.0254).round() as u32;
            png::PixelDimensions { xppu: in_a_metre, yppu: in_a_metre, unit: png::Unit::Meter }
        }));
        // Most rows of a grid equal the one above.
        encoder.set_filter(png::Filter::Up);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&samples)?;
        writer.finish()?;
        Ok(file)
    }
}

/// `cover` is the share of `above`, out of 255.
fn mix(below: u8, above: u8, cover: u8) -> u8 {
    let [below, above, cover] = [below, above, cover].map(u16::from);
    ((below * (255 - cover) + above * cover) / 255) as u8
}
