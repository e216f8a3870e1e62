//! The ladders by name, and what can be asked of any of them.

use std::ops::RangeInclusive;

use super::explainer;
use super::rung::{Deduction, Rung};
use crate::grade::{Finds, Rating, Technique};
use crate::grid::{Classic, Geometry, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ladder {
    Explainer,
}

impl Ladder {
    /// Its own rungs, and then those on which every ladder ends.
    const fn parts<'a, G: Geometry + 'a>(self) -> [&'a [Rung<G>]; 2] {
        let own = match self {
            Self::Explainer => explainer::rungs(),
        };
        [own, explainer::last_resorts()]
    }

    pub(crate) fn rungs<'a, G: Geometry + 'a>(self) -> impl Iterator<Item = &'a Rung<G>> {
        let [own, last_resorts] = self.parts();
        own.iter().chain(last_resorts)
    }

    /// The step of the first rung that has one, unless it is worth more than `ceiling` or work has
    /// run out. A dear step on a low rung is taken before a cheap one higher up.
    pub(in crate::grade) fn next_step<G: Geometry>(
        self,
        at: &Position<G>,
        ceiling: Rating,
        finds: &mut Finds,
    ) -> Option<Deduction> {
        let mut rungs = self.rungs().take_while(|rung| rung.base <= ceiling);
        let step = rungs.find_map(|rung| rung.step(at, finds))?;
        // A search that was cut short may have missed a cheaper step.
        (step.rating <= ceiling && !finds.work.is_spent()).then_some(step)
    }

    /// Every value that a step of the technique can have.
    pub(crate) fn values(self, technique: Technique) -> impl Iterator<Item = Rating> {
        let listed = self.rungs::<Classic>().flat_map(|rung| rung.techniques);
        let own = listed.filter(move |(listed, _)| *listed == technique);
        own.flat_map(|(_, tenths)| tenths.clone().map(Rating::from_tenths))
    }

    /// The least and the most that a step of the technique is worth, if it is on this ladder.
    pub(crate) const fn ratings(self, technique: Technique) -> Option<RangeInclusive<Rating>> {
        // A `const fn` cannot use iterators.
        let (parts, mut least, mut most) = (self.parts::<Classic>(), 0, 0);
        let mut parts = parts.as_slice();
        while let [mut rungs, ref later_parts @ ..] = *parts {
            while let [rung, later_rungs @ ..] = rungs {
                let mut listed = rung.techniques;
                while let [(name, tenths), later @ ..] = listed {
                    if *name as u8 == technique as u8 {
                        least = if least == 0 { *tenths.start() } else { least };
                        most = *tenths.end();
                    }
                    listed = later;
                }
                rungs = later_rungs;
            }
            parts = later_parts;
        }
        if least == 0 { None } else { Some(Rating::from_tenths(least)..=Rating::from_tenths(most)) }
    }
}

impl Technique {
    /// The least and the most that one of its steps is worth.
    pub const fn ratings(self) -> RangeInclusive<Rating> {
        Ladder::Explainer.ratings(self).expect("every technique is on a ladder")
    }

    pub(crate) const fn base(self) -> Rating {
        *self.ratings().start()
    }
}
