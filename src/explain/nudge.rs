//! Where to look and for what. A nudge names no cell, since that could be the one in question.

use crate::grade::{Account, Deduction, Reason, Value, reason};
use crate::grid::{HouseId, Shape};

pub(super) fn nudge(step: &Deduction, account: &Account, shape: &Shape) -> Reason {
    let (technique, sketch) = (step.technique, &account.sketch);
    if !sketch.houses.is_empty() {
        return reason!("nudge-in", houses = Value::list(sketch.houses.iter().copied()), technique);
    }
    let start = account.links.first().map(|(from, _)| from.candidate());
    let start = start.or(account.pattern.first().copied()).unwrap_or_default();
    let house = HouseId::new(shape.box_of(start.cell).unwrap_or_default());
    let is_one_digit = account.pattern.iter().all(|candidate| candidate.digit == start.digit);
    let is_marked = matches!(sketch.constraints[..], [(rule, _)] if rule.figure().is_some());
    match sketch.constraints[..] {
        // The sum of a cage, or the digit, could give a placement away.
        _ if step.effect.placement().is_some() && account.links.is_empty() && !is_marked => {
            reason!("nudge-in", houses = Value::list([house]), technique)
        }
        [(rule, place)] => {
            let constraint = &shape.constraints_of(rule)[place];
            let sum = constraint.sum().map(|sum| ("sum", Value::Number(sum)));
            let constraint = Reason { key: constraint.kind(), values: sum.into_iter().collect() };
            reason!("nudge-at", constraint, house, technique)
        }
        _ if is_one_digit && step.effect.placement().is_none() => {
            reason!("nudge-on-digit", digit = start.digit, house, technique)
        }
        _ => reason!("nudge-from", technique, house),
    }
}
