//! Reads the fields of a JSON object that state a puzzle's shape, in our form or in other tools'.

use serde::Deserialize;
use serde_json::Value;

use super::alphabet::is_space;
use super::cell_data;
use super::error::Cause;
use super::fields::Fields;
use super::givens::is_cell_count;
use super::unread::{is_set, unknown_rule};
use super::{ReadError, StatedShape};
use crate::grid::{
    Digit, Field, FieldValue, Form, Listed, MAX_SIZE, Rules, Shape, Square, Variant, shortened,
};

/// What the object states, and the names of the fields that this has taken in. A faulty `variant`
/// is left to the caller.
pub(super) fn read(
    line: u64,
    fields: &Fields,
    hint: &StatedShape,
) -> Result<(StatedShape, Vec<&'static str>), ReadError> {
    let variant = fields.get::<Rules>("variant").unwrap_or_default();
    let mut stated = StatedShape { size: fields.get("size")?, variant, ..StatedShape::default() };
    let mut taken = Vec::new();
    let stated_size = stated.size;
    let size = || {
        let puzzle = fields.get::<String>("puzzle").ok().flatten().unwrap_or_default();
        let cells = puzzle.chars().filter(|&mark| !is_space(mark)).count();
        let implied = is_cell_count(cells).then(|| cells.isqrt());
        stated_size.or(implied).or(hint.size).unwrap_or(Shape::CLASSIC.size())
    };
    for (rule, field) in Rules::ALL.fields() {
        taken.push(field.name);
        let Some(json) = fields.get::<Value>(field.name)? else { continue };
        let value = match field.form {
            Form::Labels => labels(rule, &json),
            Form::List => list(field, &json, size()),
            Form::Kinds => kinds(field, &json),
        };
        if let Some(value) = value.map_err(|cause| cause.at(line))? {
            stated.state(rule, value);
        }
    }
    if let Some(cages) = fields.get("areas")?.and_then(areas).filter(|_| !stated.has_lists()) {
        stated.state(Variant::Killer, cages);
        taken.push("areas");
    }
    Ok((stated, taken))
}

/// A text, or a label for each cell in a list or in rows.
pub(crate) fn labels(rule: Variant, json: &Value) -> Result<Option<FieldValue>, Cause> {
    match json {
        Value::String(text) => return Ok(Some(FieldValue::Labels(text.clone()))),
        Value::Null | Value::Bool(false) => return Ok(None),
        Value::Array(items) if items.is_empty() => return Ok(None),
        _ => {}
    }
    let fault = format!(
        "`{0}s` must have a symbol or number for each cell, the same within a {0}",
        rule.noun()
    );
    let labels = cell_data::labels(json, None).ok_or(fault.as_str())?;
    let size = labels.len().isqrt();
    let is_whole = |label| labels.iter().filter(|&other| other == label).count() == size;
    if !labels.iter().all(is_whole) {
        return Err(format!("{fault}, and {size} cells in each").into());
    }
    // Some programs list the usual boxes too.
    Shape::check_size(size, Rules::CLASSIC).or_else(|_| Shape::check_size(size, rule.into()))?;
    let (rows, cols) = Shape::plain(size).box_sides();
    let corner = |cell: usize| cell / size / rows * rows * size + cell % size / cols * cols;
    if rows * cols == size && (0..labels.len()).all(|cell| labels[cell] == labels[corner(cell)]) {
        return Ok(None);
    }
    let mut known = Vec::new();
    let symbol = |label| {
        let number = known.iter().position(|&other| other == label).unwrap_or(known.len());
        known.extend((number == known.len()).then_some(label));
        Digit::at(number).symbol()
    };
    Ok(Some(FieldValue::Labels(labels.iter().map(symbol).collect())))
}

