//! Drawings as SVG. Digits stay text, set in whichever sans-serif font the viewer has.

use std::fmt;

use super::board::{Board, Digits};
use super::drawing::{
    Align, Colour, Drawing, Element, Pen, Point, Segment, Text, Weight, point, rectangle,
};
use crate::grid::{Grid, Puzzle, Symbols, SymbolsError};

/// The width of the thick lines. It is odd and a cell's side is whole, so every line covers whole
/// pixels and looks sharp.
pub(super) const FRAME: f32 = 3.0;
const CELL: f32 = 50.0;
/// With room for a sum and for marks.
const CAGED_CELL: f32 = 64.0;
const BORDER: f32 = 8.0;
const PAPER: Colour = Colour([0xff; 3]);
/// Half the height of a figure, in ems; the fonts named differ by under 1% of an em.
const HALF_FIGURE: f32 = 0.36;
const FONTS: &str = "Helvetica, Arial, 'Liberation Sans', 'DejaVu Sans', sans-serif";

/// An SVG file of the grid as it stands, with its pencil marks if it has its own.
pub fn grid_svg(grid: &Grid) -> String {
    board_svg(Digits::Alone(grid), &Symbols::default())
}

/// Like [`grid_svg`], in other symbols. There must be as many as the grid has digits.
pub fn grid_svg_with(grid: &Grid, symbols: &Symbols) -> Result<String, SymbolsError> {
    symbols.check(grid.shape().size())?;
    Ok(board_svg(Digits::Alone(grid), symbols))
}

/// An SVG file of the puzzle's solution, with givens in bold and answers in grey.
pub fn solution_svg(puzzle: &Puzzle) -> String {
    board_svg(Digits::solution(puzzle), &Symbols::default())
}

/// Like [`solution_svg`], in other symbols. There must be as many as the grid has digits.
pub fn solution_svg_with(puzzle: &Puzzle, symbols: &Symbols) -> Result<String, SymbolsError> {
    symbols.check(puzzle.shape().size())?;
    Ok(board_svg(Digits::solution(puzzle), symbols))
}

fn board_svg(digits: Digits, symbols: &Symbols) -> String {
    let shape = digits.grid().shape();
    let cell = if shape.cages().is_empty() { CELL } else { CAGED_CELL };
    let side = shape.size() as f32 * cell + FRAME;
    let board = Board::new(digits, point(BORDER, BORDER), side, FRAME).with_symbols(*symbols);
    let mut drawing = Drawing::default();
    board.draw(&mut drawing);
    board.pencil(&mut drawing);
    let title = match digits {
        Digits::Alone(_) => format!("Sudoku, {shape}"),
        Digits::Answered { .. } => format!("Solution, {shape}"),
    };
    let size = point(1.0, 1.0) * (side + 2.0 * BORDER);
    Svg { title: &title, description: &shape.instructions(symbols), size, drawing }.to_string()
}

pub(super) struct Svg<'a> {
    pub title: &'a str,
    pub description: &'a str,
    pub size: Point,
    pub drawing: Drawing,
}

impl fmt::Display for Svg<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (width, height) = (Number(self.size.x), Number(self.size.y));
        write!(f, r#"<svg xmlns="http://www.w3.org/2000/svg" role="img" font-family="{FONTS}""#)?;
        writeln!(f, r#" width="{width}" height="{height}" viewBox="0 0 {width} {height}">"#)?;
        writeln!(f, "<title>{}</title>", escape(self.title))?;
        writeln!(f, "<desc>{}</desc>", escape(self.description))?;
        let paper = Element::Fill(rectangle(point(0.0, 0.0), self.size), PAPER);
        for element in [&paper].into_iter().chain(&self.drawing.elements) {
            match element {
                Element::Fill(path, colour) => {
                    writeln!(f, r#"<path d="{}" fill="{colour}"/>"#, Outline(path))
                }
                Element::Stroke(path, pen) => write_stroke(f, path, pen),
                Element::Text(text) => write_text(f, text),
            }?;
        }
        writeln!(f, "</svg>")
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
