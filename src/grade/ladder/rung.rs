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

impl Deduction {
    pub(crate) fn account(&self) -> &Account {
        self.account.as_ref().expect("its grader was explaining")
    }
}

type Finder<G> = fn(&Position<G>, &mut Finds) -> Flow;

/// A technique with the least and the most that its steps on a rung are worth, in tenths.
pub(crate) type Worth = (Technique, RangeInclusive<u8>);

/// What a pattern adds to the value of its rung. The lowest is the cheapest.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Surcharge {
    pub(super) tenths: usize,
    pub(super) tie_break: u8,
}

impl Surcharge {
    /// A number in the same order.
    fn rank(self) -> usize {
        self.tenths << u8::BITS | usize::from(self.tie_break)
    }
}

#[derive(Clone)]
pub(crate) struct Rung<G: Geometry> {
    /// The value of its plainest step.
    pub(crate) base: Rating,
    pub(crate) techniques: &'static [Worth],
    find: Finder<G>,
    surcharge: fn(Build) -> Surcharge,
    /// If there is one, the rung looks at all patterns and takes the lowest by it.
    order: Option<fn(Build) -> Surcharge>,
}

impl<G: Geometry> Rung<G> {
    /// A rung that takes the first pattern found. Its base is the first technique's least worth.
    pub(crate) const fn new(techniques: &'static [Worth], find: Finder<G>) -> Self {
        let base = Rating::from_tenths(*techniques[0].1.start());
        Self { base, techniques, find, surcharge: |_| Surcharge::default(), order: None }
    }

    pub(super) const fn charging(self, surcharge: fn(Build) -> Surcharge) -> Self {
        Self { surcharge, ..self }
    }

    pub(super) const fn choosing_by(self, order: fn(Build) -> Surcharge) -> Self {
        Self { order: Some(order), ..self }
    }

    pub(crate) fn has(&self, technique: Technique) -> bool {
        self.techniques.iter().any(|(listed, _)| *listed == technique)
    }

    /// The step that this rung takes, if it has any.
    #[inline]
    pub(crate) fn step(&self, at: &Position<G>, finds: &mut Finds) -> Option<Deduction> {
        finds.wants_all = self.order.is_some();
        let _ = (self.find)(at, finds);
        let find = match self.order {
            Some(order) => finds.found.drain(..).min_by_key(|find| order(find.build)),
            None => finds.found.pop(),
        };
        Some(self.rated(find?))
    }

    /// All its steps, the cheapest first.
    pub(crate) fn steps(&self, at: &Position<G>, finds: &mut Finds) -> Vec<Deduction> {
        finds.wants_all = true;
        let _ = (self.find)(at, finds);
        let price = self.order.unwrap_or(self.surcharge);
        if finds.found.iter().any(|find| find.build != Build::Plain) {
            finds.found.sort_by_cached_key(|find| price(find.build).rank());
        }
        let own = finds.found.drain(..).filter(|find| self.has(find.technique));
        own.map(|find| self.rated(find)).collect()
    }

    /// Carries out all its steps, and names the technique of one if there was any.
    pub(crate) fn take_all(&self, at: &mut Position<G>, finds: &mut Finds) -> Option<Technique> {
        finds.wants_all = true;
        let _ = (self.find)(at, finds);
        let technique = finds.found.first()?.technique;
        for Find { effect, .. } in finds.found.drain(..) {
            // Two patterns may write the same digit.
            if effect.placement().is_none_or(|entry| at.has(entry)) {
                effect.apply(at);
            }
        }
        Some(technique)
    }

    #[inline]
    fn rated(&self, Find { technique, build, effect, account }: Find) -> Deduction {
        let tenths = if build == Build::Plain { 0 } else { (self.surcharge)(build).tenths };
        Deduction { technique, rating: self.base.plus(tenths), effect, account }
    }
}
