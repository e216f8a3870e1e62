//! One rung: a finder, what its patterns are worth, and which of them is taken.

use std::ops::RangeInclusive;

use crate::grade::finds::Find;
use crate::grade::{Account, Build, Effect, Finds, Flow, Rating, Technique};
use crate::grid::{Geometry, Position};

/// A step, with its worth on some ladder.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Deduction {
    pub(crate) technique: Technique,
    pub(crate) rating: Rating,
    pub(crate) effect: Effect,
    pub(crate) account: Option<Box<Account>>,
}

type Finder<G> = fn(&Position<G>, &mut Finds) -> Flow;

/// A technique with the least and the most that its steps on a rung are worth, in tenths.
pub(super) type Worth = (Technique, RangeInclusive<u8>);

/// What a pattern adds to the value of its rung. The lowest is the cheapest.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Surcharge {
    pub(super) tenths: usize,
    pub(super) tie_break: u8,
}

pub(crate) struct Rung<G: Geometry> {
    /// The value of its plainest step.
    pub(crate) base: Rating,
    pub(super) techniques: &'static [Worth],
    find: Finder<G>,
    surcharge: fn(Build) -> Surcharge,
    takes_cheapest: bool,
}

impl<G: Geometry> Rung<G> {
    /// A rung that takes the first pattern found. Its base is the first technique's least worth.
    pub(super) const fn new(techniques: &'static [Worth], find: Finder<G>) -> Self {
        let base = Rating::from_tenths(*techniques[0].1.start());
        Self { base, techniques, find, surcharge: |_| Surcharge::default(), takes_cheapest: false }
    }

    pub(super) const fn charging(self, surcharge: fn(Build) -> Surcharge) -> Self {
        Self { surcharge, ..self }
    }

    pub(super) const fn taking_cheapest(self) -> Self {
        Self { takes_cheapest: true, ..self }
    }

    #[cfg(test)]
    pub(crate) fn has(&self, technique: Technique) -> bool {
        self.techniques.iter().any(|(listed, _)| *listed == technique)
    }

    /// The step that this rung takes, if it has any.
    #[inline]
    pub(crate) fn step(&self, at: &Position<G>, finds: &mut Finds) -> Option<Deduction> {
        finds.wants_all = self.takes_cheapest;
        let _ = (self.find)(at, finds);
        let find = match finds.found.len() {
            0 | 1 => finds.found.pop(),
            _ => finds.found.drain(..).min_by_key(|find| (self.surcharge)(find.build)),
        };
        Some(self.rated(find?))
    }

    #[inline]
    fn rated(&self, Find { technique, build, effect, account }: Find) -> Deduction {
        let tenths = if build == Build::Plain { 0 } else { (self.surcharge)(build).tenths };
        Deduction { technique, rating: self.base.plus(tenths), effect, account }
    }
}
