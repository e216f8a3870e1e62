//! A step of a solve, drawn in characters on the candidates that it starts from.

use std::collections::BTreeMap;

use anstyle::{AnsiColor, Style};
use sudokusmith::formats::draw_frame;
use sudokusmith::{
    Digit, Explanation, Highlights, Mark, PencilMarks, Phrasebook, Square, Step, Symbols,
};
use unicode_width::UnicodeWidthStr;

const WRITTEN: Style = Style::new().bold();
const BYSTANDER: Style = Style::new().dimmed();
const PLACED: Style = AnsiColor::Green.on_default().bold();
const REMOVED: Style = AnsiColor::Red.on_default().bold();
/// Each colour goes with a sign, so that the drawing can be read without colours too.
const PATTERN: (Style, &str) = (AnsiColor::Cyan.on_default().bold(), "*");
const BLOCKER: (Style, &str) = (AnsiColor::Yellow.on_default().bold(), "(5)");
const CROSS: (Style, &str) = (AnsiColor::Green.on_default(), "#");
const PARTS: [(Style, &str); 3] = [
    (AnsiColor::Yellow.on_default().bold(), "+"),
    (AnsiColor::Magenta.on_default().bold(), "^"),
    (AnsiColor::Blue.on_default().bold(), "~"),
];

/// The signs that mean the same in every step.
pub fn legend(phrasebook: &Phrasebook, has_colour: bool) -> String {
    let signs = [
        ((WRITTEN, "[5]"), "label-written"),
        ((PATTERN.0, "*5"), "label-pattern"),
        ((PLACED, "=5"), "label-placed"),
        ((REMOVED, "-5"), "label-removed"),
    ];
    let house = ((Style::new().underline(), "123"), "label-house");
    let signs = signs.into_iter().chain(has_colour.then_some(house));
    key(signs.map(|(look, label)| (look, phrasebook.get(label).unwrap_or_default())))
}

fn key<'a>(signs: impl Iterator<Item = ((Style, &'a str), String)>) -> String {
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
    let Highlights { parts, blockers, cross, .. } = &scene.highlights;
    let parts = PARTS.into_iter().zip(parts).map(|(look, (name, marks))| {
        let is_removed = marks.iter().all(|mark| scene.step.remove().contains(mark));
        (if is_removed { (REMOVED, "-") } else { look }, name.clone())
    });
    let others = [(BLOCKER, "label-blocker", blockers.len()), (CROSS, "label-cross", cross.len())];
    let others = others
        .into_iter()
        .filter(|&(.., count)| count > 0)
        .filter_map(|(look, label, _)| Some((look, explanation.phrasebook().get(label)?)));
    let parts = key(parts.chain(others));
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
        let comma = if symbols.have_two_figures(marks.grid().shape().size()) { "," } else { "" };
        let spelt = |digits: &[Digit]| {
            Vec::from_iter(digits.iter().map(|&digit| symbols.spell(digit))).join(comma)
        };
        let here = |marks: &[Mark]| -> Vec<Digit> {
            marks.iter().filter(|mark| mark.cell == square).map(|mark| mark.digit).collect()
        };
        let mut named = highlights.houses.iter().flat_map(|house| house.cells());
        let is_underlined = named.any(|other| other == square);
        let mut text = CellText { is_underlined, ..CellText::default() };
        if highlights.cross.iter().any(|arm| arm.contains(&square)) {
            text.add(CROSS.0, CROSS.1);
        }
        if let Some(digit) = marks.grid().get(square) {
            match highlights.blockers.iter().any(|(blocker, _)| *blocker == square) {
                true => text.add(BLOCKER.0, &format!("({})", spelt(&[digit]))),
                false => text.add(WRITTEN, &format!("[{}]", spelt(&[digit]))),
            }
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
