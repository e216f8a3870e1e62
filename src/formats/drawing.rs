//! A grid of any shape in box-drawing characters.

use std::iter;

use unicode_width::UnicodeWidthStr;

use super::caption;
use super::signs::Signs;
use crate::grid::{DigitSet, Grid, Set, Shape, Square, Symbols, SymbolsError};

/// Indexed by the walls that meet: 1 up, 2 down, 4 left, 8 right.
const CORNERS: [char; 16] =
    [' ', '╵', '╷', '│', '╴', '┘', '┐', '┤', '╶', '└', '┌', '├', '─', '┴', '┬', '┼'];

/// Draws a grid in these symbols, with any pencil marks of its own.
///
/// Boxes, regions and cages are outlined, and the cells of diagonals and windows stand in
/// parentheses. Lines and dots stand between the cells. A variant gets a caption, so that [`Input`](super::Input) reads back any drawing.
///
/// ```
/// let drawing = sudokusmith::formats::draw(&"1.....2..3.....4".parse()?, &"WXYZ".parse()?)?;
/// assert_eq!(drawing.lines().nth(2), Some("│ .  . │ X  . │"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn draw(grid: &Grid, symbols: &Symbols) -> Result<String, SymbolsError> {
    symbols.check(grid.shape().size())?;
    let draw_cells = if grid.has_marks() { draw_marks } else { draw_digits };
    Ok(caption::write(grid.shape()) + &draw_cells(grid, symbols))
}

fn draw_digits(grid: &Grid, symbols: &Symbols) -> String {
    let shape = grid.shape();
    // Some symbols, such as Chinese numerals, take two columns of a terminal.
    let spelt = DigitSet::lowest(shape.size()).iter().map(|digit| symbols.spell(digit));
    let width = spelt.map(|symbol| symbol.width()).fold(1, usize::max);
    let text = |square| {
        let symbol = grid.get(square).map_or(".".into(), |digit| symbols.spell(digit));
        let padding = " ".repeat(width - symbol.width());
        if symbols.are_usual() { padding + &symbol } else { symbol + &padding }
    };
    draw_frame(shape, |_| width, text)
}

fn draw_marks(grid: &Grid, symbols: &Symbols) -> String {
    let shape = grid.shape();
    let marks = |square| -> String {
        let digits = grid.get(square).into_iter().chain(grid.candidates(square));
        digits.map(|digit| symbols.symbol(digit)).collect()
    };
    let column = |col| shape.cells().filter(move |square| square.col == col);
    let width = |col| column(col).map(|square| marks(square).width()).fold(1, usize::max);
    let text = |at: Square| marks(at) + &" ".repeat(width(at.col) - marks(at).width());
    draw_frame(shape, width, text)
}

