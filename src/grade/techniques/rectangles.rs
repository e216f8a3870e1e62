//! Unique rectangles of types 1 to 6, and hidden rectangles.
//!
//! Four corners allow a and b, and every house holds none or two neighbouring ones. If the corners
//! held only a and b, those could swap and give a second solution.

use super::unique_roofs::{Loop, Roof};
use crate::grade::{Account, Finds, Flow, Reason, Technique, reason};
use crate::grid::{
    Candidate, Cell, Choice, Digit, DigitSet, Geometry, HouseId, HouseKind, HouseSet, Position, Set,
};

#[derive(Clone, Copy)]
struct Rectangle {
    /// Going round: the first has only the two digits, and the second lies on its row.
    corners: [Cell; 4],
    digits: DigitSet,
}

pub(crate) fn unique<G: Geometry>(at: &Position<G>, finds: &mut Finds) -> Flow {
    for_each(at, |rectangle| {
        let ring = rectangle.as_loop();
        let floor = ring.cells - Roof::of(ring, at).cells;
        // A rectangle comes once for each corner without extra candidates.
        if floor.first() != Some(rectangle.corners[0]) {
            return Flow::Continue(());
        }
        ring.offer_steps(at, finds)?;
        if floor.pair() == Some([rectangle.corners[0], rectangle.corners[2]]) {
            rectangle.digits.iter().try_for_each(|digit| rectangle.type_6(at, finds, digit))?;
        }
        Flow::Continue(())
    })
}

/// A digit fits only in the rectangle on both lines through the corner opposite the first. If that
/// corner took the other digit, all four would be forced.
pub(crate) fn hidden<G: Geometry>(at: &Position<G>, finds: &mut Finds) -> Flow {
    for_each(at, |rectangle| {
        let [first, _, opposite, _] = rectangle.corners;
        let lines =
            [HouseKind::Row, HouseKind::Column].map(|kind| at.geometry.house_of(opposite, kind));
        for digit in rectangle.digits.iter().filter(|&digit| are_strong(at, lines, digit)) {
            let other = rectangle.digits.without(digit);
            let victims = at.among(G::Cells::single(opposite), other);
            finds.remove(Technique::HiddenRectangle, victims, || {
                let ending = reason!("hidden-rectangle", opposite, other, digit, first);
                rectangle
                    .account(at, (lines, digit), ending)
                    .relying_on([Choice::Cell(rectangle.corners[0])])
            })?;
        }
        Flow::Continue(())
    })
}

fn for_each<G: Geometry>(at: &Position<G>, mut visit: impl FnMut(Rectangle) -> Flow) -> Flow {
    let (geometry, side) = (at.geometry, at.geometry.side());
    let houses = |cell| HouseSet::of(geometry.seats(cell).iter().map(|seat| seat.house));
    let [_, pairs] = at.cells_by_count();
    for first in pairs.iter() {
        let digits = at.candidates(first);
        let holders = digits.iter().fold(at.empty_cells(), |cells, digit| cells & at.places(digit));
        let [on_row, on_column] = [HouseKind::Row, HouseKind::Column].map(|kind| {
            holders.without(first) & geometry.house(geometry.house_of(first, kind)).cells
        });
        for (second, fourth) in
            on_row.iter().flat_map(|one| on_column.iter().map(move |other| (one, other)))
        {
            let corners =
                [first, second, Cell::at(fourth.row(side), second.col(side), side), fourth];
            let [a, b, c, d] = corners.map(houses);
            let can_swap = a | c == b | d && !a.intersects(c) && !b.intersects(d);
            if holders.contains(corners[2])
                && can_swap
                && at.allows_swap(G::Cells::of(corners), digits)
            {
                visit(Rectangle { corners, digits })?;
            }
        }
    }
    Flow::Continue(())
}

fn are_strong<G: Geometry>(at: &Position<G>, lines: [HouseId; 2], digit: Digit) -> bool {
    lines.iter().all(|&line| at.slots(line, digit).is_pair())
}

impl Rectangle {
    fn as_loop<G: Geometry>(self) -> Loop<G> {
        Loop { cells: G::Cells::of(self.corners), digits: self.digits }
    }

    /// Two opposite corners have only the two digits, and one digit makes an X-wing on the corners.
    fn type_6<G: Geometry>(self, at: &Position<G>, finds: &mut Finds, digit: Digit) -> Flow {
        let [first, second, third, fourth] = self.corners;
        let sides = [HouseKind::Row, HouseKind::Column]
            .map(|kind| [first, third].map(|corner| at.geometry.house_of(corner, kind)));
        let Some(lines) = sides.into_iter().find(|&lines| are_strong(at, lines, digit)) else {
            return Flow::Continue(());
        };
        let victims = [second, fourth].map(|cell| Candidate::new(cell, digit));
        finds.remove(Technique::UniqueRectangle, victims.into_iter(), || {
            let [roof, floor] = [[second, fourth], [first, third]].map(G::Cells::of);
            let other = self.digits.without(digit);
            self.account(at, (lines, digit), reason!("rectangle-x-wing", roof, digit, floor, other))
                .relying_on(floor.iter().map(Choice::Cell))
        })
    }

    /// For an argument from two lines that have the digit only in the corners.
    fn account<G: Geometry>(
        self,
        at: &Position<G>,
        (lines, digit): ([HouseId; 2], Digit),
        ending: Reason,
    ) -> Account {
        let (cells, digits, [first, second]) = (G::Cells::of(self.corners), self.digits, lines);
        let reason = reason!("linked-rectangle", cells, digits, first, second, digit, ending);
        Account::new(reason, at.among(cells, self.digits))
            .showing(lines)
            .relying_on(lines.map(|line| Choice::House(line, digit)))
    }
}
