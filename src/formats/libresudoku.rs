//! The backup of the app LibreSudoku. Only the givens of its boards are read.

use serde_json::Value;

use super::grid_text::GridText;
use crate::generate::parse_size;
use crate::grid::{Rules, Variant, shortened};
use crate::pack::{Cause, list, unknown_rule};

/// `None` for an object that is no such backup.
pub(super) fn read(file: &Value) -> Option<Result<Vec<GridText>, Cause>> {
    file.get("backupSchemeVersion")?;
    let Some(boards) = file["boards"].as_array().filter(|boards| !boards.is_empty()) else {
        return Some(Err("this backup of LibreSudoku has no `boards`".into()));
    };
    let numbered = |(number, json)| board(json).map_err(|it| it.within(format!("board {number}")));
    Some((1..).zip(boards).map(numbered).collect())
}

fn board(json: &Value) -> Result<GridText, Cause> {
    let kind = json["type"].as_str().ok_or("it has no `type`")?;
    let size = kind.strip_prefix("Default").or(kind.strip_prefix("Killer"));
    let size = size.and_then(|size| parse_size(size).ok());
    let size = size.ok_or_else(|| unknown_rule(format!("the type {}", shortened(kind))))?;
    let cells = json["initialBoard"].as_str().ok_or("it has no `initialBoard`")?;
    let mut grid = GridText::new(cells.replace('0', "."));
    grid.solution = json["solvedBoard"].as_str().filter(|it| !it.is_empty()).map(str::to_uppercase);
    let rules = if kind.starts_with("Killer") { Variant::Killer.into() } else { Rules::CLASSIC };
    (grid.shape.size, grid.shape.variant) = (Some(size), Some(rules));
    // The cages are JSON within a text.
    if let (Some(text), Some((rule, field))) = (json["killerCages"].as_str(), rules.fields().next())
    {
        let cages = text.parse().map_err(|error| format!("`killerCages`: {error}"))?;
        list(field, &cages, size)?.into_iter().for_each(|cages| grid.shape.state(rule, cages));
    }
    Ok(grid)
}
