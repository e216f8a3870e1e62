//! The rule of 45. Houses that do not overlap have a known sum, and so have the cells by which
//! they differ from whole cages: *innies* within them, and *outies* beyond.

use super::{CageTable, Cell, Cells128, Geometry, HouseSet, Set};

/// Houses that do not overlap.
#[derive(Clone, Debug)]
pub(crate) struct Block<Cells> {
    pub(crate) houses: HouseSet,
    cells: Cells,
    /// With every cell that is in no inner cage as an innie.
    plainest: Balance<Cells>,
    /// The cages that lie partly in it, each known by its first cell.
    crossing: Cells128,
}

/// The innies' digits add up to `excess` more than the outies'.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Balance<Cells> {
    pub(crate) innies: Cells,
    pub(crate) outies: Cells,
    pub(crate) excess: isize,
}

/// What the digits of one house add up to.
pub(crate) fn house_sum(size: usize) -> usize {
    size * (size + 1) / 2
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
        for cage in geometry.cages() {
            let boxes = HouseSet::of(cage.cells.iter().map(|cell| geometry.seats(cell)[0].house));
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
        for cage in geometry.cages().iter().filter(|cage| cage.cells.intersects(cells)) {
            if cage.cells.is_subset(cells) {
                plainest.take_in(cage, Cells::EMPTY);
            } else {
                crossing |= Cells128::of(cage.cells.first());
            }
        }
        Self { houses, cells, plainest, crossing }
    }

    /// Three ways to count: by innies, by outies, and by the smaller part of each cage. Only `open`
    /// cells matter, so a cage that has none on one side is always counted by that side.
    #[inline]
    pub(crate) fn balances(
        &self,
        geometry: impl Geometry<Cells = Cells>,
        open: Cells,
    ) -> [Balance<Cells>; 3] {
        let mut balances = [self.plainest; 3];
        for cage in self.crossing.iter().filter_map(|first| geometry.cage_of(first)) {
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
    pub(crate) fn cells(&self) -> Cells {
        self.innies | self.outies
    }

    /// Counts a cage by its sum, less its cells `beyond` the block.
    fn take_in(&mut self, cage: &CageTable<Cells>, beyond: Cells) {
        self.innies -= cage.cells;
        self.outies |= beyond;
        self.excess -= cage.sum as isize;
    }
}
