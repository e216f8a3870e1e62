//! Turns drawings into the operators of a PDF's page.

use pdf_writer::types::{LineJoinStyle, TextRenderingMode};
use pdf_writer::{Content, Name};

use super::embedding::Embedding;
use super::error::PrintError;
use super::image::Inks;
use super::outlines::draw_outlines;
use super::paper::Area;
use super::pdf::{Document, Layer, Placing};
use crate::render::drawing::{
    Colour, Drawing, Element, Pen, Point, Segment, Style, Text, Weight, point,
};

pub(super) const IMAGE: Name = Name(b"Image");
pub(super) const FONTS: [Name; 2] = [Name(b"Regular"), Name(b"Bold")];
/// The operators that set a grey, and another colour.
const FILLING: [&str; 2] = ["g", "rg"];
const STROKING: [&str; 2] = ["G", "RG"];

pub(super) struct Painter<'a> {
    pub document: &'a Document<'a>,
    pub content: Content,
    /// In the order of [`FONTS`].
    pub fonts: [Embedding<'a>; 2],
}

impl Painter<'_> {
    pub fn layer(&mut self, Layer { drawing, placing }: &Layer) -> Result<(), PrintError> {
        let Some(Placing { from, to, scale, degrees }) = *placing else {
            return self.draw(drawing);
        };
        // Rounded, so that every platform writes the same bytes.
        let turn = <[f32; 2]>::from(degrees.to_radians().sin_cos());
        let [sine, cosine] = turn.map(|it| (it * 10_000.0).round() / 10_000.0 * scale);
        let ([from_x, from_y], [to_x, to_y]) = (self.placing()(from), self.placing()(to));
        self.content.save_state().transform([cosine, -sine, sine, cosine, to_x, to_y]);
        self.content.transform([1.0, 0.0, 0.0, 1.0, -from_x, -from_y]);
        self.draw(drawing)?;
        self.content.restore_state();
        Ok(())
    }

    /// Sets the colour for filling or for stroking. A grey is written as one: as red, green and
    /// blue, a press would mix it from four inks and blur it.
    fn colour(&mut self, Colour(colour): Colour, [in_grey, in_colours]: [&str; 2]) -> &mut Content {
        let shares = colour.map(|sample| f32::from(sample) / 255.0);
        let is_grey = self.document.inks == Inks::Black || colour == [colour[0]; 3];
        let (name, shares) =
            if is_grey { (in_grey, &shares[1..2]) } else { (in_colours, &shares[..]) };
        self.content.op(name).operands(shares.iter().copied());

        &mut self.content
    }

    fn draw(&mut self, drawing: &Drawing) -> Result<(), PrintError> {
        for element in &drawing.elements {
            match element {
                Element::Fill(path, colour) => {
                    self.colour(*colour, FILLING);
                    self.path(path).fill_nonzero();
                }
                Element::Stroke(path, Pen { width, colour, dashes }) => {
                    self.colour(*colour, STROKING).set_line_width(*width);
                    self.content.set_dash_pattern(dashes.iter().flatten().copied(), 0.0);
                    self.path(path).stroke();
                }
                Element::Text(text) if self.document.allows_grey_type => self.text(text)?,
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
        let (typesetter, style, at) = (self.document.typesetter, text.style, self.placing());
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
        self.content.save_state();
        self.colour(style.colour, FILLING);
        if let Some(ems) = face.thickening {
            let content = self.colour(style.colour, STROKING).set_line_width(ems * style.size);
            content.set_line_join(LineJoinStyle::RoundJoin).set_dash_pattern([], 0.0);
            content.set_text_rendering_mode(TextRenderingMode::FillStroke);
        }
        // A thickened face has the glyphs of the regular one.
        let font = usize::from(matches!(style.weight, Weight::Bold) && face.thickening.is_none());
        let content = self.content.begin_text().set_font(FONTS[font], style.size);
        for glyphs in line.glyphs.chunk_by(|one, next| one.letters == next.letters) {
            let letters = &text.content[glyphs[0].letters.clone()];
            self.fonts[font].show(content, glyphs, letters, |it| at(start + it.at * style.size));
        }
        content.end_text().restore_state();
        Ok(())
    }

    pub fn image(&mut self, area: Area) {
        let [left, bottom] = self.placing()(area.at(0.0, 1.0));
        let stretch = [area.width, 0.0, 0.0, area.height, left, bottom];
        self.content.save_state().transform(stretch).x_object(IMAGE).restore_state();
    }

    /// In a PDF, `y` grows upwards. A thousandth of a point is finer than any press.
    fn placing(&self) -> impl Fn(Point) -> [f32; 2] + Copy + use<> {
        let height = self.document.size.y;
        move |point| [point.x, height - point.y].map(|length| (length * 1000.0).round() / 1000.0)
    }
}
