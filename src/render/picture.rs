//! One picture, before it is given a format.

use super::diagram::{Diagram, Digits};
use super::drawing::{Align, Drawing, Point, Style, point};
use crate::grid::{Grid, Puzzle, Rules, Symbols, SymbolsError, Variant};
use crate::language::Words;

/// The width of the thick lines. It is odd and a cell's side is whole, so every line covers whole
/// pixels and looks sharp.
pub(super) const FRAME: f32 = 3.0;
const CELL: f32 = 50.0;
/// With room for a sum and for marks.
const OUTLINED_CELL: f32 = 64.0;
const BORDER: f32 = 8.0;
const CAPTION: Style = Style::plain(18.0);

/// A grid, a solution or a step, to be written as SVG or, with the `png` feature, as PNG.
///
/// ```
/// use sudokusmith::render::Picture;
///
/// let picture = Picture::of_grid(&"12.4.41.2.4..3.1".parse()?, &"WXYZ".parse()?)?;
/// assert!(picture.to_svg().contains(">Z</text>"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Picture {
    pub(super) title: String,
    pub(super) description: String,
    pub(super) size: Point,
    pub(super) drawing: Drawing,
}

impl Picture {
    /// The grid as it stands, with its pencil marks if it has its own. The symbols must fit its size.
    pub fn of_grid(grid: &Grid, symbols: &Symbols) -> Result<Self, SymbolsError> {
        symbols.check(grid.shape().size())?;
        Ok(Self::of(Digits::Alone(grid), symbols))
    }

    /// The puzzle's solution, with givens in bold and answers in grey.
    pub fn of_solution(puzzle: &Puzzle, symbols: &Symbols) -> Result<Self, SymbolsError> {
        symbols.check(puzzle.shape().size())?;
        Ok(Self::of(Digits::solution(puzzle), symbols))
    }

    pub(super) fn of(digits: Digits, symbols: &Symbols) -> Self {
        let shape = digits.grid().shape();
        let cell = if shape.has_outlines() { OUTLINED_CELL } else { CELL };
        let side = shape.span() as f32 * cell + FRAME;
        let diagram =
            Diagram::new(digits, point(BORDER, BORDER), side, FRAME).with_symbols(*symbols);
        let mut drawing = Drawing::default();
        diagram.draw(&mut drawing);
        diagram.pencil(&mut drawing);
        let title = match digits {
            Digits::Alone(_) => format!("Sudoku, {shape}"),
            Digits::Answered { .. } => format!("Solution, {shape}"),
        };
        let description = Words::english().instructions(shape, symbols);
        // Nothing in the grid shows a rule without houses or constraints, so it is named below.
        // Nor can it show that no further dots or letters could stand there.
        let is_undrawn = |&rule: &Variant| {
            Rules::from(rule).go_beyond_houses() && !rule.rule().needs_constraints()
        };
        let undrawn = shape.rules().variants().filter(is_undrawn);
        let names =
            Vec::from_iter(undrawn.map(|variant| Words::english().variants(variant.into())));
        let width = side + 2.0 * BORDER;
        let below = point(width / 2.0, side + 1.5 * BORDER);
        let height = width + drawing.lines(&names, below, Align::Centre, CAPTION).ceil();
        Self { title, description, size: point(width, height), drawing }
    }
}
