//! A step of a solve, drawn in characters on the candidates that it starts from.

use anstyle::{AnsiColor, Style};
use sudokusmith::formats::draw_frame;
use sudokusmith::{Mark, PencilMarks, Step};

const WRITTEN: Style = Style::new().bold();
const BYSTANDER: Style = Style::new().dimmed();
const PATTERN: Style = AnsiColor::Cyan.on_default().bold();
const PLACED: Style = AnsiColor::Green.on_default().bold();
const REMOVED: Style = AnsiColor::Red.on_default().bold();
const SYMBOLS: &[u8] = b".123456789ABCDEFG";

/// Each colour goes with a sign, so that the drawing can be read without colours too.
pub fn legend() -> String {
    let signs = [
        (WRITTEN, "[5]", "written"),
        (PATTERN, "*", "pattern"),
        (PLACED, "=5", "placed"),
        (REMOVED, "-5", "removed"),
    ];
    signs.map(|(style, sign, meaning)| format!("{style}{sign}{style:#} {meaning}")).join("   ")
}

/// The grid, with each column as wide as its cells' candidates need.
pub fn draw_step(marks: &PencilMarks, step: &Step) -> String {
    let shape = marks.grid().shape();
    let row_of_cells = |row| (1..=shape.size()).map(|col| cell(marks, step, row, col)).collect();
    let cells: Vec<Vec<CellText>> = (1..=shape.size()).map(row_of_cells).collect();
    let widest = |col: usize| cells.iter().map(|row| row[col - 1].width).max().unwrap_or_default();
    draw_frame(shape, widest, |row, col| {
        let CellText { text, width } = &cells[row - 1][col - 1];
        text.clone() + &" ".repeat(widest(col) - width)
    })
}

/// Text with colour codes, and its width on the screen.
#[derive(Default)]
struct CellText {
    text: String,
    width: usize,
}

impl CellText {
    fn add(&mut self, style: Style, text: &str) {
        if !text.is_empty() {
            self.text += &format!("{style}{text}{style:#}");
            self.width += text.len();
        }
    }
}

/// Such as `*27`, `48-7` or `19=5`.
fn cell(marks: &PencilMarks, step: &Step, row: usize, col: usize) -> CellText {
    let symbol = |digit: u8| char::from(SYMBOLS[usize::from(digit)]).to_string();
    let mut text = CellText::default();
    if let Some(digit) = marks.grid().get(row, col) {
        text.add(WRITTEN, &format!("[{}]", symbol(digit)));
        return text;
    }
    let here = |marks: &[Mark]| -> Vec<u8> {
        let is_here = |mark: &&Mark| (mark.row.into(), mark.col.into()) == (row, col);
        marks.iter().filter(is_here).map(|mark| mark.digit).collect()
    };
    let (pattern, placed, removed) =
        (here(step.candidates()), here(step.place()), here(step.remove()));
    let is_changed = |digit: &u8| placed.contains(digit) || removed.contains(digit);
    text.add(PATTERN, if pattern.iter().all(is_changed) { "" } else { "*" });
    for digit in marks.candidates(row, col).into_iter().filter(|digit| !is_changed(digit)) {
        text.add(if pattern.contains(&digit) { PATTERN } else { BYSTANDER }, &symbol(digit));
    }
    for (style, sign, digits) in [(PLACED, '=', placed), (REMOVED, '-', removed)] {
        if !digits.is_empty() {
            text.add(
                style,
                &format!("{sign}{}", digits.into_iter().map(symbol).collect::<String>()),
            );
        }
    }
    text
}
