//! A short way to a digit, on the player's ladder.
//!
//! The grader takes the easiest step until a digit falls, and many of those steps lead nowhere. This
//! search goes in *rounds*, each of which takes every removal on offer at once. From each digit that
//! comes into reach it goes back through the rounds, and picks the few steps that the digit rests
//! on. Those are a *plan*. The best plans are then played from the start, since a step's words must
//! be true of the marks that the player sees, and each step is left out that can be spared.

use std::collections::HashMap;

use crate::grade::{Deduction, Effect, Grader, Ladder, Rating, Technique, Work};
use crate::grid::{Candidate, Geometry, Position};

/// Later rounds seldom give a shorter way.
const MOST_ROUNDS: usize = 12;
/// The digits whose plans are worked out, and the plans that are played.
const DIGITS_TRIED: usize = 12;
const PLANS_TRIED: usize = 3;

/// A way that is no longer and no harder than the `first`, which ends with its only digit.
pub(super) fn shortened<G: Geometry>(start: &Position<G>, first: Vec<Deduction>) -> Vec<Deduction> {
    let ceiling = first.iter().map(|step| step.rating).max().unwrap_or_default();
    // There are too many of the deepest chains to choose among.
    if ceiling >= Technique::Nishio.base() {
        return first;
    }
    let mut rounds = Rounds::new(start, ceiling, first.len().min(MOST_ROUNDS));
    let plans = rounds.best_plans();
    let plans =
        plans.iter().map(|plan| Vec::from_iter(plan.iter().map(|&id| &rounds.steps[id].step)));
    let ways = plans
        .chain([first.iter().collect()])
        .filter_map(|plan| without_spare_steps(start, ceiling, &plan));
    ways.min_by_key(|way| way.iter().map(effort).sum::<usize>()).unwrap_or(first)
}

/// What it takes to follow a step. Most of it is the same for all, so that fewer steps are better.
fn effort(step: &Deduction) -> usize {
    100 + usize::from(step.rating.tenths()) + 2 * step.account().links.len()
}

fn grader<G: Geometry>(at: Position<G>) -> Grader<G> {
    Grader::new(Ladder::Player, at).joining_steps().within(Work::SHORTCUT)
}

/// Whether `one` does all that the `other` does.
fn covers(one: &Effect, other: &Effect) -> bool {
    one.placement() == other.placement()
        && other.removals().iter().all(|it| one.removals().contains(it))
}

struct Found {
    step: Deduction,
    round: usize,
    /// What earlier rounds removed from its premises.
    needs: Vec<Candidate>,
    /// Its effort with that of all it needs, where a step that is needed twice counts twice.
    estimate: usize,
}

struct Rounds<'a, G: Geometry> {
    start: &'a Position<G>,
    /// In the order of their rounds.
    steps: Vec<Found>,
    /// For each candidate's index, the steps that remove it. They are all of one round.
    removers: Vec<Vec<usize>>,
    /// What a step truly needs for some of its effect.
    known_needs: HashMap<(usize, Effect), Vec<Candidate>>,
}

impl<'a, G: Geometry> Rounds<'a, G> {
    fn new(start: &'a Position<G>, ceiling: Rating, count: usize) -> Self {
        let room = start.all_candidates().last().map_or(0, |last| last.index() + 1);
        let (steps, known_needs) = Default::default();
        let mut rounds = Self { start, steps, removers: vec![Vec::new(); room], known_needs };
        let mut grader = grader(start.clone()).explaining();
        for round in 0..count {
            let first = rounds.steps.len();
            for step in grader.all_steps_within(Rating::default()..=ceiling) {
                rounds.add(step, round);
            }
            let before = grader.position.revision();
            for (id, found) in rounds.steps.iter().enumerate().skip(first) {
                for &victim in found.step.effect.removals() {
                    rounds.removers[victim.index()].push(id);
                    grader.position.remove(victim);
                }
            }
            if grader.position.revision() == before {
                break;
            }
        }
        rounds
    }

    fn add(&mut self, step: Deduction, round: usize) {
        // No digit is written, so a single is on offer in every round after its first.
        let is_same = |found: &Found| {
            found.step.effect == step.effect
                && found.step.account().premises == step.account().premises
        };
        if step.effect.placement().is_some() && self.steps.iter().any(is_same) {
            return;
        }
        let (mut needs, mut sources) = (Vec::new(), Vec::new());
        for option in step.account().premises.iter().flat_map(|&it| self.start.options(it)) {
            let removers = self.removers[option.index()].iter().copied();
            let Some(source) = removers.min_by_key(|&id| self.steps[id].estimate) else { continue };
            needs.extend((!needs.contains(&option)).then_some(option));
            sources.extend((!sources.contains(&source)).then_some(source));
        }
        let estimate = sources
            .iter()
            .fold(effort(&step), |all, &id| all.saturating_add(self.steps[id].estimate));
        self.steps.push(Found { step, round, needs, estimate });
    }

