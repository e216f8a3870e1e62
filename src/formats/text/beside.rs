//! What stands beside or below a grid in a plain text. A jigsaw's layout is read, and anything else
//! that may be a rule is refused, since without it the grid is another puzzle.

use super::cells::is_separator;
use crate::formats::grid_text::GridText;
use crate::formats::lines::Lines;
use crate::grid::{Form, Listed, Rules, Variant, shortened};
use crate::pack::{
    Alphabet, Cause, cell_names, check_label, check_rules, is_cell_count, is_layout,
    is_layout_text, is_picture, lists_cells, size_for_places, unknown_rule,
};

/// Takes a layout from what else is on a grid's line, and refuses any other rule there.
pub(super) fn read_beside(rest: &str, grid: &mut GridText, rules: Rules) -> Result<(), Cause> {
    let words = || rest.split(is_separator).filter(|word| !word.is_empty());
    let cells = grid.cells.len();
    let is_whole = |text: &String| text.chars().count() == cells;
    let mut pictures = words().map(String::from).chain([words().collect()]).filter(is_whole);
    let (mut rest, mut rules) = (rest.to_owned(), rules);
    if let Some(layout) = pictures.find(|text| is_layout_text(text)) {
        rest = if rest.contains(&layout) { rest.replacen(&layout, "", 1) } else { String::new() };
        grid.layout = Some(layout);
        rules = rules + Variant::Jigsaw;
    }
    for field in rest.split([',', ';', '\t', '|']) {
        check_words(field, rules)?;
    }
    let listed = rest.find(['[', '{']).map(|start| rest[start..].trim_end_matches(['"', ' ']));
    let listed = listed.filter(|list| list.contains([',', ':'])).map(|it| it.replace("\"\"", "\""));
    check_rules(listed.as_deref().map(|list| (list, list)), rules, None)?;
    check_clues(&rest)
}

/// Refuses words that name a rule, or that give its clues.
pub(super) fn check_words(text: &str, rules: Rules) -> Result<(), Cause> {
    check_label(text, rules)?;
    // Such as `Arrows: ...`, `Variant: thermo` or `anti_knight = True`.
    if let Some((name, value)) = text.split_once(": ").or_else(|| text.split_once('=')) {
        let (name, value) = (name.trim(), value.trim());
        let is_yes = ["yes", "true"].iter().any(|yes| yes.eq_ignore_ascii_case(value));
        // A sentence may well mention cells.
        let is_sentence = word_count(value) > 0 && lists_cells(value);
        let is_field = !name.contains(is_separator) && name.starts_with(char::is_alphabetic);
        if is_yes || (is_field && !is_chain(text) && cell_names(name) == 0) {
            check_rules([(name, if is_sentence { "words" } else { value })], rules, None)?;
        }
    }
    check_clues(text)
}

/// Refuses the likes of `15=2+3+4` and `Sum 12: r1c1 r1c2`, and a long code for cages or regions.
fn check_clues(text: &str) -> Result<(), Cause> {
    /// Shorter runs of few different symbols may be serial numbers.
    const SHORTEST_CODE: usize = 30;
    let is_cage = |word: &str| {
        Listed::parse(word).is_some_and(|cage| {
            cage.cells.len() > 1 && (cage.sum.is_some() || cage.suits(Form::Kinds))
        })
    };
    let is_code = |word: &str| {
        let marks = Vec::from_iter(word.chars());
        let runs = marks.chunk_by(|one, next| one == next).count();
        let are_marks = marks.len() > 64 && size_for_places(marks.len()).is_some();
        marks.len() >= SHORTEST_CODE
            && word.contains(char::is_alphanumeric)
            && !are_marks
            && (4 * runs <= 3 * marks.len() && runs > 8 || lists_cells(word) && !is_chain(word))
    };
    let mut words = text.split([' ', '\t', ',', ';', '"']);
    if words.any(|word| is_cage(word) || is_code(word))
        || (cell_names(text) >= 2 && word_count(text) <= 1 && !is_chain(text))
    {
        return Err(unknown_rule(format!("`{}`", shortened(text.trim()))));
    }
    Ok(())
}

fn word_count(text: &str) -> usize {
    text.split(|mark: char| !mark.is_alphabetic()).filter(|word| word.chars().count() > 1).count()
}

/// As in `(5)r1c2=(5)r1c3` or `[r1c2]=5=[r1c3]`.
fn is_chain(text: &str) -> bool {
    cell_names(text) > 0 && [")r", "]=", "]-", "=>", "->", "<>"].iter().any(|it| text.contains(it))
}

/// A layout in letters, if one starts with `first`. Its other rows are taken from `lines`. They
/// would otherwise pass for words.
pub(super) fn read_letters(
    first: &str,
    lines: &mut Lines,
    alphabet: &Alphabet,
) -> Option<Result<String, Cause>> {
    let symbols = |line: &str| {
        let marks = line.chars().filter(|&mark| !is_separator(mark));
        marks.map(|mark| mark.is_alphanumeric().then_some(mark)).collect::<Option<Vec<char>>>()
    };
    let mut marks = first.contains(char::is_alphabetic).then(|| symbols(first))??;
    let width = marks.len();
    let mut taken = 0;
    while width <= 16 && marks.len() < width * width && taken < 3 * width {
        let line = lines.peek(taken)?;
        if line.contains(char::is_alphanumeric) {
            marks.extend(symbols(line).filter(|row| row.len() == width)?);
        }
        taken += 1;
    }
    if !is_cell_count(marks.len()) {
        return None;
    }
    if is_layout(&marks) {
        lines.skip(taken);
        return Some(Ok(marks.into_iter().collect()));
    }
    let are_letters = marks.iter().all(|mark| mark.is_alphabetic() && width <= 9);
    (are_letters && *alphabet == Alphabet::default() && is_picture(&marks))
        .then(|| Err(unknown_rule("these rows of letters")))
}

/// In a file without `[Puzzle]`, any other word in brackets is only a heading.
const OTHER_SECTIONS: [&str; 5] = ["state", "pencilmarks", "colours", "colors", "solution"];

/// The section of a SadMan file that a line is in. Only `[Puzzle]` is read.
#[derive(Default, PartialEq)]
pub(super) enum Section {
    #[default]
    None,
    Puzzle,
    Other,
    /// One that SadMan does not write, with its name.
    Unknown(String),
}

impl Section {
    /// Follows the file, and tells whether this line is a heading or part of another section.
    pub(super) fn skips(&mut self, line: &str, rules: Rules) -> Result<bool, Cause> {
        let name = line.strip_prefix('[').and_then(|line| line.strip_suffix(']'));
        let is_word = |name: &&str| name.len() > 1 && name.chars().all(char::is_alphabetic);
        let Some(name) = name.filter(is_word).map(str::to_lowercase) else {
            if let Self::Unknown(name) = self {
                if line.len() >= 6 && line.contains(char::is_alphanumeric) && has_runs(line) {
                    return Err(unknown_rule(format!("the section [{}]", shortened(name))));
                }
                check_rules([(&name[..], line)], rules, None)?;
            }
            return Ok(matches!(self, Self::Other | Self::Unknown(_)));
        };
        if name == "puzzle" {
            *self = Self::Puzzle;
        } else if OTHER_SECTIONS.contains(&name.as_str()) {
            *self = Self::Other;
        } else if *self != Self::None {
            *self = Self::Unknown(name);
        }
        Ok(true)
    }
}

/// Whether a third of its symbols repeat the one before, as in a row of regions or of cages.
fn has_runs(line: &str) -> bool {
    3 * line.as_bytes().chunk_by(u8::eq).count() <= 2 * line.len()
}
