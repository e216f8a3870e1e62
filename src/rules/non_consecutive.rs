//! Non-consecutive: the digits of cells that share an edge do not differ by one.

use super::{Rule, Variant};
use crate::grade::{
    Account, Finds, Flow, Measures, Rung, Technique, confined_digits, house_account, reason,
};
use crate::grid::{Board, Choice, Constraint, Geometry, Position, Primitive, RelationTable, Set};

pub(super) struct NonConsecutive;

impl Rule for NonConsecutive {
    fn lower(&self, board: &mut Board, _: &[Constraint]) {
        // Neighbours share a line, so they are not equal either. Saying so here bars more.
        let are_far_apart = |one: u8, other| one.abs_diff(other) > 1;
        let neighbours = board.pairs_by(&[(0, 1), (1, 0)]);
        let fault = "share an edge, and differ by one";
        board.relate(Variant::NonConsecutive, neighbours, are_far_apart, fault);
    }

    fn primitive(&self) -> Primitive {
        Primitive::Relation
    }

    fn rungs<G: Geometry>(&self) -> Vec<Rung<G>> {
        vec![
            Rung::new(&[(Technique::NeighbourExclusion, 24..=24)], beside_cell),
            Rung::new(&[(Technique::NeighbourExclusion, 29..=29)], beside_places),
        ]
    }

    fn measures(&self) -> Measures {
        let fewest_clues = Some(1);
        Measures {
            percent_of_clues: 45,
            more_blanks: 14,
            is_loose: true,
            fewest_clues,
            ..Measures::USUAL
        }
    }
}

fn neighbours<G: Geometry>(at: &Position<G>) -> &RelationTable<G::Cells> {
    let own = at.geometry.relations().iter().find(|it| it.rule == Variant::NonConsecutive);
    own.expect("a grader has the rungs of its own rules only")
}

/// Whichever candidate a cell holds, its neighbours cannot hold some digit.
fn beside_cell<G: Geometry>(at: &Position<G>, finds: &mut Finds) -> Flow {
    let neighbours = neighbours(at);
    for cell in at.empty_cells().iter() {
        let barred = neighbours.barred_by_all(at.candidates(cell));
        finds.remove(
            Technique::NeighbourExclusion,
            at.among(neighbours.partners(cell), barred),
            || {
                let reason = reason!("beside-cell", cell, digits = at.candidates(cell));
                Account::new(reason, at.candidates_in(cell)).relying_on([Choice::Cell(cell)])
            },
        )?;
    }
    Flow::Continue(())
}

/// Wherever a house has a digit, some cell cannot hold the digits next to it.
fn beside_places<G: Geometry>(at: &Position<G>, finds: &mut Finds) -> Flow {
    let neighbours = neighbours(at);
    for (house, digit, places) in confined_digits(at) {
        let near = places.iter().map(|place| neighbours.partners(place).with(place));
        let near_all = near.fold(at.empty_cells(), |all, more| all & more);
        let victims = at.among(near_all, neighbours.bars(digit).without(digit));
        finds.remove(Technique::NeighbourExclusion, victims, || {
            let reason = reason!("beside-places", house, digit, cells = places);
            house_account(at, house, digit, reason)
        })?;
    }
    Flow::Continue(())
}
