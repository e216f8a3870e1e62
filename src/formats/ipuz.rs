//! The ipuz standard's Sudoku kind.

use serde::Serialize;
use serde_json::Value;
use serde_json::value::{RawValue, to_raw_value};

use super::characters::lone_symbol;
use super::facts::Facts;
use crate::grade::Difficulty;
use crate::grid::Grid;
use crate::pack::{Fields, StatedShape, check_rules, lay_out};

const KIND: &str = "http://ipuz.org/sudoku";

/// Reads any JSON object whose `puzzle` is a list, or that has a `kind` and no puzzle in a string.
pub(super) fn read(fields: &Fields, hint: &StatedShape) -> Option<Result<Grid, String>> {
    let file: Value =
        fields.iter().map(|(name, json)| (name, json.parse::<Value>().ok())).collect();
    let is_ipuz =
        file["puzzle"].is_array() || (file["kind"].is_array() && !file["puzzle"].is_string());
    is_ipuz.then(|| {
        let cells = cells(&file)?;
        let variant = fields.get("variant").map_err(|error| error.cause().to_owned())?;
        let shape = StatedShape { variant, ..StatedShape::default() }.or(hint);
        // `cageborder` only says how cages would be drawn.
        check_rules(fields.iter().filter(|&(name, _)| name != "cageborder"), shape.variant)?;
        shape.grid(&cells)
    })
}

fn cells(file: &Value) -> Result<String, String> {
    let kinds = file["kind"].as_array().map_or(std::slice::from_ref(&file["kind"]), Vec::as_slice);
    let is_plain = |kind: &str| kind.replace("https:", "http:").split('#').next() == Some(KIND);
    if let Some(kind) = kinds.iter().filter_map(Value::as_str).find(|kind| !is_plain(kind)) {
        return Err(format!("an ipuz file of the kind {kind:?}, but only {KIND} can be read"));
    }
    let rows = file["puzzle"].as_array().ok_or("`puzzle` is not a list of rows")?;
    let mut symbols = String::new();
    for (row, cells) in (1..).zip(rows) {
        let cells = cells.as_array().ok_or(format!("row {row} of `puzzle` is not a list"))?;
        if cells.len() != rows.len() {
            let (found, size) = (cells.len(), rows.len());
            return Err(format!(
                "row {row} of `puzzle` has {found} cells, but there are {size} rows"
            ));
        }
        for (col, cell) in (1..).zip(cells) {
            let symbol = symbol(cell, &file["empty"]);
            symbols.push(symbol.ok_or_else(|| format!("{cell} in r{row}c{col} is no digit"))?);
        }
    }
    Ok(symbols)
}

fn symbol(cell: &Value, empty: &Value) -> Option<char> {
    match cell {
        _ if cell == empty => Some('.'),
        Value::Null => Some('.'),
        Value::Number(number) => lone_symbol(&number.to_string()),
        Value::String(text) => lone_symbol(text.trim()),
        Value::Object(styled) => symbol(styled.get("given").or(styled.get("cell"))?, empty),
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
        kind: to_raw_value(&[format!("{KIND}#1")]).expect("a list of text is JSON"),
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
    let numbers = || 1..=grid.shape().size();
    numbers().map(|row| numbers().map(|col| grid.get(row, col).unwrap_or(0)).collect()).collect()
}
