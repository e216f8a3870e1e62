//! The ipuz standard's Sudoku kinds: a file's cells, and what it claims of them.

mod shape;

use serde::Serialize;
use serde_json::Value;
use serde_json::value::{RawValue, to_raw_value};

use super::facts::Facts;
use crate::grade::Difficulty;
use crate::grid::{Grid, Symbols, shortened};
use crate::pack::{
    Alphabet, Cause, Claim, Fields, Hints, Record, check_letters, check_rules, lay_out,
};

/// The fields that we write.
const OWN_FIELDS: [&str; 6] = ["version", "kind", "boxes", "difficulty", "puzzle", "solution"];

/// Reads any JSON object whose `puzzle` is a list, or that has a `kind` and no puzzle in a string.
/// `file` has its `fields` parsed.
pub(super) fn read(
    line: u64,
    (fields, mut file): (&Fields, Value),
    hints: &Hints,
) -> Option<Result<Record, Cause>> {
    // The levels of some killer games have the givens under this name.
    let givens = if fields.has("puzzle") { "puzzle" } else { "initialValues" };
    file["puzzle"] = file[givens].take();
    let is_ipuz =
        file["puzzle"].is_array() || (file["kind"].is_array() && !file["puzzle"].is_string());
    is_ipuz.then(|| {
        let size = file["puzzle"].as_array().map_or(0, Vec::len);
        let shape = shape::stated_shape(&file, size)?.or(&hints.shape);
        let is_ours = fields.iter().all(|(name, _)| OWN_FIELDS.contains(&name));
        let alphabet = charset(&file, size).unwrap_or(hints.alphabet);
        let grid = cells(&file, "puzzle", &alphabet).and_then(|cells| shape.grid(&cells));
        // `cageborder` is only a style.
        let taken = [givens, "kind", "zones", "regions", "cages", "cageborder"];
        let unread = fields.iter().filter(|(name, _)| !taken.contains(name));
        check_rules(unread, shape.read_as(), grid.as_ref().ok())?;
        let grid = grid?;

        let mut claims: Vec<Claim> = fields.doubled().into_iter().map(Claim::Faulty).collect();
        if file["solution"].as_array().is_some_and(|rows| !rows.is_empty()) {
            claims.push(Claim::solution(cells(&file, "solution", &alphabet)));
        }
        // Any tool may write a `difficulty`, on a scale of its own.
        let mut our_names = Difficulty::ALL.iter().map(|difficulty| difficulty.name());
        if let Some(name) = our_names.find(|&name| is_ours && file["difficulty"] == name) {
            claims.push(Claim::Field("difficulty", name.into()));
        }
        Ok(Record::new(line, grid).claiming(claims))
    })
}

/// The file's own symbols, unless they are just the usual digits in some order.
fn charset(file: &Value, size: usize) -> Option<Alphabet> {
    let text = file["charset"].as_str()?;
    let is_usual = |mark| Symbols::default().digit(mark).is_some_and(|d| d.index() < size);
    let symbols = text.parse::<Symbols>().ok().filter(|symbols| symbols.size() == size)?;
    Some(if text.chars().all(is_usual) { Alphabet::default() } else { Alphabet::new(symbols) })
}

fn cells(file: &Value, field: &str, alphabet: &Alphabet) -> Result<String, Cause> {
    let rows = file[field].as_array().ok_or(format!("`{field}` is not a list of rows"))?;
    // The number 0 is the default for a blank. A file whose blanks are null may use it as a digit.
    let has_null = file["puzzle"]
        .as_array()
        .into_iter()
        .flatten()
        .any(|row| row.as_array().is_some_and(|cells| cells.contains(&Value::Null)));
    let zero = Value::from(0);
    let empty = file.get("empty").unwrap_or(if has_null { &Value::Null } else { &zero });
    let mut symbols = String::new();
    for (row, cells) in (1..).zip(rows) {
        let cells = cells.as_array().ok_or(format!("row {row} of `{field}` is not a list"))?;
        if cells.len() != rows.len() {
            let (found, size) = (cells.len(), rows.len());
            return Err(format!(
                "row {row} of `{field}` has {found} cells, but there are {size} rows"
            )
            .into());
        }
        for (col, cell) in (1..).zip(cells) {
            let Some(symbol) = symbol(cell, empty, alphabet) else {
                let letters: String = cells.iter().filter_map(Value::as_str).collect();
                check_letters(&letters, rows.len())?;
                return Err(format!(
                    "{} in r{row}c{col} is no digit",
                    shortened(&cell.to_string())
                )
                .into());
            };
            symbols.push(symbol);
        }
    }
    Ok(symbols)
}

fn symbol(cell: &Value, empty: &Value, alphabet: &Alphabet) -> Option<char> {
    match cell {
        _ if cell == empty => Some('.'),
        Value::Null => Some('.'),
        Value::Number(number) => alphabet.lone_symbol(&number.to_string()),
        Value::String(text) => alphabet.lone_symbol(text.trim()),
        Value::Object(styled) => {
            match ["given", "cell", "value"].into_iter().find_map(|name| styled.get(name)) {
                Some(value) => symbol(value, empty, alphabet),
                None => styled.keys().eq(["style"]).then_some('.'),
            }
        }
        Value::Bool(_) | Value::Array(_) => None,
    }
}

#[derive(Serialize)]
struct File {
    version: &'static str,
    /// Already JSON, so that this short list stays on one line.
    kind: Box<RawValue>,
    boxes: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    difficulty: Option<Difficulty>,
    puzzle: Vec<Vec<u8>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    solution: Option<Vec<Vec<u8>>>,
}

pub(super) fn write(facts: &Facts) -> String {
    let file = File {
        version: "http://ipuz.org/v2",
        kind: to_raw_value(&["http://ipuz.org/sudoku#1"]).expect("a list of text is JSON"),
        boxes: true,
        difficulty: facts.grading.map(|grading| grading.difficulty),
        puzzle: rows(facts.grid),
        solution: facts.grid.solve().ok().map(|puzzle| rows(puzzle.solution())),
    };
    let mut json = Vec::new();
    lay_out(&file, 0, &mut json).expect("memory takes every write");
    String::from_utf8(json).expect("JSON is UTF-8") + "\n"
}

fn rows(grid: &Grid) -> Vec<Vec<u8>> {
    grid.values().chunks(grid.shape().size()).map(<[u8]>::to_vec).collect()
}
