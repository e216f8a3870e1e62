//! A shape's rules, for programs that draw a board or check a player's moves.

use serde_json::{Value, json};
use sudokusmith::{House, Shape};

/// The size, the variant, every house, any cages, and the peers of each cell in reading order.
pub(crate) fn describe(shape: &Shape) -> Value {
    let house = |house: &House| json!({ "kind": house.kind(), "number": house.number(), "cells": house.cells() });
    let houses: Vec<_> = shape.houses().iter().map(house).collect();
    let size = shape.size();
    let peers: Vec<_> =
        (1..=size).flat_map(|row| (1..=size).map(move |col| shape.peers(row, col))).collect();
    let mut fields =
        json!({ "size": size, "variant": shape.rules(), "houses": houses, "peers": peers });
    if !shape.cages().is_empty() {
        fields["cages"] = json!(shape.cages());
    }
    fields
}
