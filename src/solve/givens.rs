//! Names the givens that break a rule by themselves.

use super::Flaw;
use crate::grid::{Candidate, Geometry, Grid, MAX_SIZE, Set};

pub(super) fn check_givens<G: Geometry>(geometry: G, grid: &Grid) -> Result<(), Flaw> {
    let clash = repeat(geometry, grid).or_else(|| step(geometry, grid));
    clash.or_else(|| wrong_sum(geometry, grid)).map_or(Ok(()), |clash| Err(Flaw::Invalid(clash)))
}

fn repeat<G: Geometry>(geometry: G, grid: &Grid) -> Option<String> {
    let mut written = [G::Cells::EMPTY; MAX_SIZE];
    for entry in grid.entries() {
        let same_digit = &mut written[entry.digit.index()];
        if let Some(other) = (*same_digit & geometry.peers(entry.cell)).first() {
            let [first, second] = [other, entry.cell].map(|cell| cell.name(geometry.size()));
            let house = geometry.common_houses(G::Cells::of([other, entry.cell])).next();
            let cage = geometry.cage_of(other).filter(|cage| cage.cells.contains(entry.cell));
            let place = match (house, cage) {
                (Some(house), _) => format!("in {}", geometry.house(house)),
                (None, Some(_)) => "in one cage".into(),
                (None, None) => "a move apart".into(),
            };
            return Some(format!("{first} and {second} both hold {}, {place}", entry.digit));
        }
        same_digit.insert(entry.cell);
    }
    None
}

/// Neighbours that differ by one.
fn step<G: Geometry>(geometry: G, grid: &Grid) -> Option<String> {
    let mut entries = grid.entries().take_while(|_| geometry.has_neighbours());
    entries.find_map(|Candidate { cell, digit }| {
        let is_adjacent = |other| grid.digit(other).is_some_and(|it| digit.adjacent().contains(it));
        let other = geometry.neighbours(cell).iter().find(|&other| is_adjacent(other))?;
        let [first, second] = [cell, other].map(|cell| cell.name(geometry.size()));
        Some(format!("{first} and {second} share an edge, and differ by one"))
    })
}

fn wrong_sum<G: Geometry>(geometry: G, grid: &Grid) -> Option<String> {
    geometry.cages().iter().find_map(|cage| {
        let written = cage.cells.iter().filter_map(|cell| grid.digit(cell));
        let sum: usize = written.map(|digit| usize::from(digit.value())).sum();
        let is_full = cage.cells.is_subset(grid.filled());
        let place = cage.cells.first()?.name(geometry.size());
        (if is_full { sum != cage.sum } else { sum >= cage.sum })
            .then(|| format!("the givens of the {} cage at {place} add up to {sum}", cage.sum))
    })
}
