//! Nested lists, as JSON, Python, NumPy or C write them, over any number of lines.

use super::cells::{Cells, Style};
use super::line::{Line, is_comment, names_a_cell};
use super::spaced;
use crate::grid::{MAX_CELLS, shortened};
use crate::pack::{Cause, Hints, MAX_NESTING, ReadErrorKind, is_space};

const OPENING: [char; 3] = ['[', '(', '{'];

/// If a list starts on this line, the line from there on, without the likes of `board = np.array(`.
pub(super) fn start<'a>(line: &'a str, hints: &Hints) -> Option<&'a str> {
    let value = line.split_once('=').map(|(_, value)| value.trim_start());
    let list = match value.filter(|value| value.starts_with(OPENING)) {
        Some(list) if !line.starts_with('[') => list,
        _ if line.starts_with('[') => line,
        _ => &line[line.find("([")? + 1..],
    };
    let inside = list.trim_start_matches(|mark| OPENING.contains(&mark) || is_space(mark));
    // Such as the `[12]` that numbers a puzzle.
    let is_label = list[1..].find(']').is_some_and(|length| length <= 3);
    let is_words = inside.starts_with(char::is_alphabetic)
        && hints.alphabet.lone_symbol(inside.split([',', ' ']).next()?).is_none();
    let is_chain = line.split(['#', '/']).next().is_some_and(names_a_cell);
    (!is_label && !is_words && !is_chain && !is_comment(line)).then_some(list)
}

#[derive(Default)]
pub(super) struct List {
    depth: usize,
    /// The cells of the innermost list so far, and the line that it opened on.
    symbols: String,
    line: u64,
}

impl List {
    pub(super) fn is_open(&self) -> bool {
        self.depth > 0
    }

    /// Reads a line. Each list of cells is a row or a grid, and each list of lists ends a grid.
    pub(super) fn read(
        &mut self,
        number: u64,
        text: &str,
        hints: &Hints,
    ) -> Result<Vec<(u64, Line)>, Cause> {
        let mut found = Vec::new();
        let mut rest = text.trim_start_matches(is_space);
        while let Some(mark) = rest.chars().next().filter(|&m| m != '#' && !rest.starts_with("//"))
        {
            let (item, after) = split_item(rest, mark)?;
            match mark {
                '[' | '(' | '{' => self.open(number)?,
                _ if !self.is_open() && item.len() < 16 => {}
                ']' | ')' | '}' => found.push((self.line, self.close()?)),
                ',' | ';' => {}
                _ => found.extend(
                    self.item(spaced::dotted(item).trim(), hints)?.map(|line| (number, line)),
                ),
            }
            rest = after.trim_start_matches(is_space);
        }
        Ok(found)
    }

    fn open(&mut self, line: u64) -> Result<(), String> {
        if !self.symbols.is_empty() {
            return Err("a list opens among the cells of another".into());
        }
        (self.depth, self.line) = (self.depth + 1, line);
        if self.depth > MAX_NESTING {
            return Err(format!("lists nested more than {MAX_NESTING} deep"));
        }
        Ok(())
    }

    fn close(&mut self) -> Result<Line, Cause> {
        self.depth -= 1;
        match std::mem::take(&mut self.symbols) {
            symbols if symbols.is_empty() => Ok(Line::Title),
            symbols => Line::of_cells(Cells { symbols, style: Style::Drawn }),
        }
    }

    /// An item is one cell, or a text that holds a row or a grid.
    fn item(&mut self, item: &str, hints: &Hints) -> Result<Option<Line>, Cause> {
        if let Some(symbol) = hints.alphabet.lone_symbol(item) {
            self.symbols.push(symbol);
            let fits = self.symbols.len() <= MAX_CELLS;
            return fits
                .then_some(None)
                .ok_or_else(|| format!("a list of more than {MAX_CELLS} cells").into());
        }
        match Line::read(item, hints)? {
            line @ (Line::Row(_) | Line::Grid(_)) if self.symbols.is_empty() => Ok(Some(line)),
            _ if item.chars().count() == 1 && item.starts_with(char::is_alphabetic) => {
                Err(Cause::new(
                    ReadErrorKind::NeedsSymbols,
                    format!("{item:?} is no digit; name the grid's symbols"),
                ))
            }
            _ => Err(format!("{:?} in a list is no cell", shortened(item)).into()),
        }
    }
}

/// Splits off the bracket, comma, quoted text or bare word that starts with `mark`.
fn split_item(text: &str, mark: char) -> Result<(&str, &str), String> {
    if matches!(mark, '"' | '\'') {
        return text[1..].split_once(mark).ok_or("a quote is not closed on its line".into());
    }
    let end = text.find(|mark| is_space(mark) || "[](){},;".contains(mark)).unwrap_or(text.len());
    Ok(text.split_at(end.max(mark.len_utf8())))
}
