//! Refuses the patterns that provably have no puzzle.

use super::Request;
use super::error::{Checked, refuse};
use crate::grade::Technique;
use crate::grid::{Cell, Cells256, Geometry, Set, Shape, Tables, Variant};

impl Request {
    pub(super) fn refuse_pattern(&self) -> Checked {
        let Some(pattern) = self.pattern else { return Ok(()) };
        let (size, rules, clues) = (self.size, self.variant, pattern.clues());
        if pattern.size() != size {
            refuse!("the pattern is {0}x{0}, but the size is {size}", pattern.size());
        }
        if rules.has(Variant::Killer) {
            refuse!("a pattern is for variants without cages, not {rules}");
        }
        let possible = self.possible_clues();
        if !possible.contains(clues) {
            refuse!(
                "the pattern has {clues} clues, but a {size}x{size} {rules} puzzle has {} to {}",
                possible.min,
                possible.max
            );
        }
        if size * size - clues < 4 && self.rating.min > Technique::FullHouse.base() {
            refuse!("the pattern has so few blanks that every step is a full house (rating 1.0)");
        }
        // A jigsaw's regions are not known yet.
        let shape = Shape::new(size, Variant::Classic).and_then(|classic| classic.with(rules));
        if let Ok(shape) = shape
            && let Some((kind, one, other)) = swappable_lines(&Tables::new(&shape), pattern.cells())
        {
            refuse!(
                "the pattern has no puzzle: {kind} {one} and {other} are both empty, so any \
                 solution would give another with them swapped"
            );
        }
        Ok(())
    }
}

/// Two rows or columns without a clue that can trade places under every rule, counted from 1.
fn swappable_lines(tables: &Tables, clues: Cells256) -> Option<(&'static str, usize, usize)> {
    let size = tables.size();
    let pairs = (0..size).flat_map(|one| (one + 1..size).map(move |other| (one, other)));
    let mut pairs = pairs.flat_map(|(one, other)| {
        let (rows, columns) =
            ([one, other].map(|it| tables.row(it)), [one, other].map(|it| tables.column(it)));
        [(("rows", one + 1, other + 1), rows), (("columns", one + 1, other + 1), columns)]
    });
    let found = pairs.find(|(_, lines)| {
        let [one, other] = lines.map(|line| tables.house(line).cells);
        !(one | other).intersects(clues) && swap_keeps_rules(tables, one, other)
    });
    found.map(|(names, _)| names)
}

fn swap_keeps_rules(tables: &Tables, one: Cells256, other: Cells256) -> bool {
    let mut image: Vec<Cell> = tables.cells().iter().collect();
    one.iter().zip(other.iter()).for_each(|(from, to)| image.swap(from.index(), to.index()));
    let swapped = |cells: Cells256| Cells256::of(cells.iter().map(|cell| image[cell.index()]));
    !tables.has_neighbours()
        && one.iter().all(|cell| swapped(tables.peers(cell)) == tables.peers(image[cell.index()]))
}
