//! What solvers and techniques know about a shape, so that each is written once for all shapes.

use std::ops::Range;

use super::{
    Cell, Crossing, DigitSet, Filter, HouseId, HouseKind, HouseSet, HouseTable, RelationTable,
    Rules, Seat, Set, Sum, Variant, Width,
};

/// A [`Board`](super::Board) as tables. The defaults are those of a board that has only houses.
pub(crate) trait Geometry: Copy + Send + Sync {
    type Cells: Width;
    /// Whether it is always classic 9x9, so that no rule's code need be compiled for it.
    const IS_CLASSIC: bool = false;

    /// The number of digits, and of cells in a house.
    fn size(&self) -> usize;

    /// That of the square in which cells are counted.
    fn side(&self) -> usize;

    fn cells(&self) -> Self::Cells;

    /// Boxes, columns, rows, then those of its rules.
    fn houses(&self) -> &[HouseTable<Self::Cells>];

    /// Where the houses of a kind are in [`Geometry::houses`].
    fn ids_of(&self, kind: HouseKind) -> Range<usize>;

    /// The cell's box, row and column, then its other houses.
    fn seats(&self, cell: Cell) -> &[Seat];

    /// The other cells that may not repeat the cell's digit.
    fn peers(&self, cell: Cell) -> Self::Cells;

    /// Every ordered pair of houses that share two or more cells. Those that start from a box or
    /// window come before those that start from a line. Within each group they are ordered by the
    /// kinds of the two houses, then by source, then by target.
    fn crossings(&self) -> &[Crossing];

    /// How many grids of rows and columns it has. Their lines are numbered one grid after another.
    fn grids(&self) -> usize {
        1
    }

    /// Those that were lowered to it, for the grader to ask them for their techniques.
    fn rules(&self) -> Rules {
        Rules::CLASSIC
    }

    /// The pairs of houses that cross, in one order, if either is a rule's.
    fn further_crossings(&self) -> &[[HouseId; 2]] {
        &[]
    }

    fn has_houseless_peers(&self) -> bool {
        false
    }

    /// Those of its peers that share no house with the cell.
    fn houseless_peers(&self, _: Cell) -> Self::Cells {
        Self::Cells::EMPTY
    }

    fn relations(&self) -> &[RelationTable<Self::Cells>] {
        &[]
    }

    /// In the order of their rules.
    fn sums(&self) -> &[Sum<Self::Cells>] {
        &[]
    }

    fn filters(&self) -> &[Filter] {
        &[]
    }

    /// The cells of its sums, relations and filters, which care what digit a cell holds and not only that
    /// it differs from others.
    fn valued_cells(&self) -> Self::Cells {
        Self::Cells::EMPTY
    }

    fn sums_of(&self, rule: Variant) -> &[Sum<Self::Cells>] {
        let up_to = &self.sums()[..self.sums().partition_point(|sum| sum.rule <= rule)];
        &up_to[up_to.partition_point(|sum| sum.rule < rule)..]
    }

    fn house(&self, id: HouseId) -> &HouseTable<Self::Cells> {
        &self.houses()[id.index()]
    }

    fn all_ids(&self) -> Range<usize> {
        0..self.houses().len()
    }

    fn house_ids(&self) -> impl Iterator<Item = HouseId> + use<Self> {
        self.all_ids().map(HouseId::new)
    }

    /// Tests all those houses without a branch, which is quicker than stopping at each that passes.
    #[inline]
    fn houses_where(&self, ids: Range<usize>, test: impl Fn(HouseId) -> bool) -> HouseSet {
        HouseSet::from_words(ids.end, |word| {
            let (first, mut bits) = (word.start.max(ids.start), 0);
            for id in (first..word.end).rev() {
                bits = bits << 1 | u64::from(test(HouseId::new(id)));
            }
            bits << (first % 64)
        })
    }

    fn column(&self, number: usize) -> HouseId {
        HouseId::new(self.ids_of(HouseKind::Column).start + number)
    }

    fn row(&self, number: usize) -> HouseId {
        HouseId::new(self.ids_of(HouseKind::Row).start + number)
    }

    /// One more than the highest index that a cell can have.
    fn area(&self) -> usize {
        self.side() * self.side()
    }

    fn digits(&self) -> DigitSet {
        DigitSet::lowest(self.size())
    }

    /// The cells that see every one of `cells`.
    fn common_peers(&self, cells: Self::Cells) -> Self::Cells {
        cells.iter().fold(self.cells(), |common, cell| common & self.peers(cell))
    }

    /// The cells that see one or more of `cells`.
    fn any_peers(&self, cells: Self::Cells) -> Self::Cells {
        cells.iter().fold(Self::Cells::EMPTY, |seen, cell| seen | self.peers(cell))
    }

    /// The cell's box, row or column.
    fn house_of(&self, cell: Cell, kind: HouseKind) -> HouseId {
        let seat = match kind {
            HouseKind::Row => 1,
            HouseKind::Column => 2,
            _ => 0,
        };
        self.seats(cell)[seat].house
    }

    /// The same, and then its line of that kind in a second grid.
    #[inline]
    fn houses_of(&self, cell: Cell, kind: HouseKind) -> impl Iterator<Item = HouseId> {
        let further = if self.grids() > 1 { &self.seats(cell)[3..] } else { &[] };
        let further =
            further.iter().map(|seat| seat.house).filter(move |&it| self.house(it).kind() == kind);
        std::iter::once(self.house_of(cell, kind)).chain(further)
    }

    /// The houses that hold every one of `cells`, in the order of [`Geometry::seats`].
    fn common_houses(&self, cells: Self::Cells) -> impl Iterator<Item = HouseId> {
        let seats = cells.first().map_or(&[][..], |cell| self.seats(cell));
        let houses = seats.iter().map(|seat| seat.house);
        houses.filter(move |&house| cells.is_subset(self.house(house).cells))
    }

    /// The peers of `cell` among `cells`: its box, the rest of its row, the rest of its column,
    /// and then any others.
    fn in_peer_order(&self, cell: Cell, cells: Self::Cells) -> impl Iterator<Item = Cell> {
        let mut left = cells.without(cell);
        let in_houses = self.seats(cell).iter().flat_map(move |seat| {
            let here = left & self.house(seat.house).cells;
            left -= here;
            here.iter()
        });
        in_houses.chain((cells & self.houseless_peers(cell)).iter())
    }
}

/// Evaluates the body with the quickest [`Geometry`] for a shape.
macro_rules! with_geometry {
    ($shape:expr, $geometry:ident => $body:expr) => {{
        let shape: &$crate::grid::Shape = $shape;
        if shape.is_classic_9x9() {
            let $geometry = $crate::grid::Classic;
            $body
        } else {
            $crate::grid::with_tables!(shape, $geometry => $body)
        }
    }};
}

/// The same without the constant tables of classic 9x9, for code that need not be compiled for them.
macro_rules! with_tables {
    ($shape:expr, $tables:ident => $body:expr) => {{
        let shape: &$crate::grid::Shape = $shape;
        if shape.extent().is_wide() {
            let $tables = &$crate::grid::WideTables::of_any(shape);
            $body
        } else {
            let $tables = &$crate::grid::Tables::of(shape);
            $body
        }
    }};
}
pub(crate) use {with_geometry, with_tables};