/// Cages, in a grid of that size.
pub(crate) fn list(
    Field { name, noun, .. }: Field,
    json: &Value,
    size: usize,
) -> Result<Option<FieldValue>, Cause> {
    const FORM: &str = r#"such as {"sum": 15, "cells": [2, 3, 4]}"#;
    if matches!(json, Value::Null | Value::Bool(false)) {
        return Ok(None);
    }
    let items = json.as_array().ok_or(format!("`{name}` must be a list of {noun}s {FORM}"))?;
    let item = |(number, item): (usize, &Value)| {
        let (Some(sum), Some(cells), true) =
            (usize::deserialize(&item["sum"]).ok(), item["cells"].as_array(), adds_up(item))
        else {
            return Err(format!("{noun} {number} of `{name}` must be an object {FORM}"));
        };
        let cell = |cell: &Value| {
            cell_index(cell, size).ok_or(format!(
                "{noun} {number} of `{name}` has {}, which is no cell of a {size}x{size} grid: \
                 numbers, rows and columns count from 0, and names from r1c1",
                shortened(&cell.to_string())
            ))
        };
        let cells = cells.iter().map(cell).collect::<Result<_, _>>()?;
        Ok(Listed { kind: None, sum: Some(sum), cells })
    };
    Ok(Some(FieldValue::List((1..).zip(items).map(item).collect::<Result<_, _>>()?)))
}

/// A cage with the likes of `"operator": "*"` is a part of another puzzle.
pub(crate) fn adds_up(cage: &Value) -> bool {
    let adds = |name| cage.get(name).is_none_or(|sign| sign == "+" || sign.is_null());
    ["operator", "operation", "op"].into_iter().all(adds)
}

/// From its number, `[row, column]`, `{"row": 0, "col": 0}` or `"r1c1"`.
fn cell_index(cell: &Value, size: usize) -> Option<usize> {
    let line = |number: &Value| usize::deserialize(number).ok().filter(|&line| line < size);
    let at = |row, col| line(row)?.checked_mul(size)?.checked_add(line(col)?);
    match cell {
        Value::String(name) => Some(Square::parse(name)?.within(size.min(MAX_SIZE))?.index()),
        Value::Array(pair) if pair.len() == 2 => at(&pair[0], &pair[1]),
        Value::Object(fields) => at(&cell["row"], fields.get("col").or(fields.get("column"))?),
        number => usize::deserialize(number).ok(),
    }
}

/// Other tools have fields of this name too. Whatever is not in our form is a rule that we lack.
pub(crate) fn kinds(
    Field { name, noun, .. }: Field,
    json: &Value,
) -> Result<Option<FieldValue>, Cause> {
    const FORM: &str =
        r#"such as {"kind": "thermo", "cells": [0, 1, 10]}, with cells counted from 0"#;
    if !is_set(json) {
        return Ok(None);
    }
    let item = |(number, item): (usize, &Value)| {
        let kind = item["kind"].as_str().ok_or_else(|| unknown_rule(format!("`{name}`")))?;
        let kind = format!("{noun} {number}, `{}`", shortened(kind));
        // A further field, such as another difference for a dot, would make it another rule.
        let mut fields =
            item.as_object().into_iter().flatten().filter(|(_, value)| !value.is_null());
        if let Some((field, _)) =
            fields.find(|(field, _)| !["kind", "cells", "sum"].contains(&field.as_str()))
        {
            return Err(unknown_rule(format!("{kind}, which has `{}`", shortened(field))));
        }
        match Listed::deserialize(item) {
            Ok(read) if read.suits(Form::Kinds) => Ok(read),
            Ok(_) => Err(unknown_rule(kind)),
            Err(_) => Err(format!("{kind}, must be an object {FORM}").into()),
        }
    };
    let items = json.as_array().ok_or_else(|| unknown_rule(format!("`{name}`")))?;
    Ok(Some(FieldValue::List((1..).zip(items).map(item).collect::<Result<_, _>>()?)))
}

/// The cages of killer-sudoku-generator, whose cells are `[row, column]` from 0. They cover the
/// grid, which shows its size and that they are counted so.
fn areas(json: Value) -> Option<FieldValue> {
    let count: usize =
        json.as_array()?.iter().map(|it| it["cells"].as_array().map_or(0, Vec::len)).sum();
    let field = Variant::Killer.rule().field().filter(|_| is_cell_count(count))?;
    list(field, &json, count.isqrt()).ok()?
}
