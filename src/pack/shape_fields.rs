//! Reads the fields of a JSON object that state a puzzle's shape, in our form or in other tools'.

use serde::Deserialize;
use serde_json::Value;

use super::cell_data::labels;
use super::error::Cause;
use super::fields::Fields;
use super::{ReadError, StatedShape};
use crate::grid::{Cage, Rules, Shape, Variant};

/// What the object states, and the names of the fields that this has taken in. A faulty `variant`
/// is left to the caller.
pub(super) fn read(
    line: u64,
    fields: &Fields,
) -> Result<(StatedShape, &'static [&'static str]), ReadError> {
    let fault = |cause: Cause| cause.at(line);
    let variant = fields.get::<Rules>("variant").unwrap_or_default();
    let regions = regions(&fields.get("regions")?.unwrap_or_default()).map_err(fault)?;
    let cages = cages(fields.get("cages")?).map_err(fault)?;
    let stated = StatedShape { size: fields.get("size")?, variant, regions, cages };
    Ok(match fields.get("areas")?.and_then(areas).filter(|_| stated.cages.is_empty()) {
        Some(cages) => (StatedShape { cages, ..stated }, &["regions", "cages", "areas"]),
        None => (stated, &["regions", "cages"]),
    })
}

/// A jigsaw's regions: a text, or a label for each cell in a list or in rows.
pub(crate) fn regions(field: &Value) -> Result<Option<String>, Cause> {
    match field {
        Value::String(text) => return Ok(Some(text.clone())),
        Value::Null | Value::Bool(false) => return Ok(None),
        Value::Array(items) if items.is_empty() => return Ok(None),
        _ => {}
    }
    let fault = "`regions` must have a symbol or number for each cell, the same within a region";
    let labels = labels(field, None).ok_or(fault)?;
    let size = labels.len().isqrt();
    let is_whole = |label| labels.iter().filter(|&other| other == label).count() == size;
    if !labels.iter().all(is_whole) {
        return Err(format!("{fault}, and {size} cells in each").into());
    }
    // Some programs list the usual boxes too.
    let boxes = Shape::new(size, Variant::Classic)?;
    let (rows, cols) = boxes.box_sides();
    let corner = |cell: usize| cell / size / rows * rows * size + cell % size / cols * cols;
    if (0..labels.len()).all(|cell| labels[cell] == labels[corner(cell)]) {
        return Ok(None);
    }
    Ok(Shape::from_regions(&labels).regions())
}

fn cages(field: Option<Value>) -> Result<Vec<Cage>, Cause> {
    const FORM: &str = r#"such as {"sum": 15, "cells": [2, 3, 4]}, with cells counted from 0"#;
    let Some(field) = field.filter(|field| *field != false) else { return Ok(Vec::new()) };
    let listed = field.as_array().ok_or(format!("`cages` must be a list of cages {FORM}"))?;
    let cage = |(number, cage): (usize, &Value)| {
        // Such as `"operator": "*"`, which makes it a cage of another puzzle.
        let adds = |name| cage.get(name).is_none_or(|sign| sign == "+" || sign.is_null());
        let is_plain = cage.is_object() && ["operator", "operation", "op"].into_iter().all(adds);
        let read = Cage::deserialize(cage).ok().filter(|_| is_plain);
        read.ok_or_else(|| format!("cage {number} of `cages` must be an object {FORM}").into())
    };
    (1..).zip(listed).map(cage).collect()
}

/// The cages of killer-sudoku-generator, whose cells are `[row, column]` from 0. They cover the
/// grid, which shows its size and that they are counted so.
fn areas(field: Value) -> Option<Vec<Cage>> {
    #[derive(Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Area {
        sum: usize,
        cells: Vec<[usize; 2]>,
    }
    let areas = Vec::<Area>::deserialize(field).ok()?;
    let count: usize = areas.iter().map(|area| area.cells.len()).sum();
    let size = count.isqrt();
    let index = |&[row, col]: &[usize; 2]| (row < size && col < size).then(|| row * size + col);
    let cage = |area: &Area| {
        Some(Cage::new(area.sum, &area.cells.iter().map(index).collect::<Option<Vec<_>>>()?))
    };
    (super::givens::is_cell_count(count)).then(|| areas.iter().map(cage).collect())?
}