    /// Each lists steps in an order in which they can be taken.
    fn best_plans(&mut self) -> Vec<Vec<usize>> {
        let writes = |&id: &usize| self.steps[id].step.effect.placement().is_some();
        let mut targets = Vec::from_iter((0..self.steps.len()).filter(writes));
        targets.sort_by_cached_key(|&id| self.steps[id].estimate);
        let mut plans = Vec::from_iter(targets.iter().take(DIGITS_TRIED).map(|&id| self.plan(id)));
        plans.sort_by_cached_key(|plan| {
            plan.iter().map(|&id| effort(&self.steps[id].step)).sum::<usize>()
        });
        plans.truncate(PLANS_TRIED);
        plans
    }

    fn round_of(&self, removed: Candidate) -> usize {
        self.steps[self.removers[removed.index()][0]].round
    }

    /// Takes the latest of what is needed first, since that may need more in turn.
    fn plan(&mut self, target: usize) -> Vec<usize> {
        let (mut plan, mut needed) =
            (vec![target], self.needs(target, self.steps[target].step.effect.clone()));
        while let Some(&latest) = needed.iter().max_by_key(|&&it| self.round_of(it)) {
            let is_victim = |id: usize, it: &Candidate| self.removers[it.index()].contains(&id);
            let price = |&id: &usize| {
                self.steps[id].estimate / needed.iter().filter(|it| is_victim(id, it)).count()
            };
            let removers = self.removers[latest.index()].iter().copied();
            let id = removers.min_by_key(price).expect("what is needed has been removed");
            let victims = Effect::removing(needed.extract_if(.., |it| is_victim(id, it)));
            for need in victims.map(|victims| self.needs(id, victims)).unwrap_or_default() {
                needed.extend((!needed.contains(&need)).then_some(need));
            }
            plan.push(id);
        }
        // The steps are numbered by their rounds, and within a round from the easiest.
        plan.sort_by_cached_key(|&id| id);
        plan
    }

    /// The removals without which the step would not have this part of its effect.
    fn needs(&mut self, id: usize, effect: Effect) -> Vec<Candidate> {
        let Found { step, needs, .. } = &self.steps[id];
        // A pattern needs all that its premises have lost, but a sum often only some of it.
        if step.account().sketch.constraints.is_empty() {
            return needs.clone();
        }
        let key = (id, effect);
        if let Some(known) = self.known_needs.get(&key) {
            return known.clone();
        }
        let dearest_first = |it: &Candidate| {
            !self.removers[it.index()].iter().map(|&id| self.steps[id].estimate).min().unwrap_or(0)
        };
        let mut order = needs.clone();
        order.sort_by_cached_key(dearest_first);
        let mut kept = order.clone();
        for spared in order {
            let mut at = self.start.clone();
            kept.iter().filter(|&&it| it != spared).for_each(|&it| at.remove(it));
            let steps = grader(at).all_steps_within(step.rating..=step.rating);
            if steps.iter().any(|other| covers(&other.effect, &key.1)) {
                kept.retain(|&it| it != spared);
            }
        }
        self.known_needs.insert(key, kept.clone());
        kept
    }
}

/// Plays the plan, and then again without each of its removals in turn.
fn without_spare_steps<G: Geometry>(
    start: &Position<G>,
    ceiling: Rating,
    plan: &[&Deduction],
) -> Option<Vec<Deduction>> {
    let mut way = play(start.clone(), ceiling, plan)?;
    for spared in (0..way.len() - 1).rev() {
        let mut at = start.clone();
        way[..spared].iter().for_each(|step| step.effect.apply(&mut at));
        if let Some(rest) = play(at, ceiling, &Vec::from_iter(&way[spared + 1..])) {
            way.truncate(spared);
            way.extend(rest);
        }
    }
    Some(way)
}

/// Finds each planned step anew where the one before it has led, and gives them if a digit falls.
fn play<G: Geometry>(
    at: Position<G>,
    ceiling: Rating,
    plan: &[&Deduction],
) -> Option<Vec<Deduction>> {
    let (last, removals) = plan.split_last()?;
    let (mut grader, mut way) = (grader(at).explaining(), Vec::new());
    for planned in removals {
        let likeness = |step: &Deduction| {
            let (own, wanted) = (step.effect.removals(), planned.effect.removals());
            let is_same = step.account().premises == planned.account().premises;
            (own.iter().filter(|it| wanted.contains(it)).count(), is_same)
        };
        let mut options = grader.all_steps_within(planned.rating..=planned.rating);
        options.retain(|step| step.effect.placement().is_none() && likeness(step) > (0, false));
        // Of equals the last is taken, and the first is the plainest.
        let Some(step) = options.into_iter().rev().max_by_key(likeness) else { continue };
        step.effect.apply(&mut grader.position);
        way.push(step);
    }
    let singles = Rating::default()..=Technique::NakedSingle.base().min(ceiling);
    let digit = [singles, last.rating..=last.rating].into_iter().find_map(|values| {
        grader.all_steps_within(values).into_iter().find(|step| step.effect.placement().is_some())
    });
    way.push(digit?);
    Some(way)
}
