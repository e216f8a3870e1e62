//! The geometry of any shape, as run-time tables over 256-bit sets.

use arrayvec::ArrayVec;

use super::{
    Block, Cage, CageTable, Cell, Cells256, Crossing, Geometry, HouseId, HouseKind, HouseTable,
    MAX_HOUSES, MAX_SIZE, Seat, Set, Shape, SlotSet,
};

/// The most are box, row, column, and either both diagonals or one of them and a window.
pub(crate) const MAX_SEATS: usize = 5;

#[derive(Clone, Debug, Default)]
pub(crate) struct Tables {
    size: usize,
    houses: Vec<HouseTable<Cells256>>,
    seats: Vec<ArrayVec<Seat, MAX_SEATS>>,
    peers: Vec<Cells256>,
    /// Empty if the shape has none, which keeps their lookup cheap.
    houseless_peers: Vec<Cells256>,
    /// Likewise.
    neighbours: Vec<Cells256>,
    crossings: Vec<Crossing>,
    cages: Vec<CageTable<Cells256>>,
    /// For each cell, the number of its cage. Empty if there are none.
    cage_numbers: Vec<Option<u8>>,
    blocks: Vec<Block<Cells256>>,
}

impl Tables {
    pub(crate) fn new(shape: &Shape) -> Self {
        let size = shape.size();
        let houses = houses(shape);
        assert!(houses.len() <= MAX_HOUSES, "{shape} has more houses than a set of them holds");
        let mut seats = vec![ArrayVec::new(); size * size];
        let mut peers = vec![Cells256::EMPTY; size * size];
        for (id, house) in houses.iter().enumerate() {
            for (slot, cell) in house.cells.iter().enumerate() {
                seats[cell.index()].push(Seat { house: HouseId::new(id), slot: slot as u8 });
                peers[cell.index()] |= house.cells.without(cell);
            }
        }
        // Houses list columns before rows, but a cell lists its row before its column.
        seats.iter_mut().for_each(|seats| seats.swap(1, 2));
        let neighbours = by_cell(size, shape.neighbour_pairs());
        let crossings = crossings(&houses);
        let mut tables =
            Self { size, houses, seats, peers, neighbours, crossings, ..Self::default() };
        for &[one, other] in shape.peer_pairs() {
            tables.make_peers(Cells256::of([one, other]));
        }
        match shape.cages() {
            [] => tables,
            cages => tables.with_cages(cages.iter().map(Cage::table).collect()),
        }
    }

    /// Of tables that have no cages yet.
    pub(crate) fn with_cages(mut self, cages: Vec<CageTable<Cells256>>) -> Self {
        self.cage_numbers = vec![None; self.peers.len()];
        for (number, cage) in (0..).zip(&cages) {
            cage.cells.iter().for_each(|cell| self.cage_numbers[cell.index()] = Some(number));
            self.make_peers(cage.cells);
        }
        self.cages = cages;
        Self { blocks: Block::all(&self), ..self }
    }

    fn make_peers(&mut self, cells: Cells256) {
        self.houseless_peers.resize(self.peers.len(), Cells256::EMPTY);
        for cell in cells.iter() {
            let new = cells.without(cell) - self.peers[cell.index()];
            self.houseless_peers[cell.index()] |= new;
            self.peers[cell.index()] |= new;
        }
    }
}

/// Each cell's partners, or an empty list if there is no pair.
fn by_cell(size: usize, pairs: &[[Cell; 2]]) -> Vec<Cells256> {
    let mut partners = Vec::new();
    for &[one, other] in pairs {
        partners.resize(size * size, Cells256::EMPTY);
        partners[one.index()].insert(other);
        partners[other.index()].insert(one);
    }
    partners
}

fn houses(shape: &Shape) -> Vec<HouseTable<Cells256>> {
    let house = |(kind, number, cells): (HouseKind, usize, Cells256)| {
        let mut slots = [Cell::default(); MAX_SIZE];
        slots.iter_mut().zip(cells.iter()).for_each(|(slot, cell)| *slot = cell);
        HouseTable { kind, noun: shape.noun(kind), number: number as u8, cells, slots }
    };
    shape.house_sets().map(house).collect()
}

fn crossings(houses: &[HouseTable<Cells256>]) -> Vec<Crossing> {
    let slots_outside = |house: &HouseTable<Cells256>, other: &HouseTable<Cells256>| {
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
    crossings.sort_by_key(|crossing| {
        let [source, target] = [crossing.source, crossing.target].map(|id| houses[id.index()].kind);
        (source.is_line(), source, target)
    });
    crossings
}

impl Geometry for &Tables {
    type Cells = Cells256;

    fn size(&self) -> usize {
        self.size
    }

    fn houses(&self) -> &[HouseTable<Cells256>] {
        &self.houses
    }

    fn seats(&self, cell: Cell) -> &[Seat] {
        &self.seats[cell.index()]
    }

    fn peers(&self, cell: Cell) -> Cells256 {
        self.peers[cell.index()]
    }

    #[inline]
    fn houseless_peers(&self, cell: Cell) -> Cells256 {
        self.houseless_peers.get(cell.index()).copied().unwrap_or_default()
    }

    fn crossings(&self) -> &[Crossing] {
        &self.crossings
    }

    fn has_further_rules(&self) -> bool {
        !self.houseless_peers.is_empty() || self.has_neighbours()
    }

    fn has_neighbours(&self) -> bool {
        !self.neighbours.is_empty()
    }

    fn blocks(&self) -> &[Block<Cells256>] {
        &self.blocks
    }

    #[inline]
    fn neighbours(&self, cell: Cell) -> Cells256 {
        self.neighbours.get(cell.index()).copied().unwrap_or_default()
    }

    fn cages(&self) -> &[CageTable<Cells256>] {
        &self.cages
    }

    fn cage_of(&self, cell: Cell) -> Option<&CageTable<Cells256>> {
        Some(&self.cages[usize::from((*self.cage_numbers.get(cell.index())?)?)])
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Classic;

    #[test]
    fn run_time_tables_equal_the_constant_ones() {
        let tables = &Tables::new(&Shape::CLASSIC);
        assert_eq!(tables.crossings(), Classic.crossings());
        assert_eq!(tables.houses().len(), Classic.houses().len());
        for (built, constant) in tables.houses().iter().zip(Classic.houses()) {
            assert_eq!(built.to_string(), constant.to_string());
            assert_eq!(built.slots[..9], constant.slots[..9]);
            assert!(built.cells.iter().eq(constant.cells.iter()));
        }
        for cell in Classic.cells().iter() {
            assert_eq!(tables.seats(cell), Classic.seats(cell));
            assert!(tables.peers(cell).iter().eq(Classic.peers(cell).iter()));
        }
    }
}
