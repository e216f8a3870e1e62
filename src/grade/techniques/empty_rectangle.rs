//! The empty rectangle.
//!
//! A box has a digit only on one row and one column. A column elsewhere has two places for it, the
//! *near* one on that row. If the box has the digit on the row, the near place is not it, and the
//! *far* one is. If not, the box has it on its column. The same holds with rows and columns swapped.

use crate::grade::{Account, Finds, Flow, Reason, Technique, reason};
use crate::grid::{
    Candidate, Cell, Choice, Digit, DigitSet, Geometry, HouseId, HouseKind, HouseSet, Position, Set,
};

pub(crate) fn find<G: Geometry>(at: &Position<G>, finds: &mut Finds) -> Flow {
    use HouseKind::{Box, Column, Row};
    for digit in finds.memory.straying_digits(at).iter() {
        for (along, across) in [(Row, Column), (Column, Row)] {
            for (link, ends) in at.strong_links(digit, across) {
                for line in at.geometry.houses_of(ends[0], along) {
                    let others = at.places_in(line, digit).without(ends[0]).iter();
                    let boxes = HouseSet::of(others.map(|cell| at.geometry.house_of(cell, Box)));
                    for block in boxes.iter() {
                        offer(at, finds, digit, [block, line, link], ends)?;
                    }
                }
            }
        }
    }
    Flow::Continue(())
}

/// `line` runs from the near end of the strong link in `link` through the box.
fn offer<G: Geometry>(
    at: &Position<G>,
    finds: &mut Finds,
    digit: Digit,
    [block, line, link]: [HouseId; 3],
    [near, far]: [Cell; 2],
) -> Flow {
    let (geometry, places) = (at.geometry, at.places_in(block, digit));
    let (on_line, rest) =
        (places & geometry.house(line).cells, places - geometry.house(line).cells);
    let Some((entry, exit)) = on_line.first().zip(rest.first()) else { return Flow::Continue(()) };
    let cross = geometry.house_of(exit, geometry.house(link).kind());
    let crossing = geometry.house(cross).cells;
    if !rest.is_subset(crossing)
        || places.is_subset(crossing)
        || places.contains(near)
        || places.contains(far)
    {
        return Flow::Continue(());
    }
    let seen = geometry.common_peers(rest.with(far)) - geometry.house(block).cells;
    finds.remove(Technique::EmptyRectangle, at.among(seen, DigitSet::single(digit)), || {
        let ending = Reason::one_of(rest.with(far), digit);
        let reason = reason!("empty-rectangle", block, digit, line, cross, near, far, link, ending);
        let path = [exit, entry, near, far].map(|cell| Candidate::new(cell, digit));
        let mut account = Account::along(reason, &path);
        let arm =
            |line| (geometry.house(line).cells & geometry.house(block).cells).iter().collect();
        account.sketch.cross = vec![arm(line), arm(cross)];
        account
            .including(at.among(places, DigitSet::single(digit)))
            .proving_one_of(at.among(rest.with(far), DigitSet::single(digit)))
            .with_group(at.among(on_line, DigitSet::single(digit)))
            .with_group(at.among(rest, DigitSet::single(digit)))
            .showing([block, link])
            .relying_on([block, link].map(|house| Choice::House(house, digit)))
    })
}