/// Draws a shape as [`draw`] does, but with any text in its cells, and with no caption.
///
/// Each `text(square)` must take `width(square.col)` columns of the screen. The caller measures it,
/// so that it may hold colour codes.
///
/// ```
/// let shape = sudokusmith::Shape::new(4, sudokusmith::Variant::Classic)?;
/// let frame = sudokusmith::formats::draw_frame(&shape, |_| 2, |at| format!("{}{}", at.row, at.col));
/// assert_eq!(frame.lines().nth(1), Some("│ 11  12 │ 13  14 │"));
/// # Ok::<(), sudokusmith::ShapeError>(())
/// ```
pub fn draw_frame(
    shape: &Shape,
    width: impl Fn(u8) -> usize,
    text: impl Fn(Square) -> String,
) -> String {
    let (size, shaded, has_outlines) = (shape.side() as u8, shape.shaded(), shape.has_outlines());
    // The box and the outline of a cell. Row and column 0 lie outside, and so do those after the last.
    let parts = |row, col| {
        let (square, mut outlines) = (Square::new(row, col), shape.outlined());
        let cell = shape.cell(square);
        (
            cell.map(|it| shape.box_of(it)),
            cell.map(|_| outlines.position(|it| it.cells().contains(&square))),
        )
    };
    let parts = Vec::from_iter(
        (0..=size + 1).map(|row| Vec::from_iter((0..=size + 1).map(|col| parts(row, col)))),
    );
    // The upright and the level line between two cells.
    let wall = |cells: [(u8, u8); 2]| {
        let [one, other] = cells.map(|(row, col)| parts[usize::from(row)][usize::from(col)]);
        match (one.0 != other.0, one.1 != other.1) {
            (false, false) => None,
            (true, true) if has_outlines => Some(['┃', '━']),
            (true, false) if has_outlines => Some(['┊', '┈']),
            _ => Some(['│', '─']),
        }
    };
    let right = |row, col| wall([(row, col), (row, col + 1)]).map(|[upright, _]| upright);
    let below = |row, col| wall([(row, col), (row + 1, col)]).map(|[_, level]| level);
    // With room for a wall everywhere, the cells stay evenly spaced.
    let signs = Signs::of(shape);
    let is_irregular = has_outlines || shape.has_irregular_boxes() || signs.are_between_cells();

    let has_wall_after = |col| is_irregular || (1..=size).any(|row| right(row, col).is_some());
    let room = |col| width(col) + "()".len() + usize::from(has_wall_after(col));

    let mut drawing = signs.margin_row(0, &room);
    for row in 0..=size {
        let (mut cells, mut walls) = (String::new(), String::new());
        for col in 0..=size {
            if let Some(cell) = shape.cell(Square::new(row, col)) {
                let usual = if shaded.contains(cell) { ['(', ')'] } else { [' '; 2] };
                let [open, close] = signs.around(Square::new(row, col)).unwrap_or(usual);
                cells += &format!("{open}{}{close}", text(Square::new(row, col)));
            } else if col > 0 {
                cells += &" ".repeat(width(col) + "()".len());
            }
            if col > 0 {
                let starting =
                    shape.outlined().find(|it| it.cells()[0] == Square::new(row + 1, col));
                let sum = starting.and_then(|it| Some(it.sum()?.to_string())).unwrap_or_default();
                let line = sum.chars().chain(iter::repeat(below(row, col).unwrap_or(' ')));
                let mut line = Vec::from_iter(line.take(width(col) + "()".len()));
                let middle = (line.len() / 2).max(sum.len());
                line[middle] = signs.at(2 * row + 1, 2 * col).unwrap_or(line[middle]);
                walls.extend(line);
            }
            if has_wall_after(col) {
                // The mark at the left edge tells a line with sums from a row of cells.
                let tick = (has_outlines && col == 0).then_some('─');
                let meeting = [
                    right(row, col),
                    right(row + 1, col),
                    below(row, col),
                    below(row, col + 1).or(tick),
                ];
                walls.push(signs.at(2 * row + 1, 2 * col + 1).unwrap_or(corner(meeting)));
                cells.push(signs.at(2 * row, 2 * col + 1).or(right(row, col)).unwrap_or(' '));
            }
        }
        if row > 0 {
            drawing += &signs.with_margins(Some(row), &cells);
        }
        if is_irregular || (1..=size).any(|col| below(row, col).is_some()) {
            drawing += &signs.with_margins(None, &walls);
        }
    }
    drawing + &signs.margin_row(size + 1, &room)
}

/// Where the lines from above, below, the left and the right meet.
fn corner(lines: [Option<char>; 4]) -> char {
    match lines {
        [Some(line), Some(_), None, None] | [None, None, Some(line), Some(_)] => line,
        _ => CORNERS[(0..4).map(|side| usize::from(lines[side].is_some()) << side).sum::<usize>()],
    }
}

/// Whether a line of a drawing with outlines runs between its rows, so that its numbers are sums.
pub(super) fn is_wall(line: &str) -> bool {
    line.starts_with(['┌', '├', '└'])
}
