//! Tells the rules from a list of houses, as some tools state a puzzle's shape.

use std::collections::BTreeSet;

use crate::grid::{Digit, FieldValue, HouseKind, Rules, Shape, Square, Variant};
use crate::pack::StatedShape;

pub(super) type Area = BTreeSet<Square>;

/// The shape whose houses are the rows, the columns, these areas and, if it `has_boxes`, those.
/// `None` if no rules give that. The size must be one that some grid has.
pub(super) fn shape_of_houses(
    size: usize,
    areas: &BTreeSet<Area>,
    has_boxes: bool,
) -> Option<StatedShape> {
    let houses = |rules: Rules, is_meant: fn(HouseKind) -> bool| -> BTreeSet<Area> {
        let shape = Shape::fixed(size, rules);
        let own = shape.houses().iter().filter(|house| is_meant(house.kind()));
        own.map(|house| Area::from_iter(house.cells())).collect()
    };
    let boxes = houses(Rules::CLASSIC, |kind| kind == HouseKind::Box);
    let lines = houses(Rules::CLASSIC, |kind| kind != HouseKind::Box);
    let (diagonal, windoku) = (Rules::from(Variant::Diagonal), Variant::Windoku);
    let mixes = [Rules::CLASSIC, diagonal, windoku.into(), diagonal + windoku].into_iter();
    mixes.filter(|rules| size == 9 || !rules.has(windoku)).find_map(|rules| {
        let extra = houses(rules, HouseKind::is_extra);
        let rest = extra.is_subset(areas).then(|| areas - &extra)?;
        let mut shape = StatedShape { size: Some(size), ..StatedShape::default() };
        shape.variant = Some(rules).filter(|&rules| rules != Rules::CLASSIC);
        if (&rest - &lines).is_subset(&boxes) && (has_boxes || boxes.is_subset(&rest)) {
            return Some(shape);
        }
        // A region may happen to be a row.
        let regions = regions(size, &rest).or_else(|| regions(size, &(&rest - &lines)));
        shape.state(Variant::Jigsaw, FieldValue::Labels(regions.filter(|_| !has_boxes)?));
        Some(shape.under(rules))
    })
}

/// A symbol for each cell, if the areas cut the grid into equal parts.
fn regions(size: usize, areas: &BTreeSet<Area>) -> Option<String> {
    let region =
        |square| Some(Digit::at(areas.iter().position(|it| it.contains(&square))?).symbol());
    let fits = areas.len() == size && areas.iter().all(|area| area.len() == size);
    fits.then(|| Shape::plain(size).cells().map(region).collect())?
}
