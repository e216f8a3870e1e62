//! Cells that are tied so that neighbours are opposites, in the two colours that this gives them.

use crate::grade::{Account, Statement};
use crate::grid::{Candidate, Cell, Digit, DigitSet, Geometry, Position, Set};

pub(super) struct Cluster<G: Geometry> {
    pub(super) colours: [G::Cells; 2],
    /// Each cell but the first, after the neighbour that gave it its colour.
    ties: Vec<[Cell; 2]>,
}

impl<G: Geometry> Cluster<G> {
    /// The connected groups of `cells`, if they have four cells or more. Smaller ones are easier
    /// patterns.
    pub(super) fn all(
        mut cells: G::Cells,
        neighbours: impl Fn(Cell) -> G::Cells,
    ) -> impl Iterator<Item = Self> {
        let clusters = std::iter::from_fn(move || {
            let cluster = Self::around(cells.first()?, &neighbours);
            cells -= cluster.cells();
            Some(cluster)
        });
        clusters.filter(|cluster| cluster.cells().len() >= 4)
    }

    fn around(start: Cell, neighbours: impl Fn(Cell) -> G::Cells) -> Self {
        let mut waiting = G::Cells::single(start);
        let mut cluster = Self { colours: [waiting, G::Cells::EMPTY], ties: Vec::new() };
        while let Some(cell) = waiting.first() {
            let new = neighbours(cell) - cluster.cells();
            let opposite = usize::from(cluster.colours[0].contains(cell));
            cluster.colours[opposite] |= new;
            cluster.ties.extend(new.iter().map(|next| [cell, next]));
            waiting = waiting.without(cell) | new;
        }
        cluster
    }

    pub(super) fn cells(&self) -> G::Cells {
        self.colours[0] | self.colours[1]
    }

    /// The other cells that see both colours.
    pub(super) fn trapped(&self, geometry: G) -> G::Cells {
        let [one, other] = self.colours.map(|cells| geometry.any_peers(cells));
        (one & other) - self.cells()
    }

    pub(super) fn ties(&self) -> impl Iterator<Item = [Cell; 2]> {
        self.ties.iter().copied()
    }

    pub(super) fn account(&self, at: &Position<G>, digits: DigitSet, reason: String) -> Account {
        let [one, other] = self.colours.map(|cells| at.among(cells, digits));
        Account::new(reason, at.among(self.cells(), digits))
            .with_part("one colour", one)
            .with_part("the other", other)
    }

    /// What follows along each tie if the first cell is not `digit`.
    pub(super) fn links(&self, digit: Digit) -> Vec<(Statement, Statement)> {
        let statement = |cell| {
            let on = Statement::on(Candidate::new(cell, digit));
            if self.colours[0].contains(cell) { on.negated() } else { on }
        };
        self.ties().map(|[from, to]| (statement(from), statement(to))).collect()
    }
}
