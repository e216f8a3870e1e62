//! Links to SudokuPad, which hold a puzzle as the JSON of f-puzzles.

use serde_json::{Value, json};

use super::facts::Facts;
use crate::grid::{Cell, HouseKind, Set, Symbols, Variant};

const ADDRESS: &str = "https://sudokupad.app/fpuzzles";

const SWITCHES: [(&str, Variant); 5] = [
    ("diagonal+", Variant::Diagonal),
    ("diagonal-", Variant::Diagonal),
    ("antiknight", Variant::AntiKnight),
    ("antiking", Variant::AntiKing),
    ("nonconsecutive", Variant::NonConsecutive),
];

pub(super) fn link(facts: &Facts) -> String {
    format!("{ADDRESS}{}", lz_str::compress_to_base64(&puzzle(facts).to_string()))
}

/// SudokuPad checks a solution by one character a cell, so 10 to 16 are the letters `A` to `G`, as
/// in the puzzle's instructions. Below that they stay numbers, which other readers expect.
fn value(digit: u8) -> Value {
    match Symbols::default().symbol(digit) {
        Some(letter) if digit > 9 => letter.to_string().into(),
        _ => digit.into(),
    }
}

fn puzzle(Facts { grid, solution, .. }: &Facts) -> Value {
    let (shape, size) = (grid.shape(), grid.shape().size());
    let square = |cell| {
        let given =
            grid.digit(cell).map(|digit| json!({ "value": value(digit.value()), "given": true }));
        let mut square = given.unwrap_or_else(|| json!({}));
        if shape.rules().has(Variant::Jigsaw) {
            square["region"] = shape.box_of(cell).into();
        }
        square
    };
    let row = |row| Value::from_iter((0..size).map(|col| square(Cell::at(row, col, size))));
    let name = |cell: Cell| cell.name(size).to_uppercase();
    let cages = shape.cages().iter().map(|cage| {
        let cells = Value::from_iter(cage.cells().iter().map(|&cell| name(Cell::new(cell))));
        json!({ "cells": cells, "value": cage.sum().to_string() })
    });
    let windows = shape.house_sets().filter(|&(kind, ..)| kind == HouseKind::Window);
    let windows =
        windows.map(|(.., cells)| json!({ "cells": Value::from_iter(cells.iter().map(name)) }));

    let mut puzzle = json!({
        "size": size,
        "title": format!("Sudoku, {shape}"),
        "ruleset": shape.instructions(),
        "grid": Value::from_iter((0..size).map(row)),
    });
    let digits = solution.iter().flat_map(|solution| solution.digits()).map(value);
    let lists: [(_, Vec<Value>); 3] = [
        ("killercage", cages.collect()),
        ("extraregion", windows.collect()),
        ("solution", digits.collect()),
    ];
    for (name, items) in lists.into_iter().filter(|(_, items)| !items.is_empty()) {
        puzzle[name] = items.into();
    }
    for (name, _) in SWITCHES.into_iter().filter(|&(_, variant)| shape.rules().has(variant)) {
        puzzle[name] = true.into();
    }
    puzzle
}
