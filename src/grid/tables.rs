//! The geometry of any board, as tables that are built at run time.

use std::ops::Range;

use arrayvec::ArrayVec;

use super::{
    Board, ByHouse, Cell, CellSet, Cells, Cells256, Crossing, Digit, DigitSet, Filter, Geometry,
    House, HouseId, HouseKind, HouseTable, MAX_SIZE, Relation, Rules, Seat, Set, Shape, SlotSet,
    Sum, Variant, Width,
};

/// The most are a box, a row and a column, and two diagonals, or one and a window, or the row and
/// the column of a second grid.
pub(crate) const MAX_SEATS: usize = 5;

#[derive(Clone, Debug)]
pub(crate) struct Tables<W = Cells256> {
    rules: Rules,
    size: usize,
    side: usize,
    cells: W,
    houses: Vec<HouseTable<W>>,
    /// Where the houses of each kind start, and where the last end.
    kind_starts: [usize; HouseKind::ALL.len() + 1],
    seats: Vec<ArrayVec<Seat, MAX_SEATS>>,
    peers: Vec<W>,
    /// Empty if the board has none, which keeps their lookup cheap.
    houseless_peers: Vec<W>,
    crossings: Vec<Crossing>,
    further_crossings: Vec<[HouseId; 2]>,
    relations: Vec<RelationTable<W>>,
    sums: Vec<Sum<W>>,
    filters: Vec<Filter>,
    valued_cells: W,
}

/// What the digit of each cell rules out in its *partners*: a [`Relation`], in one direction.
#[derive(Clone, Debug)]
pub(crate) struct RelationTable<Cells> {
    pub(crate) rule: Variant,
    partners: Vec<Cells>,
    bars: [DigitSet; MAX_SIZE],
}

impl<Cells: CellSet> RelationTable<Cells> {
    #[inline]
    pub(crate) fn partners(&self, cell: Cell) -> Cells {
        self.partners[cell.index()]
    }

    #[inline]
    pub(crate) fn bars(&self, digit: Digit) -> DigitSet {
        self.bars[digit.index()]
    }

    /// What a cell rules out in its partners, whichever of these digits it holds.
    #[inline]
    pub(crate) fn barred_by_all(&self, digits: DigitSet) -> DigitSet {
        let barred = digits.iter().map(|digit| self.bars(digit));
        barred.reduce(|all, more| all & more).unwrap_or_default()
    }
}

/// For a board of more than 16 rows.
pub(crate) type WideTables = Tables<Cells>;

impl Tables {
    /// Of a shape that is not wide.
    pub(crate) fn of(shape: &Shape) -> Self {
        Self::new(shape.board(), shape.rules())
    }
}

impl WideTables {
    /// The same for a shape of any size.
    pub(crate) fn of_any(shape: &Shape) -> Self {
        Self::new(shape.board(), shape.rules())
    }
}

impl<W: Width> Tables<W> {
    pub(crate) fn new(board: &Board, rules: Rules) -> Self {
        let Board { size, side, .. } = *board;
        assert!(board.houses.len() <= ByHouse::<W, ()>::LENGTH, "the board has too many houses");
        let houses: Vec<HouseTable<W>> = board.houses.iter().map(house_table).collect();
        let crossings = crossings(&houses);
        let pairs = crossings.iter().map(|crossing| [crossing.source, crossing.target]);
        let is_further =
            |&[one, other]: &[HouseId; 2]| one < other && houses[other.index()].kind().is_extra();
        let further_crossings = pairs.filter(is_further).collect();
        let mut tables = Self {
            rules,
            size,
            side,
            cells: board.cells().cast(),
            kind_starts: std::array::from_fn(|kind| {
                houses.partition_point(|house| (house.kind() as usize) < kind)
            }),
            seats: vec![ArrayVec::new(); side * side],
            peers: vec![W::EMPTY; side * side],
            houseless_peers: Vec::new(),
            crossings,
            further_crossings,
            houses,
            relations: Vec::new(),
            sums: Vec::new(),
            filters: Vec::new(),
            valued_cells: W::EMPTY,
        };
        tables.seat_cells();
        tables.with(board)
    }

    /// With all that a board has beside its houses. The rules of that count as its own.
    pub(crate) fn with(mut self, board: &Board) -> Self {
        for &pair in board.peers.iter().flat_map(|peers| &peers.pairs) {
            self.make_peers(W::of(pair));
        }
        board.relations.iter().for_each(|relation| self.add_relation(relation));
        self = self.with_sums(board.sums.iter().map(|sum| sum.cast()).collect());
        self.filters.extend_from_slice(&board.filters);
        for filter in &mut self.filters {
            filter.learn_peers(&self.peers);
            self.rules = self.rules + filter.rule;
            self.valued_cells |= filter.cell_set.cast();
        }
        self
    }

    /// No step then assumes that there is only one solution, so a finished solve proves it.
    pub(crate) fn without_uniqueness(self) -> Self {
        Self { valued_cells: self.cells, ..self }
    }

    /// For a search that tries many sums on one board. Their rules count as its own.
    pub(crate) fn with_sums(mut self, mut sums: Vec<Sum<W>>) -> Self {
        for sum in &sums {
            self.rules = self.rules + sum.rule;
            self.valued_cells |= sum.cells;
            if sum.all_differ {
                self.make_peers(sum.cells);
            }
        }
        sums.append(&mut self.sums);
        if !sums.is_sorted_by_key(|sum| sum.rule) {
            sums.sort_by_cached_key(|sum| sum.rule as usize);
        }
        Self { sums, ..self }
    }

