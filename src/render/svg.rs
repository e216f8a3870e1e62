//! Drawings as SVG. Digits stay text, set in whichever sans-serif font the viewer has.

use std::fmt;

use super::diagram::Digits;
use super::drawing::{Align, Colour, Element, Pen, Point, Segment, Text, Weight, rectangle};
use super::length::MILLIMETRE;
use super::picture::Picture;
use crate::explain::Explanation;
use crate::grid::{Grid, Puzzle, Symbols};

/// Half the height of a figure, in ems; the fonts named differ by under 1% of an em.
const HALF_FIGURE: f32 = 0.36;
const FONTS: &str = "Helvetica, Arial, 'Liberation Sans', 'DejaVu Sans', sans-serif";

/// An SVG file of the grid as it stands, with its pencil marks if it has its own.
pub fn grid_svg(grid: &Grid) -> String {
    Picture::of(Digits::Alone(grid), &Symbols::default()).to_svg()
}

/// An SVG file of the puzzle's solution, with givens in bold and answers in grey.
pub fn solution_svg(puzzle: &Puzzle) -> String {
    Picture::of(Digits::solution(puzzle), &Symbols::default()).to_svg()
}

/// An SVG file of the step with this index in [`Explanation::steps`], if there is one.
pub fn step_svg(explanation: &Explanation, index: usize) -> Option<String> {
    Some(Picture::of_step(explanation, index)?.to_svg())
}

impl Picture {
    /// An SVG file.
    pub fn to_svg(&self) -> String {
        Svg(self).to_string()
    }
}

struct Svg<'a>(&'a Picture);

impl fmt::Display for Svg<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Picture { title, description, corner, size, drawing, width, .. } = self.0;
        let [width, height] = [size.x, size.y].map(|side| match width {
            Some(width) => format!("{}mm", Number(width.points / MILLIMETRE * side / size.x)),
            None => Number(side).to_string(),
        });
        write!(f, r#"<svg xmlns="http://www.w3.org/2000/svg" role="img" font-family="{FONTS}""#)?;
        writeln!(f, r#" width="{width}" height="{height}" viewBox="{corner} {size}">"#)?;
        writeln!(f, "<title>{}</title>", escape(title))?;
        writeln!(f, "<desc>{}</desc>", escape(description))?;
        let paper = Element::Fill(rectangle(*corner, *size), Colour::WHITE);
        [&paper].into_iter().chain(&drawing.elements).try_for_each(|element| element.fmt(f))?;
        writeln!(f, "</svg>")
    }
}

impl fmt::Display for Element {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Fill(path, colour) => {
                writeln!(f, r#"<path d="{}" fill="{colour}"/>"#, Outline(path))
            }
            Self::Stroke(path, pen) => write_stroke(f, path, pen),
            Self::Text(text) => write_text(f, text),
        }
    }
}

fn write_stroke(f: &mut fmt::Formatter<'_>, path: &[Segment], pen: &Pen) -> fmt::Result {
    write!(f, r#"<path d="{}" fill="none" stroke="{}""#, Outline(path), pen.colour)?;
    write!(f, r#" stroke-width="{}" stroke-linecap="square""#, Number(pen.width))?;
    if let Some([dash, gap]) = pen.dashes {
        write!(f, r#" stroke-dasharray="{} {}""#, Number(dash), Number(gap))?;
    }
    writeln!(f, "/>")
}

fn write_text(
    f: &mut fmt::Formatter<'_>,
    Text { content, at, align, style }: &Text,
) -> fmt::Result {
    // Not `dominant-baseline`, which viewers place differently or ignore.
    let (x, baseline) = (Number(at.x), Number(at.y + HALF_FIGURE * style.size));
    let anchor = match align {
        Align::Left => "start",
        Align::Centre => "middle",
        Align::Right => "end",
    };
    let weight = match style.weight {
        Weight::Regular => "",
        Weight::Bold => r#" font-weight="bold""#,
    };
    let (size, colour) = (Number(style.size), style.colour);
    write!(f, r#"<text x="{x}" y="{baseline}" text-anchor="{anchor}" font-size="{size}""#)?;
    writeln!(f, r#"{weight} fill="{colour}">{}</text>"#, escape(content))
}

fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

/// To a hundredth of a pixel.
struct Number(f32);

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        ((self.0 * 100.0).round() / 100.0).fmt(f)
    }
}

struct Outline<'a>(&'a [Segment]);

impl fmt::Display for Outline<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|segment| match segment {
            Segment::Move(to) => write!(f, "M{to}"),
            Segment::Line(to) => write!(f, "L{to}"),
            Segment::Curve(control, to) => write!(f, "Q{control} {to}"),
            Segment::Cubic(first, second, to) => write!(f, "C{first} {second} {to}"),
            Segment::Close => write!(f, "Z"),
        })
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", Number(self.x), Number(self.y))
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}
