//! A step of a solve, drawn in characters on the candidates that it starts from.

use std::collections::BTreeMap;

use anstyle::{AnsiColor, Style};
use sudokusmith::formats::draw_frame;
use sudokusmith::{Digit, Explanation, Highlights, Mark, PencilMarks, Square, Step, Symbols};
use unicode_width::UnicodeWidthStr;

const WRITTEN: Style = Style::new().bold();
const BYSTANDER: Style = Style::new().dimmed();
const PLACED: Style = AnsiColor::Green.on_default().bold();
const REMOVED: Style = AnsiColor::Red.on_default().bold();
/// Each colour goes with a sign, so that the drawing can be read without colours too.
const PATTERN: (Style, &str) = (AnsiColor::Cyan.on_default().bold(), "*");
const PARTS: [(Style, &str); 3] = [
    (AnsiColor::Yellow.on_default().bold(), "+"),
    (AnsiColor::Magenta.on_default().bold(), "^"),
    (AnsiColor::Blue.on_default().bold(), "~"),
];

/// The signs that mean the same in every step.
pub fn legend(has_colour: bool) -> String {
    let signs = [
        ((WRITTEN, "[5]"), "written"),
        ((PATTERN.0, "*5"), "pattern"),
        ((PLACED, "=5"), "placed"),
        ((REMOVED, "-5"), "removed"),
    ];
    let house = ((Style::new().underline(), "123"), "in a house that is named");
    key(signs.into_iter().chain(has_colour.then_some(house)))
}

fn key<'a>(signs: impl Iterator<Item = ((Style, &'a str), &'a str)>) -> String {
    let entry = |((style, sign), meaning)| format!("{style}{sign}{style:#} {meaning}");
    signs.map(entry).collect::<Vec<_>>().join("   ")
}

/// The grid, with each column as wide as its cells' candidates need, and a key to any parts.
pub fn draw_step(explanation: &Explanation, index: usize) -> String {
    let scene = Scene {
        marks: explanation.marks_before(index),
        symbols: explanation.symbols(),
        step: &explanation.steps()[index],
        highlights: explanation.highlights(index).unwrap_or_default(),
    };
    let shape = scene.marks.grid().shape();
    let cells = BTreeMap::from_iter(shape.cells().map(|square| (square, scene.cell(square))));
    let column = |col| cells.iter().filter(move |(square, _)| square.col == col);
    let widest = |col| column(col).map(|(_, cell)| cell.width).max().unwrap_or_default();
    let frame = draw_frame(shape, widest, |square| {
        let mut cell = cells[&square].clone();
        cell.add(Style::new(), &" ".repeat(widest(square.col) - cell.width));
        cell.text
    });
    let parts = key(PARTS.into_iter().zip(scene.highlights.parts.iter().map(|(name, _)| *name)));
    if parts.is_empty() { frame } else { format!("{frame}{parts}\n") }
}

/// Text with colour codes, and its width on the screen.
#[derive(Clone, Default)]
struct CellText {
    text: String,
    width: usize,
    is_underlined: bool,
}

impl CellText {
    fn add(&mut self, style: Style, text: &str) {
        if !text.is_empty() {
            let style = if self.is_underlined { style.underline() } else { style };
            self.text += &format!("{style}{text}{style:#}");
            self.width += text.width();
        }
    }
}

struct Scene<'a> {
    marks: PencilMarks,
    symbols: Symbols,
    step: &'a Step,
    highlights: Highlights,
}

impl Scene<'_> {
    /// Such as `6*27`, `48-7` or `19=5`. A role's sign stands before the candidates that have it.
    fn cell(&self, square: Square) -> CellText {
        let Self { marks, symbols, step, highlights } = self;
        let spelt =
            |digits: &[Digit]| String::from_iter(digits.iter().map(|&digit| symbols.symbol(digit)));
        let here = |marks: &[Mark]| -> Vec<Digit> {
            marks.iter().filter(|mark| mark.cell == square).map(|mark| mark.digit).collect()
        };
        let mut named = highlights.houses.iter().flat_map(|house| house.cells());
        let is_underlined = named.any(|other| other == square);
        let mut text = CellText { is_underlined, ..CellText::default() };
        if let Some(digit) = marks.grid().get(square) {
            text.add(WRITTEN, &format!("[{}]", spelt(&[digit])));
            return text;
        }

        // A candidate takes the first role that has it, and those with none come first.
        let changes = [((REMOVED, "-"), step.remove()), ((PLACED, "="), step.place())];
        let parts = PARTS.into_iter().zip(highlights.parts.iter().map(|(_, marks)| &marks[..]));
        let (mut left, mut runs) = (marks.candidates(square), Vec::new());
        for (look, role) in changes.into_iter().chain(parts).chain([(PATTERN, step.candidates())]) {
            let role = here(role);
            runs.push((look, Vec::from_iter(left.extract_if(.., |digit| role.contains(digit)))));
        }
        runs.push(((BYSTANDER, ""), left));
        for ((style, sign), digits) in runs.iter().rev().filter(|(_, digits)| !digits.is_empty()) {
            text.add(*style, &format!("{sign}{}", spelt(digits)));
        }
        text
    }
}
