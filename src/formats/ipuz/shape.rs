//! Tells an ipuz file's rules from its `kind`, `boxes`, `zones` and `cages`.

use std::collections::BTreeSet;
use std::ops::Add;
use std::slice;

use serde::Deserialize;
use serde_json::Value;

use crate::formats::cages::cage;
use crate::formats::houses::{Area, shape_of_houses};
use crate::grid::{FieldValue, Rules, SIZES, Square, Variant, shortened};
use crate::pack::{Cause, StatedShape, adds_up, labels, list, unknown_rule};

/// The kinds that can be played, by what follows `ipuz.org/sudoku`.
const KINDS: [(&str, Variant); 6] = [
    ("", Variant::Classic),
    ("/wordoku", Variant::Classic),
    ("/diagonalsudoku", Variant::Diagonal),
    ("/hypersudoku", Variant::Windoku),
    ("/jigsawsudoku", Variant::Jigsaw),
    ("/killersudoku", Variant::Killer),
];

pub(super) fn stated_shape(file: &Value, size: usize) -> Result<StatedShape, Cause> {
    let named: Rules = file["variant"].as_str().map_or(Ok(Rules::CLASSIC), str::parse)?;
    let rules = rules_of_kinds(&file["kind"])?.variants().fold(named, Add::add);
    let zones = areas(&file["zones"], size).ok_or("`zones` is not a list of areas in the grid")?;
    let regions = labels(Variant::Jigsaw, &file["regions"])?;
    let lacks_boxes =
        file["boxes"] == false || (file["boxes"] != true && rules.has(Variant::Jigsaw));
    let mut shape = StatedShape::default();
    if !zones.is_empty() {
        let has_boxes = !lacks_boxes || regions.is_some();
        shape = shape_of_houses(size, &BTreeSet::from_iter(zones), has_boxes)
            .ok_or_else(|| unknown_rule("these `zones`"))?;
    } else if lacks_boxes && regions.is_none() {
        return Err(unknown_rule("`\"boxes\": false`, as in a Latin square"));
    }
    if let Some(name) = clue_in_cells(&file["puzzle"]).or_else(|| sign_in(&file["styles"])) {
        return Err(unknown_rule(format!("a cell's `{}`", shortened(name))));
    }
    regions.into_iter().for_each(|regions| shape.state(Variant::Jigsaw, regions));
    cages(file, size)?.into_iter().for_each(|cages| shape.state(Variant::Killer, cages));
    Ok(match shape.variant.unwrap_or_default().variants().fold(rules, Add::add) {
        Rules::CLASSIC if file["variant"].is_null() => shape,
        rules => shape.under(rules),
    })
}

fn rules_of_kinds(kinds: &Value) -> Result<Rules, Cause> {
    let kinds = kinds.as_array().map_or(slice::from_ref(kinds), Vec::as_slice);
    kinds.iter().filter_map(Value::as_str).try_fold(Rules::CLASSIC, |rules, kind| {
        let path = kind.split('#').next().and_then(|uri| uri.split_once("ipuz.org/sudoku"));
        match KINDS.iter().find(|(end, _)| path.is_some_and(|(_, rest)| rest == *end)) {
            Some(&(_, variant)) => Ok(rules + variant),
            None => Err(unknown_rule(format!("the ipuz kind {}", shortened(kind)))),
        }
    })
}

/// Each has `cells` as `[column, row]`, or a `rect` of two such corners. The standard counts from 1,
/// but some files count from 0.
fn areas(list: &Value, size: usize) -> Option<Vec<Area>> {
    let number = |value: &Value| u8::deserialize(value).ok().filter(|&it| usize::from(it) <= size);
    let area = |item: &Value| -> Option<Area> {
        if let Some([left, top, right, bottom]) = item["rect"].as_array().map(Vec::as_slice) {
            let (rows, cols) = (number(top)?..=number(bottom)?, number(left)?..=number(right)?);
            let row = |row| cols.clone().map(move |col| Square::new(row, col));
            return Some(rows.flat_map(row).collect());
        }
        let cells = item["cells"].as_array()?.iter();
        cells.map(|cell| Some(Square::new(number(&cell[1])?, number(&cell[0])?))).collect()
    };
    let Some(list) = list.as_array() else { return list.is_null().then(Vec::new) };
    let fits = list.is_empty() || (SIZES.contains(&size) && list.len() <= size * size);
    let areas: Vec<Area> = fits.then(|| list.iter().map(area).collect::<Option<_>>())??;
    let shift = i8::from(areas.iter().flatten().any(|cell| cell.row == 0 || cell.col == 0));
    let shifted = |area: &Area| {
        let cells = area.iter().map(|cell| cell.moved((shift, shift)));
        cells.map(|cell| cell.within(size).and(Some(cell))).collect()
    };
    areas.iter().map(shifted).collect()
}

/// Only a file with a `kind` has them in the standard's form, with the column before the row.
fn cages(file: &Value, size: usize) -> Result<Option<FieldValue>, Cause> {
    let json = &file["cages"];
    if let Some(field) = Variant::Killer.rule().field().filter(|_| file["kind"].is_null()) {
        return list(field, json, size);
    }
    let areas = areas(json, size).ok_or("`cages` is not a list of areas in the grid")?;
    let mut cages = Vec::new();
    for (item, area) in json.as_array().into_iter().flatten().zip(areas) {
        if !adds_up(item) {
            return Err(unknown_rule(format!("a cage's `operator` {}", item["operator"])));
        }
        let value = &item["value"];
        let sum = usize::deserialize(value).ok().or_else(|| value.as_str()?.parse().ok());
        cages.extend(cage(sum, area.iter().map(|it| it.cell(size).index()).collect(), size)?);
    }
    Ok(Some(FieldValue::List(cages)))
}

/// A field of a cell that is neither its digit, its place, a switch nor the player's notes.
fn clue_in_cells(puzzle: &Value) -> Option<&str> {
    const PLAIN: &str = "given cell value style row col column x y id index solution answer notes \
                         candidates marks";
    match puzzle {
        Value::Array(items) => items.iter().find_map(clue_in_cells),
        Value::Object(fields) => sign_in(puzzle).or_else(|| {
            let is_clue = |(name, value): &(&String, &Value)| match value {
                Value::Null | Value::Bool(false) => false,
                Value::Bool(true) => ["odd", "even", "shaded", "circle"].contains(&&name[..]),
                _ => !PLAIN.split(' ').any(|plain| plain == *name),
            };
            Some(fields.iter().find(is_clue)?.0)
        }),
        _ => None,
    }
}

/// A style that compares a cell with its neighbour, or draws a shape or a number in it.
fn sign_in(value: &Value) -> Option<&'static str> {
    value.as_object()?.iter().find_map(|(name, value)| match &name[..] {
        "lessthan" | "greaterthan" | "equal" => Some("greater-than sign"),
        "shapebg" => Some("shapebg"),
        "label" | "mark" => Some("label"),
        _ => sign_in(value),
    })
}
