//! The work that a puzzle of any shape takes: how many steps, and how few are on offer at each.
//!
//! The solve goes in rounds. A round takes all the *routine* steps on offer, which are those of the
//! first three toolkits, and each costs a look that is the shorter the more of them there are. Only
//! where there is none does it take one harder step. On classic 9x9 the weights give about the
//! puzzle's [minutes](crate::Puzzle::minutes), and other shapes are scaled to match.
//!
//! Seeds depend on it, so it uses only those operations on floats that IEEE 754 defines exactly.

use super::measures::{measures, usual_most_blanks};
use super::{Deduction, Effect, Grader, Ladder, Rating, TOP_LEVEL, toolkit_ceiling, toolkit_of};
use crate::grid::{Geometry, Position, Rules, Set};

/// How much a step of each routine toolkit catches the eye.
const APPEAL: [f64; 3] = [1.0, 0.5, 0.25];
/// Removing marks that are plain to see takes part of the look that finding a digit does.
const LOOKS_PER_REMOVAL: f64 = 0.5;
/// For a digit written, a unit of looking, and each whole point that a harder step is worth above a
/// hidden single. They are a fit to the minutes of classic puzzles of every level.
const WEIGHTS: [f64; 3] = [0.02, 0.068, 0.25];

/// `None` if the puzzle needs the last toolkit, whose steps are slow to find.
pub(crate) fn workload<G: Geometry>(start: Position<G>) -> Option<f64> {
    let (geometry, written) = (start.geometry, start.empty_cells().len() as f64);
    let mut grader = Grader::new(Ladder::Player, start);
    grader.stop_above(toolkit_ceiling(TOP_LEVEL - 1));
    let (by_eye, by_marks) = (toolkit_ceiling(2), toolkit_ceiling(3));
    let (mut looking, mut reasoning) = (0.0, 0.0);
    while !grader.position.is_solved() {
        // Players make no marks for as long as they find digits without.
        let mut routine = grader.all_steps_within(Rating::default()..=by_eye);
        if routine.is_empty() {
            routine = grader.all_steps_within(by_eye.plus(1)..=by_marks);
        }
        if routine.is_empty() {
            reasoning += f64::from(grader.next()?.rating) - 1.5;
        } else {
            looking += take_round(&mut grader.position, &routine);
        }
    }
    // A look is longer where more cells are open, so the looking grows with their square.
    let (size, rules) = (geometry.size(), geometry.rules());
    let scale = usual_most_blanks(size, rules) as f64 / usual_most_blanks(9, Rules::CLASSIC) as f64;
    measures(rules).for_each(|it| looking *= f64::from(it.percent_of_looking) / 100.0);
    let [writing, look, point] = WEIGHTS;
    let scaled = (writing * written + look * looking / scale + point * reasoning) / scale;
    // In a small grid few steps can be on offer at all, which the looks would hold against it.
    Some(((size as f64 / 9.0).sqrt() * scaled * 10.0).round() / 10.0)
}

/// Carries out the steps, and tells how long it takes to find them all.
fn take_round<G: Geometry>(at: &mut Position<G>, steps: &[Deduction]) -> f64 {
    // The cells to search, less those with so many candidates that the eye passes over them.
    let marks: usize = at.geometry.digits().iter().map(|digit| at.places(digit).len()).sum();
    let haystack = at.empty_cells().len().pow(2) as f64 / marks as f64;
    let on_offer: f64 =
        steps.iter().map(|step| APPEAL[usize::from(toolkit_of(step.rating)) - 1]).sum();
    let mut looks = 0.0;
    for Deduction { effect, .. } in steps {
        // An earlier step of the round may have done the same.
        looks += match effect {
            Effect::Place(entry) if at.has(*entry) => 1.0,
            Effect::Remove(gone) if gone.iter().any(|&mark| at.has(mark)) => LOOKS_PER_REMOVAL,
            _ => continue,
        };
        effect.apply(at);
    }
    f64::max(looks, 1.0) * haystack / (1.0 + on_offer)
}
