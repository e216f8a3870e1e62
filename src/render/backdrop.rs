//! A shape's drawing without digits, for programs that write their own over it.

use serde::Serialize;

use super::diagram::{Diagram, Digits};
use super::drawing::{Colour, Drawing, Element, point};
use super::picture::FRAME;
use crate::grid::{Grid, Shape};

/// A cell's side in the SVG's units.
const CELL: f32 = 64.0;

/// The lines, tints and clues of a shape, as every picture and book has them.
///
/// ```
/// use sudokusmith::{Shape, render::Backdrop};
///
/// assert!(Backdrop::of(&Shape::CLASSIC).svg.contains(r#"class="stroke black thick""#));
/// ```
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Backdrop {
    /// A transparent picture whose view box is exactly the cells. Each part stands in a group with
    /// classes for a style sheet: `fill`, `stroke` or `text`; the colour, if it is `black`, `grey`,
    /// `middle`, `light`, `shade`, `pale` or `white`; and for a line `thin` or `thick`, and `dashed`.
    pub svg: String,
    /// The cells of room that it needs beyond the view box on each side, for numbers outside the grid.
    pub margin: usize,
    /// The part of every cell that is free for pencil marks: left, top, width and height, in cells.
    pub notes: [f32; 4],
    /// For each cell in reading order, the clues drawn on it in English words, or nothing.
    pub captions: Vec<String>,
}

impl Backdrop {
    /// Draws the shape.
    pub fn of(shape: &Shape) -> Self {
        let blank = Grid::from_values(shape, &vec![0; shape.area()]).expect("blanks fit");
        let side = shape.side() as f32 * CELL;
        // The frame's centre line runs along the edge of the view box.
        let margin = shape.margin() as f32 * CELL;
        let corner = point(FRAME, FRAME) * -0.5 - point(margin, margin);
        let diagram =
            Diagram::new(Digits::Alone(&blank), corner, side + 2.0 * margin + FRAME, FRAME);
        let mut drawing = Drawing::default();
        diagram.draw(&mut drawing);

        let mut svg = format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {side} {side}" overflow="visible">"#
        );
        for element in &drawing.elements {
            svg += &format!(r#"<g class="{}">{element}</g>"#, classes(element, &diagram));
        }
        svg += "</svg>";
        // A sum stands at the top of its cell.
        let notes =
            if shape.has_outlines() { [0.14, 0.29, 0.72, 0.61] } else { [0.06, 0.06, 0.88, 0.88] };
        Self { svg, margin: shape.margin(), notes, captions: captions(shape) }
    }
}

fn classes(element: &Element, diagram: &Diagram) -> String {
    let (kind, colour, pen) = match element {
        Element::Fill(_, colour) => ("fill", *colour, None),
        Element::Stroke(_, pen) => ("stroke", pen.colour, Some(pen)),
        Element::Text(text) => ("text", text.style.colour, None),
    };
    let has_width = |width: f32| pen.is_some_and(|pen| pen.width == width);
    let names = [
        (kind, true),
        ("black", colour.0 == Colour::BLACK.0),
        ("grey", colour.0 == Colour::GREY.0),
        ("middle", colour.0 == Colour::MIDDLE.0),
        ("light", colour.0 == Colour::LIGHT.0),
        ("pale", colour.0 == Colour::PALE.0),
        ("shade", colour.0 == Colour::SHADE.0),
        ("white", colour.0 == Colour::WHITE.0),
        ("thin", has_width(diagram.thin_line())),
        ("thick", has_width(FRAME)),
        ("dashed", pen.is_some_and(|pen| pen.dashes.is_some())),
    ];
    let applying: Vec<_> =
        names.iter().filter(|(_, applies)| *applies).map(|name| name.0).collect();
    applying.join(" ")
}

fn captions(shape: &Shape) -> Vec<String> {
    let mut captions = vec![String::new(); shape.area()];
    for constraint in shape.constraints() {
        let Some(caption) = constraint.rule().rule().caption(constraint) else { continue };
        for square in constraint.cells() {
            let all = &mut captions[square.cell(shape.side()).index()];
            all.extend([if all.is_empty() { "" } else { ", " }, &caption]);
        }
    }
    captions
}
