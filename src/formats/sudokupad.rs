//! Links to SudokuPad, which hold a puzzle as the JSON of f-puzzles.

use serde_json::{Value, json};

use super::facts::Facts;
use crate::grid::{Cell, Digit, Square};

const ADDRESS: &str = "https://sudokupad.app/fpuzzles";

pub(super) fn link(facts: &Facts) -> String {
    format!("{ADDRESS}{}", lz_str::compress_to_base64(&puzzle(facts).to_string()))
}

/// SudokuPad checks a solution by one character a cell, so from 10 up digits are letters, as
/// in the puzzle's instructions. Below that they stay numbers, which other readers expect.
fn value(digit: Digit) -> Value {
    if digit.value() > 9 { digit.to_string().into() } else { digit.value().into() }
}

fn puzzle(Facts { grid, solution, .. }: &Facts) -> Value {
    let (shape, size) = (grid.shape(), grid.shape().size());
    let square = |cell| {
        let given = grid.digit(cell).map(|digit| json!({ "value": value(digit), "given": true }));
        given.unwrap_or_else(|| json!({}))
    };
    let row = |row| Value::from_iter((0..size).map(|col| square(Cell::at(row, col, size))));
    let mut puzzle = json!({
        "size": size,
        "title": format!("Sudoku, {shape}"),
        "ruleset": shape.instructions(),
        "grid": Value::from_iter((0..size).map(row)),
    });
    if let Some(solution) = solution {
        puzzle["solution"] = solution.entries().map(|entry| value(entry.digit)).collect();
    }
    shape.rules().variants().for_each(|variant| variant.rule().write_f_puzzles(shape, &mut puzzle));
    puzzle
}

/// The object that f-puzzles has for a constraint on these cells.
pub(crate) fn f_puzzles_cells(cells: &[Square]) -> Value {
    json!({ "cells": f_puzzles_names(cells) })
}

/// Such as `["R1C1", "R1C2"]`.
pub(crate) fn f_puzzles_names(cells: &[Square]) -> Value {
    cells.iter().map(|cell| cell.to_string().to_uppercase()).collect()
}
