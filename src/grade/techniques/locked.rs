//! Pointing and claiming.
//!
//! If a house has a digit only where it crosses a second house, the digit goes in one of the
//! shared cells, and so nowhere else in the second.

use crate::grade::{Account, Finds, Flow, Technique, reason};
use crate::grid::{
    Candidate, Choice, Crossing, Digit, DigitSet, Geometry, HouseId, HouseSet, Position, Set,
};

#[derive(Clone, Copy)]
pub(crate) struct Locked {
    pub(crate) source: HouseId,
    pub(crate) target: HouseId,
    pub(crate) digit: Digit,
}

impl Locked {
    pub(crate) fn all<G: Geometry>(at: &Position<G>) -> impl Iterator<Item = Self> {
        at.geometry.crossings().iter().flat_map(|crossing| {
            let (source, target) = (crossing.source, crossing.target);
            at.locked_digits(crossing).iter().map(move |digit| Self { source, target, digit })
        })
    }

    pub(crate) fn technique(self, geometry: impl Geometry) -> Technique {
        let from_line = geometry.house(self.source).kind().is_line();
        if from_line { Technique::Claiming } else { Technique::Pointing }
    }

    pub(crate) fn victims<G: Geometry>(self, at: &Position<G>) -> impl Iterator<Item = Candidate> {
        let cells = at.places_in(self.target, self.digit) - at.geometry.house(self.source).cells;
        at.among(cells, DigitSet::single(self.digit))
    }

    fn account<G: Geometry>(self, at: &Position<G>) -> Account {
        let Self { source: house, target, digit } = self;
        let cells = at.places_in(house, digit);
        let reason = reason!("locked", house, digit, cells, target);
        Account::new(reason, at.among(cells, DigitSet::single(self.digit)))
            .showing([self.source, self.target])
            .relying_on([Choice::House(self.source, self.digit)])
    }
}

/// Those that start from a line, or else from a box or window.
#[inline]
fn for_each_locked<G: Geometry>(
    at: &Position<G>,
    finds: &mut Finds,
    from_line: bool,
    mut visit: impl FnMut(&mut Finds, Locked) -> Flow,
) -> Flow {
    // A direct rung has often just seen that there are none.
    if finds.memory.unlocked[usize::from(from_line)] == Some(at.revision()) {
        return Flow::Continue(());
    }
    let (geometry, mut has_any) = (at.geometry, false);
    let all = geometry.crossings();
    let (from_boxes, from_lines) =
        all.split_at(all.partition_point(|it| !geometry.house(it.source).kind().is_line()));
    for crossing @ &Crossing { source, target, .. } in
        if from_line { from_lines } else { from_boxes }
    {
        for digit in at.locked_digits(crossing).iter() {
            has_any = true;
            visit(finds, Locked { source, target, digit })?;
        }
    }
    finds.memory.unlocked[usize::from(from_line)] = (!has_any).then(|| at.revision());
    Flow::Continue(())
}

pub(crate) fn pointing<G: Geometry>(at: &Position<G>, finds: &mut Finds) -> Flow {
    removals(at, finds, Technique::Pointing)
}

pub(crate) fn claiming<G: Geometry>(at: &Position<G>, finds: &mut Finds) -> Flow {
    removals(at, finds, Technique::Claiming)
}

pub(crate) fn direct_pointing<G: Geometry>(at: &Position<G>, finds: &mut Finds) -> Flow {
    placements(at, finds, Technique::DirectPointing)
}

pub(crate) fn direct_claiming<G: Geometry>(at: &Position<G>, finds: &mut Finds) -> Flow {
    placements(at, finds, Technique::DirectClaiming)
}

fn removals<G: Geometry>(at: &Position<G>, finds: &mut Finds, technique: Technique) -> Flow {
    for_each_locked(at, finds, technique == Technique::Claiming, |finds, locked| {
        let others = finds.around(at, locked.target, at.places_in(locked.source, locked.digit));
        finds.remove(technique, at.among(others, DigitSet::single(locked.digit)), || {
            locked.account(at)
        })
    })
}

/// The hidden singles that a pattern uncovers in other houses of its source's kind.
fn placements<G: Geometry>(at: &Position<G>, finds: &mut Finds, technique: Technique) -> Flow {
    let geometry = at.geometry;
    for_each_locked(at, finds, technique == Technique::DirectClaiming, |finds, locked| {
        let (source, target) = (geometry.house(locked.source), geometry.house(locked.target));
        let (alike, mut touched) = (geometry.ids_of(source.kind()), HouseSet::EMPTY);
        let victims = at.places(locked.digit) & (target.cells - source.cells);
        for cell in victims.iter() {
            let houses = geometry.seats(cell).iter().map(|seat| seat.house);
            houses.filter(|house| alike.contains(&house.index())).for_each(|it| touched.insert(it));
        }
        for house in touched.iter() {
            let Some(cell) = (at.places_in(house, locked.digit) - victims).only() else { continue };
            finds.place(technique, Candidate::new(cell, locked.digit), || {
                let target = locked.target;
                let longer = |pattern| reason!("direct-locked", pattern, target, house);
                locked.account(at).within(longer).showing([house])
            })?;
        }
        Flow::Continue(())
    })
}
