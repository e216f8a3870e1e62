//! Random jigsaw regions: connected, of equal size, and none of them a rectangle.

use crate::generate::{Meter, Task};
use crate::grid::{Candidate, CellSet, Cells128, Constraint, DigitSet, Set, Shape, Variant};
use crate::rules::plane::Plane;
use crate::solve::Random;

/// The [work](Meter) of drawing one grid's regions.
const PRICE: u64 = 15_000;
/// Enough to lose all trace of the boxes, and few enough to keep most layouts solvable.
const TRADES_PER_REGION: usize = 3;
/// Regions that are not irregular after so many tries are stuck.
const TRIES_PER_CELL: usize = 40;

/// Starts from plain boxes, and lets neighbouring regions trade cells, until none has a wished digit
/// twice. `None` if they get stuck.
pub(super) fn draw(
    size: usize,
    wished: &[Candidate],
    random: &mut Random,
    meter: &Meter,
) -> Option<Vec<Constraint>> {
    meter.charge(Task::Priced(PRICE), 1);
    let boxes = Shape::plain(size);
    let plane = Plane::new(size);
    let mut owners: Vec<usize> = plane.all.iter().flat_map(|cell| boxes.box_of(cell)).collect();
    let region =
        |number| Cells128::of(plane.all.iter().filter(|cell| owners[cell.index()] == number));
    let mut regions: Vec<Cells128> = (0..size).map(region).collect();

    let repeats = |regions: &[Cells128]| -> usize {
        let within = |region: Cells128| {
            let digits =
                wished.iter().filter(move |it| region.contains(it.cell)).map(|it| it.digit);
            digits.clone().count() - DigitSet::of(digits).len()
        };
        regions.iter().copied().map(within).sum()
    };

    // At a size without boxes they start as rows, whose traces last longer.
    let is_of_rows = owners[..size].iter().all(|&owner| owner == 0);
    let (mut trades, wanted) = (0, TRADES_PER_REGION * size * if is_of_rows { 4 } else { 1 });
    for _ in 0..TRIES_PER_CELL * size * size {
        let ours = random.below(size);
        let taken = random.pick(plane.grown(regions[ours]) - regions[ours])?;
        let theirs = owners[taken.index()];
        let Some(given) = random.pick(plane.grown(regions[theirs].without(taken)) & regions[ours])
        else {
            continue;
        };
        let traded =
            [regions[ours].without(given).with(taken), regions[theirs].without(taken).with(given)];
        if traded.iter().all(|&region| plane.is_connected(region))
            && repeats(&traded) <= repeats(&[regions[ours], regions[theirs]])
        {
            [regions[ours], regions[theirs]] = traded;
            owners.swap(taken.index(), given.index());
            trades += 1;
            if trades >= wanted
                && !regions.iter().any(|&region| plane.is_rectangle(region))
                && repeats(&regions) == 0
            {
                let region =
                    |cells: Cells128| Constraint::of_set(Variant::Jigsaw, cells.cast(), size, None);
                return Some(regions.into_iter().map(region).collect());
            }
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn regions_are_connected_equal_and_irregular() {
        let (mut layouts, meter) =
            (BTreeSet::new(), Meter::new(9, Default::default(), u64::MAX, 1));
        for (stream, size) in [5usize, 6, 7, 8, 9].into_iter().cycle().take(300).enumerate() {
            let Some(drawn) = draw(size, &[], &mut Random::new([0; 32], stream as u64), &meter)
            else {
                continue;
            };
            let shape = Shape::plain(size).with_constraints(&drawn);
            let regions = shape.unwrap().regions().unwrap();
            for symbol in regions.chars().collect::<BTreeSet<_>>() {
                let mut left: Vec<_> =
                    regions.match_indices(symbol).map(|(at, _)| (at / size, at % size)).collect();
                let rows: BTreeSet<_> = left.iter().map(|cell| cell.0).collect();
                let cols: BTreeSet<_> = left.iter().map(|cell| cell.1).collect();
                assert_eq!(left.len(), size, "{regions}");
                assert!(rows.len() * cols.len() > size, "{regions}");
                let mut frontier = vec![left.remove(0)];
                while let Some((row, col)) = frontier.pop() {
                    frontier.extend(
                        left.extract_if(.., |&mut (r, c)| r.abs_diff(row) + c.abs_diff(col) == 1),
                    );
                }
                assert!(left.is_empty(), "{regions}");
            }
            layouts.insert(regions);
        }
        assert!(layouts.len() > 280, "{}", layouts.len());
    }
}
