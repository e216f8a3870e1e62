//! A board: a set of cells with houses, and the four other primitives that every rule lowers to.
//!
//! Solvers and graders know these five, and no rule.

use super::{
    Cell, CellSet, Cells, Digit, DigitSet, Filter, House, HouseKind, HouseName, MAX_SIZE, Set,
    Variant,
};

#[derive(Clone, Debug)]
pub(crate) struct Board {
    /// The number of digits, and of cells in a house.
    pub(crate) size: usize,
    /// That of the square in which its cells are counted. It may have gaps.
    pub(crate) side: usize,
    /// The top left cell of each grid of rows and columns, as a row and a column.
    pub(crate) corners: Vec<(usize, usize)>,
    /// In the order of their kinds, and then of their grids.
    pub(crate) houses: Vec<House>,
    pub(crate) peers: Vec<Peers>,
    pub(crate) relations: Vec<Relation>,
    pub(crate) sums: Vec<Sum<Cells>>,
    pub(crate) filters: Vec<Filter>,
}

/// What a rule can lower to. From a relation on, digits are numbers, and not only symbols that differ.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Primitive {
    House,
    Peers,
    Relation,
    Sum,
    Filter,
}

/// Pairs of cells whose digits differ, whether or not they share a house.
#[derive(Clone, Debug)]
pub(crate) struct Peers {
    pub(crate) pairs: Vec<[Cell; 2]>,
    /// Ends the sentence "r1c1 and r2c3 both hold 5, ...".
    pub(crate) fault: &'static str,
}

/// Pairs of cells that may hold only some pairs of digits.
#[derive(Clone, Debug)]
pub(crate) struct Relation {
    pub(crate) rule: Variant,
    pub(crate) pairs: Vec<[Cell; 2]>,
    /// For each digit in the first cell of a pair, those that the second may not hold.
    pub(crate) bars: [DigitSet; MAX_SIZE],
    /// Ends the sentence "r1c1 and r1c2 ...".
    pub(crate) fault: &'static str,
}

/// Cells whose digits add up to a total.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Sum<Cells> {
    pub(crate) rule: Variant,
    pub(crate) cells: Cells,
    /// Those of the cells whose digits count as negative.
    pub(crate) negative: Cells,
    pub(crate) total: isize,
    /// Whether the cells are peers, too.
    pub(crate) all_differ: bool,
}

impl Board {
    /// With no cells yet.
    pub(crate) fn empty(size: usize, side: usize) -> Self {
        let (corners, houses, peers, relations, sums, filters) = Default::default();
        Self { size, side, corners, houses, peers, relations, sums, filters }
    }

    /// One square grid of rows, columns and rectangular boxes.
    pub(crate) fn square(size: usize) -> Self {
        let mut board = Self::empty(size, size);
        board.add_grid((0, 0), None);
        board
    }

    /// Adds the boxes, columns and rows of a grid that starts in this row and column. It needs a
    /// `name` if the board has several. At a size without boxes, rows stand in their place.
    pub(crate) fn add_grid(&mut self, (top, left): (usize, usize), name: Option<&'static str>) {
        let size = self.size;
        let (rows, cols) = if has_boxes(size) { box_sides(size) } else { (1, size) };
        self.corners.push((top, left));
        for number in 0..size {
            let corner = (top + number / rows * rows, left + number % rows * cols);
            for (kind, cells, label) in [
                (HouseKind::Box, self.rectangle(corner, (rows, cols)), number),
                (HouseKind::Column, self.rectangle((top, left + number), (size, 1)), left + number),
                (HouseKind::Row, self.rectangle((top + number, left), (1, size)), top + number),
            ] {
                if let Some(added) = self.add_house(kind, cells) {
                    (added.label, added.grid) = (label as u8, name);
                }
            }
        }
    }

