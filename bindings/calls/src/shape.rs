//! A shape's rules, for programs that draw a board or check a player's moves.

use serde_json::{Value, json};
use sudokusmith::{Digit, Grid, House, Phrasebook, Shape, Square};

/// The size, the variant, its instructions, every house, any regions, cages or constraints, and the peers of each cell in reading order.
pub(crate) fn describe(shape: &Shape, phrasebook: &Phrasebook) -> Value {
    let house = |house: &House| json!({ "kind": house.kind(), "number": house.number(), "cells": house.cells() });
    let houses: Vec<_> = shape.houses().iter().map(house).collect();
    let mut fields = json!(shape);
    fields["houses"] = houses.into();
    fields["side"] = shape.side().into();
    fields["peers"] = places(shape).map(|cell| json!(shape.peers(cell))).collect();
    fields["instructions"] = phrasebook.instructions(shape).into();
    fields
}

/// The digits that each cell could still take, in reading order.
pub(crate) fn candidates(grid: &Grid) -> Vec<Vec<Digit>> {
    let size = grid.shape().size();
    let every_digit = vec![(1..=size as u8).collect(); grid.shape().side().pow(2)];
    // Worked out once, and not again for each cell.
    let marked = grid.with_marks(&every_digit).ok().filter(|_| !grid.has_marks());
    let grid = marked.as_ref().unwrap_or(grid);
    places(grid.shape()).map(|cell| grid.candidates(cell)).collect()
}

/// Those of its text, so a samurai's gaps are among them.
fn places(shape: &Shape) -> impl Iterator<Item = Square> {
    let lines = 1..=shape.side() as u8;
    lines.clone().flat_map(move |row| lines.clone().map(move |col| Square::new(row, col)))
}
