//! The rule of 45. Houses that do not overlap have a known sum, and so have the cells by which
//! they differ from whole cages: *innies* within them, and *outies* beyond.

use crate::grid::{Cell, Cells128, Geometry, HouseKind, HouseSet, Set, Sum, Variant, house_sum};

/// Houses that do not overlap.
#[derive(Clone, Debug)]
pub(super) struct Block<Cells> {
    pub(super) houses: HouseSet,
    cells: Cells,
    /// With every cell that is in no inner cage as an innie.
    plainest: Balance<Cells>,
    /// The cages that lie partly in it, by their numbers. There are no more cages than cells.
    crossing: Cells128,
}

/// The innies' digits add up to `excess` more than the outies'.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Balance<Cells> {
    pub(super) innies: Cells,
    pub(super) outies: Cells,
    pub(super) excess: isize,
}

impl<Cells: Set<Item = Cell>> Block<Cells> {
    /// Those that players look at: each house, neighbouring rows or columns that make up to half
    /// the grid, and two boxes that a cage joins.
    pub(super) fn all(geometry: impl Geometry<Cells = Cells>) -> Vec<Self> {
        let size = geometry.size();
        let mut sets: Vec<HouseSet> = geometry.house_ids().map(HouseSet::single).collect();
        for count in 2..=size / 2 {
            for lines in (0..=size - count).map(|first| first..first + count) {
                sets.push(HouseSet::of(lines.clone().map(|line| geometry.row(line))));
                sets.push(HouseSet::of(lines.map(|line| geometry.column(line))));
            }
        }
        for cage in geometry.sums_of(Variant::Killer) {
            let boxes =
                HouseSet::of(cage.cells.iter().map(|cell| geometry.house_of(cell, HouseKind::Box)));
            if boxes.is_pair() && !sets.contains(&boxes) {
                sets.push(boxes);
            }
        }
        sets.into_iter().map(|houses| Self::new(geometry, houses)).collect()
    }

    fn new(geometry: impl Geometry<Cells = Cells>, houses: HouseSet) -> Self {
        let cells =
            houses.iter().fold(Cells::EMPTY, |all, house| all | geometry.house(house).cells);
        let excess = (houses.len() * house_sum(geometry.size())) as isize;
        let mut plainest = Balance { innies: cells, outies: Cells::EMPTY, excess };
        let mut crossing = Cells128::EMPTY;
        let cages = geometry.sums_of(Variant::Killer).iter().enumerate();
        for (number, cage) in cages.filter(|(_, cage)| cage.cells.intersects(cells)) {
            if cage.cells.is_subset(cells) {
                plainest.take_in(cage, Cells::EMPTY);
            } else {
                crossing.insert(Cell::new(number));
            }
        }
        Self { houses, cells, plainest, crossing }
    }

    /// Three ways to count: by innies, by outies, and by the smaller part of each cage. Only `open`
    /// cells matter, so a cage that has none on one side is always counted by that side.
    #[inline]
    pub(super) fn balances(&self, cages: &[Sum<Cells>], open: Cells) -> [Balance<Cells>; 3] {
        let mut balances = [self.plainest; 3];
        for cage in self.crossing.iter().map(|number| &cages[number.index()]) {
            let beyond = cage.cells - self.cells;
            let (inner, outer) = (cage.cells & self.cells & open, beyond & open);
            let by_outies = [outer.is_empty(), !inner.is_empty(), outer.len() < inner.len()];
            for (balance, _) in balances.iter_mut().zip(by_outies).filter(|(_, is_so)| *is_so) {
                balance.take_in(cage, beyond);
            }
        }
        balances
    }
}

impl<Cells: Set<Item = Cell>> Balance<Cells> {
    pub(super) fn cells(&self) -> Cells {
        self.innies | self.outies
    }

    /// Counts a cage by its sum, less its cells `beyond` the block.
    fn take_in(&mut self, cage: &Sum<Cells>, beyond: Cells) {
        self.innies -= cage.cells;
        self.outies |= beyond;
        self.excess -= cage.total;
    }
}

impl<Cells: Set<Item = Cell>> From<Balance<Cells>> for Sum<Cells> {
    fn from(balance: Balance<Cells>) -> Self {
        let (cells, negative, total) = (balance.cells(), balance.outies, balance.excess);
        Self { rule: Variant::Killer, cells, negative, total, all_differ: false }
    }
}
