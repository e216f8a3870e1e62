//! A killer's cages, as other tools state them.

use crate::grid::{Cell, FieldValue, Listed, house_sum};
use crate::pack::{Cause, unknown_rule};

/// A cage whose sum may be left out. That of one cell then says nothing, and that of as many cells
/// as there are digits has only one.
pub(super) fn cage(
    sum: Option<usize>,
    cells: Vec<usize>,
    size: usize,
) -> Result<Option<Listed>, Cause> {
    let sum = match (sum.filter(|&sum| sum > 0), &cells[..]) {
        (Some(sum), _) => sum,
        (None, [] | [_]) => return Ok(None),
        (None, all) if all.len() == size => house_sum(size),
        (None, [first, ..]) => {
            let place = Cell::new(*first).square(size);
            return Err(unknown_rule(format!("a cage without a sum, as at {place}")));
        }
    };
    Ok(Some(Listed { kind: None, sum: Some(sum), cells }))
}

/// From a label for each cell, the same within a cage, and a sum that is 0 in all of its cells
/// that do not state it.
pub(super) fn labelled_cages(labels: &[usize], sums: &[usize]) -> Result<FieldValue, Cause> {
    let (size, mut cages) = (labels.len().isqrt(), Vec::new());
    for first in (0..labels.len()).filter(|&cell| !labels[..cell].contains(&labels[cell])) {
        let cells = Vec::from_iter((0..labels.len()).filter(|&it| labels[it] == labels[first]));
        let mut stated = cells.iter().map(|&cell| sums[cell]).filter(|&sum| sum > 0);
        let sum = stated.next();
        if stated.any(|other| Some(other) != sum) {
            let place = Cell::new(first).square(size);
            return Err(format!("the cage at {place} has two sums").into());
        }
        cages.extend(cage(sum, cells, size)?);
    }
    Ok(FieldValue::List(cages))
}

/// A label for each cell, the same for all that the pairs join.
pub(super) fn joined(cells: usize, pairs: impl IntoIterator<Item = (usize, usize)>) -> Vec<usize> {
    let mut labels = Vec::from_iter(0..cells);
    for (one, other) in pairs {
        let (kept, dropped) = (labels[one], labels[other]);
        labels.iter_mut().filter(|label| **label == dropped).for_each(|label| *label = kept);
    }
    labels
}
