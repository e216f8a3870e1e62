//! Finds unique rectangles and loops.
//!
//! Take a loop of cells that all allow a and b, with two cells in every house that it touches,
//! one at an odd and one at an even place. If only a and b went there they could swap, giving a
//! second solution. So one of the *roof* cells, those with more candidates, takes an extra digit.

use super::unique_roofs::Loop;
use crate::grade::{Finds, Flow, Task, Work};
use crate::grid::{Cell, DigitSet, Geometry, HouseId, Position, Set, Width};

pub(crate) fn find<G: Geometry>(at: &Position<G>, finds: &mut Finds) -> Flow {
    let [_, pairs] = at.cells_by_count();
    let mut loops = Vec::new();
    for start in pairs.iter() {
        let digits = at.candidates(start);
        let holders = digits.iter().fold(at.empty_cells(), |cells, digit| cells & at.places(digit));
        if !holders.has_at_least(4) {
            continue;
        }
        let paired = paired_in_every_house(at.geometry, holders, start);
        if !paired.contains(start) {
            continue;
        }
        let usable = Outline { at, digits, paired }.loop_cells(start, Path::EMPTY, &mut finds.work);
        if !usable.is_empty() {
            let (loops, work) = (&mut loops, &mut finds.work);
            Walk { at, digits, holders, usable, start, loops, work }.visit(
                start,
                None,
                Path::EMPTY,
            );
        }
    }
    loops.retain(|found| at.allows_swap(found.cells, found.digits));
    loops.iter().try_for_each(|found| found.offer_steps(at, finds))
}

/// Drops the cells that are alone in one of their houses, until none is, or `start` has gone.
fn paired_in_every_house<G: Geometry>(geometry: G, mut cells: G::Cells, start: Cell) -> G::Cells {
    let is_paired = |cell, cells: G::Cells| {
        let mut houses = geometry.seats(cell).iter().map(|seat| geometry.house(seat.house));
        houses.all(|house| (house.cells & cells).has_several())
    };
    while is_paired(start, cells) {
        let paired = G::Cells::of(cells.iter().filter(|&cell| is_paired(cell, cells)));
        if std::mem::replace(&mut cells, paired) == paired {
            return cells;
        }
    }
    G::Cells::EMPTY
}

#[derive(Clone, Copy)]
struct Path<Cells: Width> {
    cells: Cells,
    /// The houses touched at places of the next cell's parity, and at the others.
    touched: [Cells::Houses; 2],
    roofs: usize,
    /// The extra digits of every cell that the walk has looked at on its way here.
    extras: DigitSet,
}

impl<Cells: Width> Path<Cells> {
    const EMPTY: Self =
        Self { cells: Cells::EMPTY, touched: [Set::EMPTY; 2], roofs: 0, extras: DigitSet::EMPTY };
}

/// A quick search that spares most walks, and keeps the others short. It does not wander, but
/// always goes on in a house that still lacks its second cell.
struct Outline<'a, G: Geometry> {
    at: &'a Position<G>,
    digits: DigitSet,
    paired: G::Cells,
}

impl<G: Geometry> Outline<'_, G> {
    /// The cells of all loops that have those of the path, and this one.
    fn loop_cells(&self, cell: Cell, mut path: Path<G::Cells>, work: &mut Work) -> G::Cells {
        let geometry = self.at.geometry;
        let houses = Set::of(geometry.seats(cell).iter().map(|seat| seat.house));
        let ([same, opposite], extras) = (path.touched, self.at.candidates(cell) - self.digits);
        path.extras |= extras;
        path.roofs += usize::from(!extras.is_empty());
        if same.intersects(houses)
            || (path.roofs > 2 && path.extras.has_several())
            || !work.spend(Task::LoopCell, 1)
        {
            return G::Cells::EMPTY;
        }
        path.cells.insert(cell);
        let same = same | houses;
        let (house, touched) = match ((same - opposite).first(), (opposite - same).first()) {
            (Some(house), _) => (house, [opposite, same]),
            (_, Some(house)) => (house, [same, opposite]),
            _ => return path.cells,
        };
        let seconds = ((geometry.house(house).cells & self.paired) - path.cells).iter();
        seconds.fold(G::Cells::EMPTY, |all, next| {
            all | self.loop_cells(next, Path { touched, ..path }, work)
        })
    }
}

struct Walk<'a, G: Geometry> {
    at: &'a Position<G>,
    digits: DigitSet,
    holders: G::Cells,
    usable: G::Cells,
    start: Cell,
    loops: &'a mut Vec<Loop<G>>,
    work: &'a mut Work,
}

impl<G: Geometry> Walk<'_, G> {
    fn visit(&mut self, cell: Cell, entered_by: Option<HouseId>, mut path: Path<G::Cells>) {
        let geometry = self.at.geometry;
        let houses = Set::of(geometry.seats(cell).iter().map(|seat| seat.house));
        let [same, opposite] = path.touched;
        if same.intersects(houses)
            || !self.usable.contains(cell)
            || !self.work.spend(Task::LoopCell, 1)
        {
            return;
        }
        path.cells.insert(cell);
        path.touched = [opposite, same | houses];
        if opposite == same | houses {
            self.work.spend(Task::Pairing, self.loops.len());
            let is_new =
                self.loops.iter().all(|old| (old.cells, old.digits) != (path.cells, self.digits));
            if is_new && geometry.peers(cell).contains(self.start) {
                self.loops.push(Loop { cells: path.cells, digits: self.digits });
            }
            return;
        }
        for seat in geometry.seats(cell).iter().filter(|seat| Some(seat.house) != entered_by) {
            for next in ((geometry.house(seat.house).cells & self.holders) - path.cells).iter() {
                let extras = self.at.candidates(next) - self.digits;
                path.extras |= extras;
                if extras.is_empty() || path.extras.is_single() || path.roofs < 2 {
                    let roofs = path.roofs + usize::from(!extras.is_empty());
                    self.visit(next, Some(seat.house), Path { roofs, ..path });
                }
            }
        }
    }
}
