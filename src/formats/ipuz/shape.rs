//! Tells an ipuz file's rules from its `kind`, `boxes` and `zones`.

use std::collections::BTreeSet;
use std::slice;

use serde_json::Value;

use crate::grid::{FieldValue, Shape, Variant, shortened};
use crate::pack::{Cause, StatedShape, labels, unknown_rule};

/// The kinds that can be played, by what follows `ipuz.org/sudoku`.
const KINDS: [(&str, Option<Variant>); 5] = [
    ("", None),
    ("/wordoku", None),
    ("/diagonalsudoku", Some(Variant::Diagonal)),
    ("/hypersudoku", Some(Variant::Windoku)),
    ("/jigsawsudoku", Some(Variant::Jigsaw)),
];

/// A set of cells, each as its row and column from 1.
type Zone = BTreeSet<(usize, usize)>;

pub(super) fn stated_shape(file: &Value, size: usize) -> Result<StatedShape, Cause> {
    let mut variants = variants_of_kinds(&file["kind"])?;
    variants.extend(file["variant"].as_str().map(str::parse::<Variant>).transpose()?);
    let zones = zones(&file["zones"], size).ok_or("`zones` is not a list of areas in the grid")?;
    let mut regions = labels(Variant::Jigsaw, &file["regions"])?;
    if file["boxes"] == false || (file["boxes"] != true && variants.contains(&Variant::Jigsaw)) {
        let zoned = regions_of(&zones, size).map(FieldValue::Labels);
        if zoned.is_none() && regions.is_some() && !zones.is_empty() {
            return Err(unknown_rule("these `zones`"));
        }
        regions = regions.or(zoned);
        regions.as_ref().ok_or_else(|| unknown_rule("`\"boxes\": false`, as in a Latin square"))?;
        variants.insert(Variant::Jigsaw);
    } else if !zones.is_empty() {
        variants.extend(variant_of_zones(&zones, size)?);
    }
    if let Some(name) = clue_in_cells(&file["puzzle"]).or_else(|| sign_in(&file["styles"])) {
        return Err(unknown_rule(format!("a cell's `{}`", shortened(name))));
    }
    let fields = regions.into_iter().map(|regions| (Variant::Jigsaw, regions)).collect();
    match Vec::from_iter(variants)[..] {
        [] => Ok(StatedShape { fields, ..StatedShape::default() }),
        [variant] => Ok(StatedShape { variant: Some(variant.into()), fields, size: None }),
        [first, second, ..] => Err(unknown_rule(format!("{first} and {second} at once"))),
    }
}

fn variants_of_kinds(kinds: &Value) -> Result<BTreeSet<Variant>, Cause> {
    let variant = |kind: &str| {
        let path = kind.split('#').next().and_then(|uri| uri.split_once("ipuz.org/sudoku"));
        let known = KINDS.iter().find(|(end, _)| path.is_some_and(|(_, rest)| rest == *end));
        known
            .map(|&(_, variant)| variant)
            .ok_or_else(|| unknown_rule(format!("the ipuz kind {}", shortened(kind))))
    };
    let kinds = kinds.as_array().map_or(slice::from_ref(kinds), Vec::as_slice);
    kinds.iter().filter_map(Value::as_str).filter_map(|kind| variant(kind).transpose()).collect()
}

/// A zone has `cells` as `[column, row]`, or a `rect` of two such corners. The standard counts from
/// 1, but some files count from 0.
fn zones(zones: &Value, size: usize) -> Option<BTreeSet<Zone>> {
    let number =
        |value: &Value| Some(value.as_u64()?).filter(|&n| n <= size as u64).map(|n| n as usize);
    let zone = |zone: &Value| -> Option<Zone> {
        if let Some([left, top, right, bottom]) = zone["rect"].as_array().map(Vec::as_slice) {
            let (rows, cols) = (number(top)?..=number(bottom)?, number(left)?..=number(right)?);
            return Some(rows.flat_map(|row| cols.clone().map(move |col| (row, col))).collect());
        }
        let cells = zone["cells"].as_array()?.iter();
        cells.map(|cell| Some((number(&cell[1])?, number(&cell[0])?))).collect()
    };
    let Some(zones) = zones.as_array() else { return zones.is_null().then(BTreeSet::new) };
    let fits = zones.is_empty() || Shape::check_size(size, Variant::Classic.into()).is_ok();
    let zones: Vec<Zone> = fits.then(|| zones.iter().map(zone).collect::<Option<_>>())??;
    let shift = usize::from(zones.iter().flatten().any(|&(row, col)| row == 0 || col == 0));
    let shifted = |zone: &Zone| zone.iter().map(|(row, col)| (row + shift, col + shift)).collect();
    Some(zones.iter().map(shifted).collect())
}

/// The variant whose houses are the usual ones and these zones.
fn variant_of_zones(zones: &BTreeSet<Zone>, size: usize) -> Result<Option<Variant>, Cause> {
    let houses = |variant: Variant| -> BTreeSet<Zone> {
        let houses =
            Shape::new(size, variant).map(|shape| shape.houses().to_vec()).unwrap_or_default();
        houses
            .iter()
            .map(|house| {
                house.cells().iter().map(|c| (usize::from(c.row), usize::from(c.col))).collect()
            })
            .collect()
    };
    let all = zones | &houses(Variant::Classic);
    match Variant::ALL.iter().copied().find(|&variant| houses(variant) == all) {
        Some(variant) => Ok(Some(variant).filter(|&variant| variant != Variant::Classic)),
        None => Err(unknown_rule("these `zones`")),
    }
}

/// A symbol for each cell, if the zones cut the grid into a jigsaw's regions.
fn regions_of(zones: &BTreeSet<Zone>, size: usize) -> Option<String> {
    let region = |cell: usize| {
        let index =
            zones.iter().position(|zone| zone.contains(&(cell / size + 1, cell % size + 1)))?;
        char::from_digit(index as u32, 36)
    };
    let fits = zones.len() == size && zones.iter().all(|zone| zone.len() == size);
    fits.then(|| (0..size * size).map(region).collect())?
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
