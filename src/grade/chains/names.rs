//! The name that players know a chain by. It has no bearing on the rating.

use super::depth::Depth;
use super::proof::{Form, Proof};
use crate::grade::{Effect, Technique};
use crate::grid::{Candidate, Choice, Geometry, HouseKind, Position, Set, SlotSet};

pub(super) fn technique<G: Geometry>(depth: Depth, at: &Position<G>, proof: &Proof) -> Technique {
    match (depth, proof.form) {
        (Depth::Simple, _) => simple(at, proof),
        (Depth::Nishio, _) => Technique::Nishio,
        (Depth::Cells | Depth::Multiple, Form::Cases(Choice::Cell(_))) => {
            Technique::CellForcingChain
        }
        (Depth::Multiple, _) => Technique::RegionForcingChain,
        (Depth::Dynamic, _) => Technique::DynamicChain,
        (Depth::DynamicPlus, _) => Technique::DynamicPlusChain,
        _ => Technique::NestedChain,
    }
}

fn simple<G: Geometry>(at: &Position<G>, proof: &Proof) -> Technique {
    let path: Vec<Candidate> = proof.candidates().collect();
    let one_digit = path.iter().all(|step| step.digit == path[0].digit);
    let only_cells = proof.choices().all(|link| matches!(link, Choice::Cell(_)));
    let removes = matches!(proof.effect, Effect::Remove(_));
    match proof.form {
        Form::Cycle if one_digit => Technique::XCycle,
        Form::Cycle if only_cells => Technique::YCycle,
        Form::Cycle => Technique::MixedCycle,
        _ if one_digit && removes => turbot(at, &path).unwrap_or(Technique::XChain),
        _ if one_digit => Technique::XChain,
        _ if removes && is_w_wing(at, &path) => Technique::WWing,
        _ if only_cells => Technique::XyChain,
        _ => Technique::ForcingChain,
    }
}

/// The named shapes with two strong links, `a`-`b` and `c`-`d`, on one digit.
fn turbot<G: Geometry>(at: &Position<G>, path: &[Candidate]) -> Option<Technique> {
    use HouseKind::{Box, Column, Row};
    let &[_, a, b, c, d, _] = path else { return None };
    let joins = |kind, from: Candidate, to: Candidate, test: fn(SlotSet) -> bool| {
        let mut houses = at.geometry.common_houses(G::Cells::of([from.cell, to.cell]));
        houses.any(|house| {
            at.geometry.house(house).kind() == kind && test(at.slots(house, from.digit))
        })
    };
    let has = |[first, middle, last]: [HouseKind; 3]| {
        joins(first, a, b, Set::is_pair)
            && joins(middle, b, c, Set::has_several)
            && joins(last, c, d, Set::is_pair)
    };
    if has([Row, Column, Row]) || has([Column, Row, Column]) {
        Some(Technique::Skyscraper)
    } else {
        (has([Row, Box, Column]) || has([Column, Box, Row])).then_some(Technique::TwoStringKite)
    }
}

/// Two cells with the same two candidates, at either end of a strong link in a house.
fn is_w_wing<G: Geometry>(at: &Position<G>, path: &[Candidate]) -> bool {
    let &[victim, first, turned, from, to, last, back, _] = path else { return false };
    (first.cell, last.cell) == (turned.cell, back.cell)
        && [from, to, last].iter().all(|step| step.digit == turned.digit)
        && [first, back].iter().all(|step| step.digit == victim.digit)
        && at.candidates(first.cell) == at.candidates(last.cell)
}
