//! A shape's rules, for programs that draw a board or check a player's moves.

use serde_json::{Value, json};
use sudokusmith::{Grid, House, Shape};

/// The size, the variant, its instructions, every house, any cages, and the peers of each cell in reading order.
pub(crate) fn describe(shape: &Shape) -> Value {
    let house = |house: &House| json!({ "kind": house.kind(), "number": house.number(), "cells": house.cells() });
    let houses: Vec<_> = shape.houses().iter().map(house).collect();
    let size = shape.size();
    let peers: Vec<_> =
        (1..=size).flat_map(|row| (1..=size).map(move |col| shape.peers(row, col))).collect();
    let mut fields = json!({ "size": size, "variant": shape.rules(), "houses": houses, "peers": peers, "instructions": shape.instructions() });
    if !shape.cages().is_empty() {
        fields["cages"] = json!(shape.cages());
    }
    fields
}

/// The digits that each cell could still take, in reading order.
pub(crate) fn candidates(grid: &Grid) -> Vec<Vec<u8>> {
    let size = grid.shape().size();
    let every_digit = vec![(1..=size as u8).collect(); size * size];
    // Worked out once, and not again for each cell.
    let marked = grid.with_marks(&every_digit).ok().filter(|_| !grid.has_marks());
    let grid = marked.as_ref().unwrap_or(grid);
    (1..=size).flat_map(|row| (1..=size).map(move |col| grid.candidates(row, col))).collect()
}
