//! Writes a classic puzzle as an ipuz file.

use serde::Serialize;
use serde_json::value::{RawValue, to_raw_value};

use crate::formats::facts::Facts;
use crate::grade::Difficulty;
use crate::grid::Grid;
use crate::pack::lay_out;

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

pub(in crate::formats) fn write(facts: &Facts) -> String {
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
