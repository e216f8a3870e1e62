//! A grid of any shape in box-drawing characters.

use std::iter;

use unicode_width::UnicodeWidthChar;

use super::caption;
use crate::grid::{Cell, Cells256, Grid, HouseKind, Set, Shape, Symbols, SymbolsError, Variant};

/// Indexed by the walls that meet: 1 up, 2 down, 4 left, 8 right.
const CORNERS: [char; 16] =
    [' ', '╵', '╷', '│', '╴', '┘', '┐', '┤', '╶', '└', '┌', '├', '─', '┴', '┬', '┼'];

/// Draws a grid with its boxes or regions outlined, and the cells of its diagonals or windows in
/// parentheses. A killer has its cages outlined too, and its boxes in heavy lines. A variant gets a caption, so that [`Input`](super::Input) reads back any drawing.
///
/// ```
/// let drawing = sudokusmith::formats::draw(&"1.....2..3.....4".parse()?);
/// assert_eq!(drawing.lines().nth(2), Some("│ .  . │ 2  . │"));
/// # Ok::<(), sudokusmith::GridError>(())
/// ```
pub fn draw(grid: &Grid) -> String {
    draw_with(grid, &Symbols::default()).expect("the usual symbols fit every grid")
}

/// Draws a grid as [`draw`] does, in other symbols. There must be as many as the grid has digits.
///
/// ```
/// let drawing = sudokusmith::formats::draw_with(&"1.....2..3.....4".parse()?, &"WXYZ".parse()?)?;
/// assert_eq!(drawing.lines().nth(2), Some("│ .  . │ X  . │"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn draw_with(grid: &Grid, symbols: &Symbols) -> Result<String, SymbolsError> {
    let shape = grid.shape();
    symbols.check(shape.size())?;
    // Some symbols, such as Chinese numerals, take two columns of a terminal.
    let columns = |symbol: char| symbol.width().unwrap_or(1);
    let width = symbols.to_string().chars().map(columns).fold(1, usize::max);
    let text = |row: usize, col: usize| {
        let digit = grid.digit(Cell::at(row - 1, col - 1, shape.size()));
        let symbol = digit.and_then(|digit| symbols.symbol(digit.value())).unwrap_or('.');
        iter::once(symbol).chain(iter::repeat_n(' ', width - columns(symbol))).collect()
    };
    Ok(caption::write(shape) + &draw_frame(shape, |_| width, text))
}

/// Draws a grid as [`draw_with`] does, but with its own pencil marks in the empty cells.
pub fn draw_marks(grid: &Grid, symbols: &Symbols) -> Result<String, SymbolsError> {
    if !grid.has_marks() {
        return draw_with(grid, symbols);
    }
    let shape = grid.shape();
    symbols.check(shape.size())?;
    let marks = |row, col| -> String {
        let digits = grid.get(row, col).into_iter().chain(grid.candidates(row, col));
        digits.filter_map(|digit| symbols.symbol(digit)).collect()
    };
    let columns = |text: &str| text.chars().map(|symbol| symbol.width().unwrap_or(1)).sum();
    let width = |col| (1..=shape.size()).map(|row| columns(&marks(row, col))).fold(1, usize::max);
    let text = |row, col| marks(row, col) + &" ".repeat(width(col) - columns(&marks(row, col)));
    Ok(caption::write(shape) + &draw_frame(shape, width, text))
}

/// Draws a shape as [`draw`] does, but with any text in its cells, and with no caption.
///
/// Rows and columns count from 1. Each `text(row, col)` must be `width(col)` columns wide on the
/// screen. The caller measures it, so that it may hold colour codes.
///
/// ```
/// let shape = sudokusmith::Shape::new(4, sudokusmith::Variant::Classic)?;
/// let frame = sudokusmith::formats::draw_frame(&shape, |_| 2, |row, col| format!("{row}{col}"));
/// assert_eq!(frame.lines().nth(1), Some("│ 11  12 │ 13  14 │"));
/// # Ok::<(), sudokusmith::ShapeError>(())
/// ```
pub fn draw_frame(
    shape: &Shape,
    width: impl Fn(usize) -> usize,
    text: impl Fn(usize, usize) -> String,
) -> String {
    let size = shape.size();
    let own_houses = shape.house_sets().filter(|&(kind, ..)| kind > HouseKind::Row);
    let marked = own_houses.fold(Cells256::EMPTY, |marked, (.., cells)| marked | cells);
    // Rows and columns count from 1 here, so that 0 and size + 1 lie outside.
    let cell = |row: usize, col: usize| {
        let inside = (1..=size).contains(&row) && (1..=size).contains(&col);
        inside.then(|| Cell::at(row - 1, col - 1, size))
    };
    let cage = |cell: Cell| shape.cages().iter().find(|cage| cage.cells().contains(&cell.index()));
    let is_killer = !shape.cages().is_empty();
    // The upright and the level line between two cells.
    let wall = |one: Option<Cell>, other: Option<Cell>| {
        let parts_boxes = one.map(|it| shape.box_of(it)) != other.map(|it| shape.box_of(it));
        match (parts_boxes, one.map(cage) != other.map(cage)) {
            (false, false) => None,
            (true, true) if is_killer => Some(['┃', '━']),
            (true, false) if is_killer => Some(['┊', '┈']),
            _ => Some(['│', '─']),
        }
    };
    let right = |row, col| wall(cell(row, col), cell(row, col + 1)).map(|[upright, _]| upright);
    let below = |row, col| wall(cell(row, col), cell(row + 1, col)).map(|[_, level]| level);
    // With room for a wall everywhere, the cells stay evenly spaced.
    let is_irregular = is_killer || shape.rules().has(Variant::Jigsaw);

    let mut drawing = String::new();
    for row in 0..=size {
        let (mut cells, mut walls) = (String::new(), String::new());
        for col in 0..=size {
            if let Some(cell) = cell(row, col) {
                let [open, close] = if marked.contains(cell) { ["(", ")"] } else { [" "; 2] };
                cells.extend([open, &text(row, col), close]);
            }
            if col > 0 {
                let starting = cell(row + 1, col)
                    .and_then(|it| cage(it).filter(|cage| cage.cells()[0] == it.index()));
                let sum = starting.map(|cage| cage.sum().to_string()).unwrap_or_default();
                let line = sum.chars().chain(iter::repeat(below(row, col).unwrap_or(' ')));
                walls.extend(line.take(width(col) + "()".len()));
            }
            if is_irregular || right(1, col).is_some() {
                // The mark at the left edge tells a line with sums from a row of cells.
                let tick = (is_killer && col == 0).then_some('─');
                let meeting = [
                    right(row, col),
                    right(row + 1, col),
                    below(row, col),
                    below(row, col + 1).or(tick),
                ];
                walls.push(corner(meeting));
                cells.push(right(row, col).unwrap_or(' '));
            }
        }
        if row > 0 {
            drawing.extend([&cells, "\n"]);
        }
        if is_irregular || below(row, 1).is_some() {
            drawing.extend([&walls, "\n"]);
        }
    }
    drawing
}

/// Where the lines from above, below, the left and the right meet.
fn corner(lines: [Option<char>; 4]) -> char {
    match lines {
        [Some(line), Some(_), None, None] | [None, None, Some(line), Some(_)] => line,
        _ => CORNERS[(0..4).map(|side| usize::from(lines[side].is_some()) << side).sum::<usize>()],
    }
}

/// Whether a line of a killer's drawing runs between its rows, so that its numbers are sums.
pub(super) fn is_wall(line: &str) -> bool {
    line.starts_with(['┌', '├', '└'])
}
