//! Applies the clauses whose cells have changed, until nothing more follows.

use fearless_simd::{Level, dispatch};

use super::clause::{Clause, Clauses};
use super::state::{CELLS, State};
use crate::grid::{
    Cell, CellSet, Cells128, Cells256, DigitSet, Filter, FilterMarks, Geometry, Look,
    RelationTable, Set, Tables,
};

pub(super) struct Propagator {
    peers: Vec<Cells128>,
    relations: Vec<RelationTable<Cells256>>,
    /// For each cell, the filters of one or two cells that it is in. They are too many to wait in line.
    small_filters: Vec<Vec<Filter>>,
    /// The others, which come before the clauses.
    filters: Vec<Filter>,
    /// The most telling first.
    clauses: Vec<Clause>,
    /// For each cell, the filters and clauses that it is in. Beyond the last bit, several share one.
    watchers: [Clauses; CELLS],
}

impl Propagator {
    pub(super) fn new(tables: &Tables) -> Self {
        let (small, filters): (Vec<_>, Vec<_>) =
            tables.filters().iter().cloned().partition(|it| it.cells.len() <= 2);
        let (clauses, mut watchers) = (Clause::all(tables), [0; CELLS]);
        let watched = filters.iter().map(|it| it.cell_set).chain(clauses.iter().map(|it| it.cells));
        for (number, cells) in (0..).zip(watched) {
            cells.iter().for_each(|cell| watchers[cell.index()] |= 1 << (number % Clauses::BITS));
        }
        let small_filters =
            |cell| small.iter().filter(|it| it.cell_set.contains(cell)).cloned().collect();
        let cells = || tables.cells().iter();
        Self {
            peers: cells().map(|cell| tables.peers(cell).cast()).collect(),
            relations: tables.relations().to_vec(),
            small_filters: cells().map(small_filters).collect(),
            filters,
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
            if waiting == 0 {
                return Some(());
            }
            let mut number = waiting.trailing_zeros() as usize;
            waiting &= waiting - 1;
            while number < self.filters.len() + self.clauses.len() {
                match number.checked_sub(self.filters.len()).map(|it| &self.clauses[it]) {
                    Some(clause) => {
                        let needed = clause.apply(state)?;
                        self.confine(state, needed, clause.cells)?;
                    }
                    None => self.apply(state, &self.filters[number])?,
                }
                number += Clauses::BITS as usize;
            }
        }
    }

    #[inline(always)]
    fn apply(&self, state: &mut State, filter: &Filter) -> Option<()> {
        let mut marks = FilterMarks::from_iter(filter.cells.iter().map(|&cell| state.marks(cell)));
        let needed = filter.narrow(&mut marks, Look::Solver);
        for (&cell, &left) in filter.cells.iter().zip(&marks) {
            left.first()?;
            state.narrow(cell, left);
        }
        self.confine(state, needed, filter.cell_set)
    }

    /// A digit that the cells must hold leaves every cell that sees all its places.
    #[inline(always)]
    fn confine(&self, state: &mut State, needed: DigitSet, cells: Cells128) -> Option<()> {
        for digit in needed.iter() {
            let places = (state.places(digit) & cells).iter();
            let seeing = places.map(|cell| self.peers[cell.index()]).reduce(|all, it| all & it);
            state.exclude(seeing?, digit);
        }
        Some(())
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
        self.small_filters[cell.index()].iter().try_for_each(|filter| self.apply(state, filter))
    }
}
