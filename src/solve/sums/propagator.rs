//! Applies the clauses whose cells have changed, until nothing more follows.

use fearless_simd::{Level, dispatch};

use super::clause::{Clause, Clauses};
use super::state::{CELLS, State};
use crate::grid::{Cell, CellSet, Cells128, Cells256, Geometry, RelationTable, Set, Tables};

pub(super) struct Propagator {
    peers: Vec<Cells128>,
    relations: Vec<RelationTable<Cells256>>,
    /// The most telling first.
    clauses: Vec<Clause>,
    /// For each cell, the clauses that it is in.
    watchers: [Clauses; CELLS],
}

impl Propagator {
    pub(super) fn new(tables: &Tables) -> Self {
        let (clauses, mut watchers) = (Clause::all(tables), [0; CELLS]);
        for (number, clause) in clauses.iter().enumerate() {
            clause.cells.iter().for_each(|cell| watchers[cell.index()] |= 1 << number);
        }
        let cells = || tables.cells().iter();
        Self {
            peers: cells().map(|cell| tables.peers(cell).cast()).collect(),
            relations: tables.relations().to_vec(),
            clauses,
            watchers,
        }
    }

    /// Whether the marks may still have a solution. Newer processors count bits much faster.
    pub(super) fn settle(&self, state: &mut State) -> bool {
        dispatch!(Level::new(), _simd => self.propagate(state)).is_some()
    }

    #[inline(always)]
    fn propagate(&self, state: &mut State) -> Option<()> {
        let mut waiting: Clauses = 0;
        loop {
            while let Some(cell) = state.changed.first() {
                state.changed = state.changed.without_first();
                waiting |= self.watchers[cell.index()];
                self.spread(state, cell)?;
            }
            let Some(clause) = self.clauses.get(waiting.trailing_zeros() as usize) else {
                return Some(());
            };
            waiting &= waiting - 1;
            // A digit that the cells must hold leaves every cell that sees all its places.
            for digit in clause.apply(state)?.iter() {
                let places = (state.places(digit) & clause.cells).iter();
                let seeing = places.map(|cell| self.peers[cell.index()]).reduce(|all, it| all & it);
                state.exclude(seeing?, digit);
            }
        }
    }

    /// Takes from the cell's peers and partners what its marks rule out.
    #[inline(always)]
    fn spread(&self, state: &mut State, cell: Cell) -> Option<()> {
        let marks = state.marks(cell);
        if !marks.has_several() {
            state.exclude(self.peers[cell.index()], marks.first()?);
        }
        for relation in &self.relations {
            let partners = relation.partners(cell).cast();
            relation.barred_by_all(marks).iter().for_each(|digit| state.exclude(partners, digit));
        }
        Some(())
    }
}
