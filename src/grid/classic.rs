//! The classic 9x9 geometry, as constant tables over 128-bit sets.

use std::ops::Range;

use super::const_table::table;
use super::{
    Cell, Cells128, Crossing, Geometry, HouseId, HouseKind, HouseName, HouseTable, MAX_SIZE, Seat,
    SlotSet,
};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Classic;

impl Geometry for Classic {
    type Cells = Cells128;
    const IS_CLASSIC: bool = true;

    #[inline]
    fn size(&self) -> usize {
        9
    }

    #[inline]
    fn side(&self) -> usize {
        9
    }

    #[inline]
    fn cells(&self) -> Cells128 {
        Cells128((1 << 81) - 1)
    }

    #[inline]
    fn ids_of(&self, kind: HouseKind) -> Range<usize> {
        (9 * kind as usize).min(27)..(9 * kind as usize + 9).min(27)
    }

    #[inline]
    fn houses(&self) -> &[HouseTable<Cells128>] {
        &HOUSES
    }

    #[inline]
    fn seats(&self, cell: Cell) -> &[Seat] {
        &SEATS[cell.index() % ROOM]
    }

    #[inline]
    fn peers(&self, cell: Cell) -> Cells128 {
        PEERS[cell.index() % ROOM]
    }

    #[inline]
    fn crossings(&self) -> &[Crossing] {
        &CROSSINGS
    }
}

static HOUSES: [HouseTable<Cells128>; 27] = table!([id < 27; 27] house(id));
static CROSSINGS: [Crossing; 108] = table!([index < 108; 108] crossing(index));
/// A power of two, so that a `%` is cheaper than the bounds check that it saves.
const ROOM: usize = 128;
static SEATS: [[Seat; 3]; ROOM] = table!([cell < 81; ROOM] seats(cell));
static PEERS: [Cells128; ROOM] = table!([cell < 81; ROOM] peers(cell));

const fn cell_in(house: usize, slot: usize) -> Cell {
    match house {
        0..9 => Cell::at(house / 3 * 3 + slot / 3, house % 3 * 3 + slot % 3, 9),
        9..18 => Cell::at(slot, house - 9, 9),
        _ => Cell::at(house - 18, slot, 9),
    }
}

const fn house(id: usize) -> HouseTable<Cells128> {
    const FIRST_OF_KIND: [u128; 3] = [0o007_007_007, 0o001_001_001_001_001_001_001_001_001, 0o777];
    let kind = [HouseKind::Box, HouseKind::Column, HouseKind::Row][id / 9];
    HouseTable {
        name: HouseName::new(kind, (id % 9) as u8),
        cells: Cells128(FIRST_OF_KIND[id / 9] << cell_in(id, 0).index()),
        slots: table!([slot < 9; MAX_SIZE] cell_in(id, slot)),
    }
}

const fn seats(cell: usize) -> [Seat; 3] {
    const fn seat(house: usize, slot: usize) -> Seat {
        Seat { house: HouseId::new(house), slot: slot as u8 }
    }
    let (row, col) = (cell / 9, cell % 9);
    [seat(row / 3 * 3 + col / 3, row % 3 * 3 + col % 3), seat(18 + row, col), seat(9 + col, row)]
}

const fn peers(cell: usize) -> Cells128 {
    const fn cells(seat: Seat) -> u128 {
        house(seat.house.index()).cells.0
    }
    let [in_box, in_row, in_column] = seats(cell);
    Cells128((cells(in_box) | cells(in_row) | cells(in_column)) & !(1 << cell))
}

const fn crossing(index: usize) -> Crossing {
    let (number, nth) = (index % 27 / 3, index % 3);
    let (source, target) = match index / 27 {
        0 => (number, 9 + number % 3 * 3 + nth),
        1 => (number, 18 + number / 3 * 3 + nth),
        2 => (9 + number, number / 3 + nth * 3),
        _ => (18 + number, number / 3 * 3 + nth),
    };
    Crossing {
        source: HouseId::new(source),
        target: HouseId::new(target),
        source_only: slots_outside(source, target),
        target_only: slots_outside(target, source),
    }
}

const fn slots_outside(id: usize, other: usize) -> SlotSet {
    let (mut slots, mut slot) = (0, 0);
    while slot < 9 {
        if house(other).cells.0 >> cell_in(id, slot).index() & 1 == 0 {
            slots |= 1 << slot;
        }
        slot += 1;
    }
    SlotSet(slots)
}