    /// A house that the board has already, as where two grids overlap, is not added again.
    pub(crate) fn add_house(&mut self, kind: HouseKind, cells: Cells) -> Option<&mut HouseName> {
        let [first, end] = [|a, b| a < b, |a, b| a <= b]
            .map(|is_before| self.houses.partition_point(|house| is_before(house.kind(), kind)));
        self.houses[first..end].iter().all(|house| house.cells != cells).then_some(())?;
        let name = HouseName::new(kind, (end - first) as u8);
        self.houses.insert(end, House { name, cells, side: self.side });
        Some(&mut self.houses[end].name)
    }

    /// Makes peers of each pair of cells.
    pub(crate) fn keep_apart(&mut self, pairs: Vec<[Cell; 2]>, fault: &'static str) {
        self.peers.push(Peers { pairs, fault });
    }

    /// Lets each pair of cells hold only the digits whose values it `allows`, in that order.
    pub(crate) fn relate(
        &mut self,
        rule: Variant,
        pairs: Vec<[Cell; 2]>,
        allows: impl Fn(u8, u8) -> bool,
        fault: &'static str,
    ) {
        let digits = DigitSet::lowest(self.size).iter();
        let bars = std::array::from_fn(|first| {
            let is_barred = |second: &Digit| !allows(Digit::at(first).value(), second.value());
            DigitSet::of(digits.clone().filter(|_| first < self.size).filter(is_barred))
        });
        self.relations.push(Relation { rule, pairs, bars, fault });
    }

    pub(crate) fn cells(&self) -> Cells {
        self.houses.iter().fold(Cells::EMPTY, |all, house| all | house.cells)
    }

    /// So many rows and columns of cells, from a top left corner.
    pub(crate) fn rectangle(
        &self,
        (top, left): (usize, usize),
        (rows, cols): (usize, usize),
    ) -> Cells {
        Cells::of((0..rows * cols).map(|at| Cell::at(top + at / cols, left + at % cols, self.side)))
    }

    /// Every pair of cells that one of the moves, in rows down and columns across, leads between.
    pub(crate) fn pairs_by(&self, moves: &[(usize, isize)]) -> Vec<[Cell; 2]> {
        let (side, cells) = (self.side, self.cells());
        let pair = move |from: Cell, &(down, across): &(usize, isize)| {
            let (row, col) = (from.row(side) + down, from.col(side).checked_add_signed(across)?);
            let to = (row < side && col < side).then(|| Cell::at(row, col, side))?;
            cells.contains(to).then_some([from, to])
        };
        cells.iter().flat_map(|from| moves.iter().filter_map(move |by| pair(from, by))).collect()
    }
}

impl<Cells: CellSet> Sum<Cells> {
    /// Of cells whose digits all differ, and all count as positive.
    pub(crate) fn of_peers(rule: Variant, cells: Cells, total: usize) -> Self {
        Self { rule, cells, negative: Cells::EMPTY, total: total as isize, all_differ: true }
    }

    pub(crate) fn cast<Other: CellSet>(self) -> Sum<Other> {
        let Self { rule, cells, negative, total, all_differ } = self;
        Sum { rule, cells: cells.cast(), negative: negative.cast(), total, all_differ }
    }
}

/// What the digits of one house add up to.
pub(crate) fn house_sum(size: usize) -> usize {
    size * (size + 1) / 2
}

/// The rows and columns of a rectangular box, or else of a block with room for every digit.
pub(super) fn box_sides(size: usize) -> (usize, usize) {
    let rows = (2..=size.isqrt()).rfind(|&rows| size.is_multiple_of(rows));
    rows.map_or((size.div_ceil(3), 3), |rows| (rows, size / rows))
}

/// A prime number of digits fills no rectangle but a line.
pub(super) fn has_boxes(size: usize) -> bool {
    let (rows, cols) = box_sides(size);
    rows * cols == size
}

/// How large a board is.
#[derive(Clone, Copy)]
pub(crate) struct Extent {
    /// That of the square in which its cells are counted.
    pub(crate) side: usize,
    pub(crate) cells: usize,
}

impl Extent {
    /// Whether it needs the widest [tables](super::Width).
    pub(crate) fn is_wide(self) -> bool {
        self.side > 16
    }
}
