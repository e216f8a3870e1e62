//! Keeps a hint within the toolkit that its puzzle needs.
//!
//! A digit that a player writes can destroy a pattern, such as a unique rectangle, whose removal a
//! later digit rests on. From the digits alone only harder techniques would then go on. But the
//! pattern's argument still holds, so the hint recalls it from the puzzle's own solve.

use crate::grade::{Deduction, Effect, Grader, Ladder, toolkit_ceiling, toolkit_of};
use crate::grid::{Geometry, Grid, Position};

/// A way from `start` to a digit within a lower toolkit than that of the `first` way, if there is one.
pub(super) fn recalled<G: Geometry>(
    start: &Position<G>,
    first: &[Deduction],
    givens: &Grid,
) -> Option<Vec<Deduction>> {
    let toolkit = toolkit_of(first.iter().map(|step| step.rating).max()?);
    let solve = || {
        let mut grader = Grader::new(Ladder::Player, Position::from_grid(start.geometry, givens));
        grader.stop_above(toolkit_ceiling(toolkit - 1));
        grader
    };
    let is_new = |step: &Deduction| step.effect.placement().is_some_and(|entry| start.has(entry));
    // Accounts are slow, and seldom needed.
    let count = 1 + solve().position(|step| is_new(&step))?;
    let own = Vec::from_iter(solve().explaining().take(count));

    let mut grader = Grader::new(Ladder::Player, start.clone()).explaining().joining_steps();
    grader.stop_above(own.iter().map(|step| step.rating).max()?);
    let (mut own, mut steps) = (own.into_iter(), Vec::<Deduction>::new());
    while steps.last().is_none_or(|step| step.effect.placement().is_none()) {
        steps
            .push(grader.next().or_else(|| own.find_map(|step| take(step, &mut grader.position)))?);
    }
    Some(steps)
}

/// Carries out what is left to do of the step, if anything.
fn take<G: Geometry>(step: Deduction, at: &mut Position<G>) -> Option<Deduction> {
    let effect = match step.effect {
        Effect::Place(entry) => at.has(entry).then_some(step.effect)?,
        Effect::Remove(victims) => Effect::removing(victims.into_iter().filter(|&it| at.has(it)))?,
    };
    effect.apply(at);
    Some(Deduction { effect, ..step })
}
