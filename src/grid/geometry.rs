//! What solvers and techniques know about a shape, so that each is written once for all shapes.

use super::{
    Block, CageTable, Cell, CellSet, Crossing, DigitSet, HouseId, HouseKind, HouseSet, HouseTable,
    Seat, Set,
};

pub(crate) trait Geometry: Copy + Send + Sync {
    type Cells: CellSet;

    /// The number of digits, and of cells in a house.
    fn size(&self) -> usize;

    /// Boxes, columns, rows, then the variant's own houses.
    fn houses(&self) -> &[HouseTable<Self::Cells>];

    /// The cell's box, row and column, then its other houses.
    fn seats(&self, cell: Cell) -> &[Seat];

    /// The other cells that may not repeat the cell's digit.
    fn peers(&self, cell: Cell) -> Self::Cells;

    /// Those of its peers that share no house with the cell.
    fn houseless_peers(&self, cell: Cell) -> Self::Cells;

    /// Every ordered pair of houses that share two or more cells. Those that start from a box or
    /// window come before those that start from a line. Within each group they are ordered by the
    /// kinds of the two houses, then by source, then by target.
    fn crossings(&self) -> &[Crossing];

    /// Whether any rule is more than a house.
    fn has_further_rules(&self) -> bool {
        false
    }

    fn has_neighbours(&self) -> bool {
        false
    }

    /// The cells whose digits may not be one more or one less than the cell's.
    fn neighbours(&self, _: Cell) -> Self::Cells {
        Self::Cells::EMPTY
    }

    /// A killer's cages. The cells of one are peers.
    fn cages(&self) -> &[CageTable<Self::Cells>] {
        &[]
    }

    fn cage_of(&self, _: Cell) -> Option<&CageTable<Self::Cells>> {
        None
    }

    /// Where to apply the rule of 45. A grid without cages has none.
    fn blocks(&self) -> &[Block<Self::Cells>] {
        &[]
    }

    fn house(&self, id: HouseId) -> &HouseTable<Self::Cells> {
        &self.houses()[id.index()]
    }

    fn house_ids(&self) -> impl Iterator<Item = HouseId> + use<Self> {
        (0..self.houses().len()).map(HouseId::new)
    }

    /// Tests every house without a branch, which is quicker than stopping at each that passes.
    #[inline]
    fn houses_where(&self, test: impl Fn(HouseId) -> bool) -> HouseSet {
        HouseSet(self.house_ids().map(|house| u64::from(test(house)) << house.index()).sum())
    }

    fn all_houses(&self) -> HouseSet {
        HouseSet::lowest(self.houses().len())
    }

    fn boxes(&self) -> HouseSet {
        HouseSet::lowest(self.size())
    }

    fn column(&self, number: usize) -> HouseId {
        HouseId::new(self.size() + number)
    }

    fn row(&self, number: usize) -> HouseId {
        HouseId::new(2 * self.size() + number)
    }

    fn cell_count(&self) -> usize {
        self.size() * self.size()
    }

    fn cells(&self) -> Self::Cells {
        Self::Cells::lowest(self.cell_count())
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
        match kind {
            HouseKind::Row => self.row(cell.row(self.size())),
            HouseKind::Column => self.column(cell.col(self.size())),
            _ => self.seats(cell)[0].house,
        }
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
            let $geometry = &$crate::grid::Tables::new(shape);
            $body
        }
    }};
}
pub(crate) use with_geometry;
