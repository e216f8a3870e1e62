//! The written digits that break a rule by themselves.

use super::Flaw;
use crate::grid::{
    CageTable, Candidate, Cell, Digit, Geometry, Grid, MAX_SIZE, Set, Square, with_geometry,
};

impl Grid {
    /// The cells whose digits break a rule as they stand, in reading order: a digit twice among
    /// peers, neighbours that differ by one, or a cage that cannot have its sum.
    pub fn conflicts(&self) -> Vec<Square> {
        with_geometry!(self.shape(), geometry => {
            let mut cells = Vec::new();
            for_each_conflict(geometry, self, &mut |conflict| match conflict {
                Conflict::Repeat(pair, _) | Conflict::Step(pair) => cells.extend(pair),
                Conflict::Sum(cage, _) => cells.extend(cage.cells.iter().filter(|&it| self.digit(it).is_some())),
            });
            cells.sort_unstable();
            cells.dedup();
            cells.into_iter().map(|cell| Square::of(cell, geometry.size())).collect()
        })
    }
}

/// Names the first conflict.
pub(super) fn check_givens<G: Geometry>(geometry: G, grid: &Grid) -> Result<(), Flaw> {
    let mut first = None;
    for_each_conflict(geometry, grid, &mut |conflict| {
        first.get_or_insert_with(|| conflict.message(geometry));
    });
    first.map_or(Ok(()), |message| Err(Flaw::Invalid(message)))
}

enum Conflict<'a, G: Geometry> {
    Repeat([Cell; 2], Digit),
    /// Neighbours that differ by one.
    Step([Cell; 2]),
    /// With what its digits add up to.
    Sum(&'a CageTable<G::Cells>, usize),
}

fn for_each_conflict<G: Geometry>(geometry: G, grid: &Grid, visit: &mut dyn FnMut(Conflict<G>)) {
    let mut written = [G::Cells::EMPTY; MAX_SIZE];
    for Candidate { cell, digit } in grid.entries() {
        let same = written[digit.index()] & geometry.peers(cell);
        same.iter().for_each(|other| visit(Conflict::Repeat([other, cell], digit)));
        written[digit.index()].insert(cell);
    }
    for Candidate { cell, digit } in grid.entries().take_while(|_| geometry.has_neighbours()) {
        let barred = digit.adjacent().iter().filter_map(|it| written.get(it.index()));
        let others =
            barred.fold(G::Cells::EMPTY, |all, &cells| all | cells) & geometry.neighbours(cell);
        others.iter().for_each(|other| visit(Conflict::Step([cell, other])));
    }
    for cage in geometry.cages() {
        let digits = cage.cells.iter().filter_map(|cell| grid.digit(cell));
        let sum: usize = digits.map(|digit| usize::from(digit.value())).sum();
        let is_full = cage.cells.is_subset(grid.filled());
        if sum > cage.sum || is_full != (sum == cage.sum) {
            visit(Conflict::Sum(cage, sum));
        }
    }
}

impl<G: Geometry> Conflict<'_, G> {
    fn message(&self, geometry: G) -> String {
        let name = |cell: Cell| cell.name(geometry.size());
        match *self {
            Self::Repeat([one, other], digit) => {
                let house = geometry.common_houses(G::Cells::of([one, other])).next();
                let cage = geometry.cage_of(one).filter(|cage| cage.cells.contains(other));
                let place = match (house, cage) {
                    (Some(house), _) => format!("in {}", geometry.house(house)),
                    (None, Some(_)) => "in one cage".into(),
                    (None, None) => "a move apart".into(),
                };
                format!("{} and {} both hold {digit}, {place}", name(one), name(other))
            }
            Self::Step([one, other]) => {
                format!("{} and {} share an edge, and differ by one", name(one), name(other))
            }
            Self::Sum(cage, sum) => {
                let place = name(cage.cells.first().unwrap_or_default());
                format!("the givens of the {} cage at {place} add up to {sum}", cage.sum)
            }
        }
    }
}
