//! The rule of 45. Houses that do not overlap have a known sum, and so have the cells by which
//! they differ from whole cages: *innies* within them, and *outies* beyond.

use std::ops::Range;

use crate::grid::{
    Cell, CellSet, Cells128, Geometry, HouseKind, HouseSet, MAX_SIZE_WITH_SUMS, Set, Sum, Variant,
    house_sum,
};

/// Those that players look at: each house, neighbouring rows or columns that make up to half the
/// grid, and two boxes that a cage joins.
#[derive(Default)]
pub(super) struct Blocks {
    pub(super) all: Vec<Block>,
    splits: Vec<Split>,
}

/// Houses that do not overlap.
pub(super) struct Block {
    pub(super) houses: HouseSet,
    /// With every cell that is in no inner cage as an innie.
    plainest: Balance,
    /// The cages that lie partly in it.
    splits: Range<usize>,
}

/// A cage's cells within a block and beyond it.
struct Split {
    inner: Cells128,
    outer: Cells128,
    total: isize,
}

/// The innies' digits add up to `excess` more than the outies'.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Balance {
    pub(super) innies: Cells128,
    pub(super) outies: Cells128,
    pub(super) excess: isize,
}

impl Blocks {
    pub(super) fn of(geometry: impl Geometry) -> Self {
        let (size, cages) = (geometry.size(), geometry.sums_of(Variant::Killer));
        let mut sets: Vec<HouseSet> = geometry.house_ids().map(HouseSet::single).collect();
        for count in 2..=size / 2 {
            for lines in (0..=size - count).map(|first| first..first + count) {
                sets.push(HouseSet::of(lines.clone().map(|line| geometry.row(line))));
                sets.push(HouseSet::of(lines.map(|line| geometry.column(line))));
            }
        }
        // The cages that meet each house, by their numbers. There are no more cages than cells.
        let (mut meeting, first_pair) =
            (vec![Cells128::EMPTY; geometry.houses().len()], sets.len());
        for (number, cage) in cages.iter().enumerate() {
            let mut boxes = HouseSet::EMPTY;
            for cell in cage.cells.cast::<Cells128>().iter() {
                boxes.insert(geometry.house_of(cell, HouseKind::Box));
                let seats = geometry.seats(cell).iter();
                seats.for_each(|seat| meeting[seat.house.index()].insert(Cell::new(number)));
            }
            if boxes.is_pair() && !sets[first_pair..].contains(&boxes) {
                sets.push(boxes);
            }
        }
        let splits = Vec::with_capacity(sets.len() * MAX_SIZE_WITH_SUMS);
        let mut blocks = Self { all: Vec::with_capacity(sets.len()), splits };
        sets.into_iter().for_each(|houses| blocks.add(geometry, houses, &meeting));
        blocks
    }

    fn add(&mut self, geometry: impl Geometry, houses: HouseSet, meeting: &[Cells128]) {
        let (mut cells, mut numbers, mut excess) = (Cells128::EMPTY, Cells128::EMPTY, 0);
        for house in houses.iter() {
            cells |= geometry.house(house).cells.cast();
            numbers |= meeting[house.index()];
            excess += house_sum(geometry.size()) as isize;
        }
        let mut plainest = Balance { innies: cells, outies: Cells128::EMPTY, excess };
        let (cages, first) = (geometry.sums_of(Variant::Killer), self.splits.len());
        for cage in numbers.iter().map(|number| &cages[number.index()]) {
            let own: Cells128 = cage.cells.cast();
            let split = Split { inner: own & cells, outer: own - cells, total: cage.total };
            if split.outer.is_empty() {
                plainest.take_in(&split);
            } else {
                self.splits.push(split);
            }
        }
        self.all.push(Block { houses, plainest, splits: first..self.splits.len() });
    }

    /// Whether one of the block's balances may have from one to `most` of the `open` cells.
    #[inline]
    pub(super) fn may_be_within(&self, block: &Block, open: Cells128, most: usize) -> bool {
        let (mut uncaged, mut count) = (block.plainest.innies & open, 0);
        for Split { inner, outer, .. } in &self.splits[block.splits.clone()] {
            uncaged -= *inner;
            count += usize::from(inner.intersects(open) & outer.intersects(open));
        }
        (1..=most).contains(&(count + usize::from(!uncaged.is_empty())))
    }

    /// Three ways to count: by innies, by outies, and by the smaller part of each cage. Only `open`
    /// cells matter, so a cage that has none on one side is always counted by that side.
    pub(super) fn balances(&self, block: &Block, open: Cells128) -> [Balance; 3] {
        let mut balances = [block.plainest; 3];
        for split in &self.splits[block.splits.clone()] {
            let (inner, outer) = (split.inner & open, split.outer & open);
            let is_smaller = !inner.is_empty()
                && (outer.is_empty() || (inner.has_several() && outer.len() < inner.len()));
            let by_outies = [outer.is_empty(), !inner.is_empty(), is_smaller];
            for (balance, _) in balances.iter_mut().zip(by_outies).filter(|(_, is_so)| *is_so) {
                balance.take_in(split);
            }
        }
        balances
    }
}

impl Balance {
    pub(super) fn cells(&self) -> Cells128 {
        self.innies | self.outies
    }

    /// Counts a cage by its sum, less its cells beyond the block.
    fn take_in(&mut self, cage: &Split) {
        self.innies -= cage.inner;
        self.outies |= cage.outer;
        self.excess -= cage.total;
    }
}

impl<Cells: CellSet> From<Balance> for Sum<Cells> {
    fn from(balance: Balance) -> Self {
        let (cells, negative) = (balance.cells().cast(), balance.outies.cast());
        Self { rule: Variant::Killer, cells, negative, total: balance.excess, all_differ: false }
    }
}