    fn seat_cells(&mut self) {
        for (id, house) in self.houses.iter().enumerate() {
            for (slot, cell) in house.cells.iter().enumerate() {
                self.seats[cell.index()].push(Seat { house: HouseId::new(id), slot: slot as u8 });
                self.peers[cell.index()] |= house.cells.without(cell);
            }
        }
        // Houses list columns before rows, but a cell lists a row before its columns.
        let first_row = HouseId::new(self.kind_starts[HouseKind::Row as usize]);
        for seats in &mut self.seats {
            if let Some(row) = seats.iter().position(|seat| seat.house >= first_row) {
                seats[1..=row].rotate_right(1);
            }
        }
    }

    fn make_peers(&mut self, cells: W) {
        self.houseless_peers.resize(self.peers.len(), W::EMPTY);
        for cell in cells.iter() {
            let new = cells.without(cell) - self.peers[cell.index()];
            self.houseless_peers[cell.index()] |= new;
            self.peers[cell.index()] |= new;
        }
    }

    /// If the order of a pair's digits does not matter, one table serves both directions.
    fn add_relation(&mut self, &Relation { rule, ref pairs, bars, .. }: &Relation) {
        let digits = DigitSet::lowest(self.size).iter();
        let backwards = std::array::from_fn(|second| {
            DigitSet::of(digits.clone().filter(|it| bars[it.index()].contains(Digit::at(second))))
        });
        let table = |bars| RelationTable { rule, partners: vec![W::EMPTY; self.peers.len()], bars };
        let forwards = self.relations.len();
        self.relations.push(table(bars));
        if backwards != bars {
            self.relations.push(table(backwards));
        }
        let backwards = self.relations.len() - 1;
        for &[first, second] in pairs {
            self.relations[forwards].partners[first.index()].insert(second);
            self.relations[backwards].partners[second.index()].insert(first);
            self.valued_cells |= W::of([first, second]);
        }
    }
}

fn house_table<W: Width>(house: &House) -> HouseTable<W> {
    let (cells, mut slots) = (house.cells.cast::<W>(), [Cell::default(); MAX_SIZE]);
    slots.iter_mut().zip(cells.iter()).for_each(|(slot, cell)| *slot = cell);
    HouseTable { name: house.name, cells, slots }
}

fn crossings<W: Width>(houses: &[HouseTable<W>]) -> Vec<Crossing> {
    let slots_outside = |house: &HouseTable<W>, other: &HouseTable<W>| {
        let outside = house.cells.iter().enumerate().filter(|&(_, c)| !other.cells.contains(c));
        SlotSet::of(outside.map(|(slot, _)| slot))
    };
    let mut crossings = Vec::new();
    for (source_id, source) in houses.iter().enumerate() {
        for (target_id, target) in houses.iter().enumerate() {
            if source_id != target_id && (source.cells & target.cells).has_several() {
                crossings.push(Crossing {
                    source: HouseId::new(source_id),
                    target: HouseId::new(target_id),
                    source_only: slots_outside(source, target),
                    target_only: slots_outside(target, source),
                });
            }
        }
    }
    crossings.sort_by_cached_key(|crossing| {
        let [source, target] =
            [crossing.source, crossing.target].map(|id| houses[id.index()].kind());
        let kinds = HouseKind::ALL.len();
        (usize::from(source.is_line()) * kinds + source as usize) * kinds + target as usize
    });
    crossings
}

impl<W: Width> Geometry for &Tables<W> {
    type Cells = W;

    fn size(&self) -> usize {
        self.size
    }

    fn side(&self) -> usize {
        self.side
    }

    fn cells(&self) -> W {
        self.cells
    }

    fn houses(&self) -> &[HouseTable<W>] {
        &self.houses
    }

    fn ids_of(&self, kind: HouseKind) -> Range<usize> {
        self.kind_starts[kind as usize]..self.kind_starts[kind as usize + 1]
    }

    fn seats(&self, cell: Cell) -> &[Seat] {
        &self.seats[cell.index()]
    }

    #[inline]
    fn grids(&self) -> usize {
        if self.side == self.size { 1 } else { self.ids_of(HouseKind::Row).len() / self.size }
    }

    fn peers(&self, cell: Cell) -> W {
        self.peers[cell.index()]
    }

    fn crossings(&self) -> &[Crossing] {
        &self.crossings
    }

    fn rules(&self) -> Rules {
        self.rules
    }

    fn further_crossings(&self) -> &[[HouseId; 2]] {
        &self.further_crossings
    }

    fn has_houseless_peers(&self) -> bool {
        !self.houseless_peers.is_empty()
    }

    #[inline]
    fn houseless_peers(&self, cell: Cell) -> W {
        self.houseless_peers.get(cell.index()).copied().unwrap_or(W::EMPTY)
    }

    fn relations(&self) -> &[RelationTable<W>] {
        &self.relations
    }

    fn sums(&self) -> &[Sum<W>] {
        &self.sums
    }

    fn filters(&self) -> &[Filter] {
        &self.filters
    }

    fn valued_cells(&self) -> W {
        self.valued_cells
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Classic;

    #[test]
    fn run_time_tables_equal_the_constant_ones() {
        let tables = &Tables::of(&Shape::CLASSIC);
        assert_eq!(tables.crossings(), Classic.crossings());
        assert_eq!(tables.houses().len(), Classic.houses().len());
        for (built, constant) in tables.houses().iter().zip(Classic.houses()) {
            assert_eq!(built.name, constant.name);
            assert_eq!(built.slots[..9], constant.slots[..9]);
            assert!(built.cells.iter().eq(constant.cells.iter()));
        }
        for cell in Classic.cells().iter() {
            assert_eq!(tables.seats(cell), Classic.seats(cell));
            assert!(tables.peers(cell).iter().eq(Classic.peers(cell).iter()));
        }
    }
}
