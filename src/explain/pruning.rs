//! Leaves out of a solve the removals that no later step uses.

use crate::grade::{Deduction, Grader, Technique};
use crate::grid::{ByDigit, Candidate, Choice, Geometry, Set};

/// The steps that lead somewhere. `replay` stands where the first of them starts.
pub(super) fn pruned<G: Geometry>(steps: Vec<Deduction>, mut replay: Grader<G>) -> Vec<Deduction> {
    let is_used = used(replay.position.geometry, &steps);
    let (mut kept, mut spared) = (Vec::new(), Vec::new());
    for (mut step, is_used) in steps.into_iter().zip(is_used) {
        if !is_used {
            spared.extend_from_slice(step.effect.removals());
            continue;
        }
        spared.retain(|&candidate| replay.position.has(candidate));
        if !spared.is_empty() && step.effect.placement().is_none() {
            step = with_all_victims(step, &mut replay);
        }
        step.effect.apply(&mut replay.position);
        kept.push(step);
    }
    kept
}

/// Goes backwards, with the candidates whose absence some later step relies on.
fn used<G: Geometry>(geometry: G, steps: &[Deduction]) -> Vec<bool> {
    let mut relied_on = ByDigit::<G::Cells, _>::filled(G::Cells::EMPTY);
    let mut is_used = vec![true; steps.len()];
    for (step, is_used) in steps.iter().zip(&mut is_used).rev() {
        if let Some(Candidate { cell, digit }) = step.effect.placement() {
            // What a placement takes away needs no earlier removal.
            relied_on.iter_mut().for_each(|cells| cells.remove(cell));
            relied_on[digit] -= geometry.peers(cell);
        } else {
            let mut removals = step.effect.removals().iter();
            *is_used = removals.any(|gone| relied_on[gone.digit].contains(gone.cell));
        }
        for &premise in
            step.account.iter().filter(|_| *is_used).flat_map(|account| &account.premises)
        {
            match premise {
                Choice::Cell(cell) => relied_on.iter_mut().for_each(|cells| cells.insert(cell)),
                Choice::House(house, digit) => relied_on[digit] |= geometry.house(house).cells,
            }
        }
    }
    is_used
}

/// A pattern may also remove what a step that is now left out had removed before it.
fn with_all_victims<G: Geometry>(step: Deduction, replay: &mut Grader<G>) -> Deduction {
    // Explainer's chains settle one candidate each.
    if step.rating >= Technique::Nishio.base() {
        return step;
    }
    let pattern = |step: &Deduction| step.account.as_ref().map(|account| account.pattern.clone());
    // A filter's technique has forms in several toolkits, and a harder one must not take the place.
    let keeps_worth = !replay.position.geometry.filters().is_empty();
    let is_wider = |other: &Deduction| {
        let (own, others) = (step.effect.removals(), other.effect.removals());
        others.len() > own.len()
            && !(keeps_worth && other.rating > step.rating)
            && own.iter().all(|gone| others.contains(gone))
            && pattern(other) == pattern(&step)
    };
    replay.options(&[step.technique]).steps.into_iter().find(is_wider).unwrap_or(step)
}
