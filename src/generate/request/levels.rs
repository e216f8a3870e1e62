//! What a level asks for on other shapes than classic 9x9, and which levels those have.

use std::collections::BTreeMap;
use std::sync::Mutex;

use super::built_in::level_profile;
use super::{Checked, Profile, Request, Span, refuse};
use crate::generate::planner::finds_within;
use crate::generate::reach::highest_rating;
use crate::grade::{Difficulty, TOP_LEVEL};
use crate::grid::{Rules, Symmetry, list};

/// From this size up, a shape has every level but the last.
const LEAST_ROOMY_SIZE: usize = 8;
/// A level is on offer if so many puzzles are found with the [work](crate::generate::meter) of about
/// a fifth of a second.
const TRIAL: (usize, u64) = (3, 200_000_000);

/// A level's built-in profile is written for classic 9x9. Elsewhere its minutes stand for the
/// [workload](Request::workload), and its clues follow from that.
pub(super) fn on_other_shape(level: Profile, size: usize, rules: Rules) -> Profile {
    // A small grid has room for few hard steps, and a rule's own techniques are ways round many.
    let has_room = size > LEAST_ROOMY_SIZE && !rules.go_beyond_houses();
    let toolkit_steps = level.toolkit_steps.filter(|_| has_room);
    // They stand in for nearly all of the fifth toolkit. And where sums need the seventh, the workload
    // is mostly beyond that level. So there the toolkit below will do, and the workload tells the level.
    let toolkit = level.toolkit.map(|toolkit| match toolkit.min {
        5 if rules.go_beyond_houses() => Span { min: 4, ..toolkit },
        7 if rules.have_sums_or_filters() => Span { min: 6, ..toolkit },
        _ => toolkit,
    });
    Profile { clues: None, minutes: None, toolkit, toolkit_steps, ..level }
}

impl Request {
    /// The work that its puzzles take, on the scale of classic minutes, if that is limited.
    pub(crate) fn workload(&self) -> Option<Span<f64>> {
        self.minutes.or_else(|| {
            let usual = level_profile(self.level()?)?.minutes?;
            // Nothing is easier than the first level, so it takes in any grid that is nearly full.
            let names_clues = self.clues.is_some() || self.pattern.is_some();
            Some(if names_clues && self.level() == Some(1) {
                Span { min: 0.0, ..usual }
            } else {
                usual
            })
        })
    }

    /// Whether the shape has its level, if any, under its symmetry.
    pub(super) fn reaches_level(&self) -> bool {
        self.level().is_none_or(|level| is_reached(self.size, self.variant, level, self.symmetry))
    }

    pub(super) fn refuse_level_of_shape(&self, level: u8) -> Checked {
        let (size, rules) = (self.size, self.variant);
        let has = |level: &u8| is_reached(size, rules, *level, Symmetry::None);
        if has(&level) {
            return Ok(());
        }
        let own = Vec::from_iter((1..TOP_LEVEL).filter(has));
        let own = match own[..] {
            [] => "no levels; ask for a band, such as beginner".to_owned(),
            [only] => format!("only level {only}"),
            [1, _, .., last] if own.len() == usize::from(last) => format!("levels 1 to {last}"),
            _ => format!("levels {}", list(own, "and")),
        };
        refuse!("there is no level {level} at {size}x{size} {rules}, which has {own}")
    }
}

/// What a small grid has room for depends on its rules, so a search from a fixed seed finds out.
fn is_reached(size: usize, rules: Rules, level: u8, symmetry: Symmetry) -> bool {
    static TRIED: Mutex<BTreeMap<(usize, Rules, u8, Symmetry), bool>> = Mutex::new(BTreeMap::new());
    if size >= LEAST_ROOMY_SIZE || !(1..TOP_LEVEL).contains(&level) {
        return level < TOP_LEVEL || (size, rules) == (9, Rules::CLASSIC);
    }
    let needs_marks = level > 3;
    if needs_marks && highest_rating(size, rules, symmetry).difficulty() < Difficulty::Medium {
        return false;
    }
    let plain = Profile::new().size(size).variant(rules).level(level).symmetry(symmetry);
    let mut tried = TRIED.lock().expect("a trial does not panic");
    let outcome = tried.entry((size, rules, level, symmetry));
    *outcome.or_insert_with(|| finds_within(&plain.with_defaults(), TRIAL.0, TRIAL.1))
}
