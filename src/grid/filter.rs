//! The primitive of rules that are drawn on cells: a test of the rule's own on some cells' marks.

use arrayvec::ArrayVec;

use super::{Cell, CellSet, Cells128, DigitSet, Set, Variant};

/// An arrow's circle, and nine ones.
pub(crate) const MAX_FILTER_CELLS: usize = 10;

/// The digits of each of a filter's cells. A written digit is its cell's only one.
pub(crate) type FilterMarks = ArrayVec<DigitSet, MAX_FILTER_CELLS>;

/// Rules out marks that cannot keep the rule, and tells digits that one of the cells must hold. If
/// the rule cannot be kept it may leave a cell without marks, and once all are decided it must.
pub(crate) type Narrow = fn(&Filter, &mut [DigitSet], Look) -> DigitSet;

/// How hard to look for marks that do not fit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Look {
    /// As a player without pencil marks does. It is told only the written digits.
    Glance,
    /// By the rule's plain consequences for the marks.
    Marks,
    /// By trying the ways to fill the cells.
    Search,
    /// As hard as repays a solver.
    Solver,
}

#[derive(Clone, Debug)]
pub(crate) struct Filter {
    pub(crate) rule: Variant,
    /// Which of its rule's tests it is.
    pub(crate) kind: usize,
    /// That of its constraint among those of its rule. There is none for the absence of a dot.
    pub(crate) place: Option<usize>,
    /// The number of digits.
    pub(crate) size: usize,
    pub(crate) sum: usize,
    /// In the order in which the rule reads them.
    pub(crate) cells: ArrayVec<Cell, MAX_FILTER_CELLS>,
    pub(crate) cell_set: Cells128,
    /// For each cell, a bit for each of the others that is its peer.
    sight: [u16; MAX_FILTER_CELLS],
    narrow: Narrow,
}

impl Filter {
    /// Of a grid up to 9x9, and without a constraint, a kind or a sum as yet.
    pub(crate) fn new(rule: Variant, size: usize, cells: &[Cell], narrow: Narrow) -> Self {
        let (cell_set, cells) =
            (Cells128::of(cells.iter().copied()), cells.iter().copied().collect());
        Self { rule, kind: 0, place: None, size, sum: 0, cells, cell_set, sight: [0; _], narrow }
    }

    pub(super) fn learn_peers<Cells: CellSet>(&mut self, peers: &[Cells]) {
        for (sight, cell) in self.sight.iter_mut().zip(&self.cells) {
            let seen = peers[cell.index()].cast::<Cells128>();
            let bits = self.cells.iter().rev().map(|&other| u16::from(seen.contains(other)));
            *sight = bits.fold(0, |all, bit| all << 1 | bit);
        }
    }

    /// Whether the cells at these two places are peers.
    pub(crate) fn sees(&self, one: usize, other: usize) -> bool {
        self.sight[one] >> other & 1 == 1
    }

    /// A bit for each place whose cell is a peer of that at this one.
    pub(crate) fn seen_by(&self, place: usize) -> u16 {
        self.sight[place]
    }

    #[inline]
    pub(crate) fn narrow(&self, marks: &mut [DigitSet], look: Look) -> DigitSet {
        (self.narrow)(self, marks, look)
    }

    /// Whether digits with these marks may keep the rule.
    pub(crate) fn allows(&self, mut marks: FilterMarks) -> bool {
        self.narrow(&mut marks, Look::Solver);
        marks.iter().all(|digits| !digits.is_empty())
    }
}
