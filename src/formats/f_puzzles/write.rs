//! Writes a puzzle as the JSON of f-puzzles.

use serde_json::{Value, json};

use super::{DIRECTIONS, DRAWN_COPIES, Item, LISTS, SIGNS, SWITCHES, Step};
use crate::formats::facts::Facts;
use crate::grid::{Cell, Constraint, Digit, Figure, HouseKind, Rules, Shape, Square, Variant};

/// Names what the format cannot state. Its one switch for neighbours that differ by one spares
/// those with a dot, which our rule does not.
pub(in crate::formats) fn check_rules(rules: Rules) -> Result<(), &'static str> {
    let has_dots = rules.has(Variant::Kropki) || rules.has(Variant::PartialKropki);
    match has_dots && rules.has(Variant::NonConsecutive) {
        true => Err("cannot state non-consecutive together with dots"),
        false => Ok(()),
    }
}

/// `value` spells a digit.
pub(in crate::formats) fn write(facts: &Facts, value: fn(Digit) -> Value) -> String {
    let (grid, shape, side) = (facts.grid, facts.grid.shape(), facts.grid.shape().side());
    let has_own_regions = shape.has_irregular_boxes() || side != shape.size();
    let square = |cell| {
        let given = grid.digit(cell).map(|digit| json!({ "value": value(digit), "given": true }));
        let mut square = given.unwrap_or_else(|| json!({}));
        if has_own_regions {
            square["region"] = shape.box_of(cell).into();
        }
        square
    };
    let row = |row| Value::from_iter((0..side).map(|col| square(Cell::at(row, col, side))));
    let mut puzzle = json!({
        "size": side,
        "title": format!("Sudoku, {shape}"),
        "ruleset": shape.instructions(),
        "grid": Value::from_iter((0..side).map(row)),
    });
    if let Some(solution) = facts.solution {
        let digit = |index| solution.digit(Cell::new(index)).map_or(".".into(), value);
        puzzle["solution"] = (0..shape.area()).map(digit).collect();
    }
    write_switches(shape.rules(), &mut puzzle);
    write_houses(shape, &mut puzzle);
    shape.constraints().iter().for_each(|it| write_constraint(it, shape.size(), &mut puzzle));
    puzzle.to_string()
}

fn write_switches(rules: Rules, puzzle: &mut Value) {
    let own = SWITCHES.iter().filter(|(rule, _)| rules.has(*rule));
    own.flat_map(|(_, keys)| *keys).for_each(|key| puzzle[key] = true.into());
    if rules.has(Variant::Kropki) {
        puzzle["nonconsecutive"] = true.into();
        append(puzzle, "negative", "ratio".into());
    }
    if rules.has(Variant::Xv) {
        append(puzzle, "negative", "xv".into());
    }
}

fn write_houses(shape: &Shape, puzzle: &mut Value) {
    // The lines of a board with gaps are no houses, so the true ones are cages that are not drawn.
    let has_gaps = shape.side() != shape.size();
    if has_gaps {
        puzzle["metadata"] = json!({ "norowcol": true });
    }
    for house in shape.houses() {
        let cells = || names(&house.cells());
        match house.kind() {
            HouseKind::Window => append(puzzle, "extraregion", json!({ "cells": cells() })),
            HouseKind::Row | HouseKind::Column if has_gaps => {
                let cage =
                    json!({ "cells": cells(), "unique": true, "hidden": true, "type": "rowcol" });
                append(puzzle, "cage", cage);
            }
            _ => {}
        }
    }
}

fn write_constraint(constraint: &Constraint, size: usize, puzzle: &mut Value) {
    // A jigsaw's regions are in its cells.
    let Some(&(kind, list, form)) = LISTS.iter().find(|(kind, ..)| *kind == constraint.kind())
    else {
        return;
    };
    let (squares, sum) = (constraint.cells(), constraint.sum().unwrap_or_default().to_string());
    let (cells, (outside, step)) = (names(squares), Figure::way_in(squares, size));
    let spelt = |all: [(&'static str, Step); 4]| all.iter().find(|it| it.1 == step).map(|it| it.0);
    let item = match form {
        Item::Cage => json!({ "cells": cells, "value": sum }),
        Item::Line => json!({ "lines": [cells] }),
        Item::Arrow => json!({ "cells": [cells[0]], "lines": [cells] }),
        Item::Dot(_) => json!({ "cells": cells }),
        Item::Letter => json!({ "cells": cells, "value": kind.to_uppercase() }),
        Item::Sign => {
            json!({ "cells": cells, "value": spelt(SIGNS), "fontC": "#000000", "size": 0.5 })
        }
        Item::Cell => json!({ "cell": cells[0] }),
        Item::Row => json!({ "cell": name(outside), "value": sum }),
        Item::Diagonal => json!({
            "cell": name(outside), "direction": spelt(DIRECTIONS), "cells": cells, "value": sum,
        }),
    };
    append(puzzle, list, item);
    if let Some((_, title, colour, width)) = DRAWN_COPIES.iter().find(|copy| copy.0 == list) {
        let line = json!({ "lines": [cells], "outlineC": colour, "width": width, "fromConstraint": title });
        append(puzzle, "line", line);
    }
}

fn append(puzzle: &mut Value, list: &str, item: Value) {
    match puzzle[list].as_array_mut() {
        Some(items) => items.push(item),
        None => puzzle[list] = vec![item].into(),
    }
}

fn name(square: Square) -> String {
    square.to_string().to_uppercase()
}

fn names(squares: &[Square]) -> Vec<String> {
    squares.iter().copied().map(name).collect()
}
