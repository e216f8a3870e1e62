//! A step of an explanation, drawn over the pencil marks that it starts from.

mod figure;
mod ink;
mod key;

use super::diagram::{Diagram, Digits};
use super::drawing::{Align, Drawing, Style, point};
use super::picture::{FRAME, Picture};
use super::wrapping::wrap;
use crate::explain::Explanation;
use figure::{Figure, rim};

/// Room for the numbers of rows and columns.
const BORDER: f32 = 32.0;
const SENTENCE: Style = Style::plain(16.0);
const SUM_SIZE: f32 = 14.0;
/// A generous width for a letter, in ems, since the viewer chooses the font.
const LETTER: f32 = 0.5;

impl Picture {
    /// The step with this index in [`Explanation::steps`], if there is one.
    ///
    /// The pattern's cells are yellow, those of its victims pink, and the rest of its houses blue. A key
    /// explains the colours of the candidates and a chain's arrows.
    pub fn of_step(explanation: &Explanation, index: usize) -> Option<Self> {
        let (step, highlights) = (explanation.steps().get(index)?, &explanation.highlights(index)?);
        let (start, marks) = (explanation.start(), &explanation.marks_before(index));
        let (shape, symbols) = (marks.grid().shape(), explanation.symbols());
        let cell_side = shape.box_sides().1.max(3) as f32 * ink::MARK + 2.0 * rim(shape);
        let side = shape.span() as f32 * cell_side + FRAME;
        let digits = Digits::Answered { givens: start, filled: marks.grid() };
        let mut diagram =
            Diagram::new(digits, point(BORDER, BORDER), side, FRAME).with_symbols(symbols);
        diagram.sum_size = diagram.sum_size.and(Some(SUM_SIZE));
        let figure = Figure { diagram, marks, step, highlights };

        let mut drawing = Drawing::default();
        figure.draw(&mut drawing);
        let mut top = point(BORDER, BORDER + side + SENTENCE.size / 2.0);
        top.y += key::draw(&mut drawing, &figure, explanation, top, side) + SENTENCE.size / 2.0;
        let title = explanation.title_in("picture", index)?;
        let paragraphs = step.text().lines().map(|line| (line, SENTENCE));
        for (text, style) in [(&*title, Style::strong(SENTENCE.size))].into_iter().chain(paragraphs)
        {
            let lines =
                wrap(text, |line| line.chars().count() as f32 * LETTER * style.size <= side);
            top.y += drawing.lines(&lines, top, Align::Left, style) + SENTENCE.size / 4.0;
        }
        let size = point(side + 2.0 * BORDER, (top.y + SENTENCE.size).ceil());
        let (description, grid) = (step.text().to_owned(), (point(BORDER, BORDER), side));
        Some(Self { title, description, corner: point(0.0, 0.0), size, drawing, grid, width: None })
    }
}
