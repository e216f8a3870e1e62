//! The ladders by name, and what can be asked of any of them.

use std::iter;
use std::ops::RangeInclusive;

use super::rung::Rung;
use super::{explainer, further_rules, player};
use crate::grade::{Rating, Technique};
use crate::grid::{Classic, Geometry, Rules, named_enum};

named_enum! {
    /// An order in which to try techniques.
    #[derive(Default)]
    pub enum Ladder as "ladder" {
        /// That of Sudoku Explainer 1.2.1, which gives every puzzle its rating.
        #[default]
        Explainer = "explainer",
        /// The techniques that people use, in the order in which they learn them.
        Player = "player",
    }
}

impl Ladder {
    /// Its own rungs, those on which every ladder ends, and those for further rules.
    const fn parts<'a, G: Geometry + 'a>(self) -> [&'a [Rung<G>]; 3] {
        let own = match self {
            Self::Explainer => explainer::rungs(),
            Self::Player => player::rungs(),
        };
        [own, explainer::last_resorts(), further_rules::rungs()]
    }

    #[inline]
    pub(crate) fn rungs<'a, G: Geometry + 'a>(
        self,
        has_further_rules: bool,
    ) -> impl Iterator<Item = &'a Rung<G>> {
        let [own, last_resorts, further] = self.parts();
        let (mut usual, mut further) = (own, if has_further_rules { further } else { &[] });
        let merged = iter::from_fn(move || match (usual, further) {
            ([next, ..], [other, ..]) if other.base < next.base => further.split_off_first(),
            _ => usual.split_off_first(),
        });
        merged.chain(last_resorts)
    }

    /// Its techniques for a classic grid, easiest first.
    pub fn techniques(self) -> impl Iterator<Item = Technique> {
        self.techniques_for(Rules::CLASSIC)
    }

    /// Its techniques for a grid with these rules, easiest first.
    pub fn techniques_for(self, rules: Rules) -> impl Iterator<Item = Technique> {
        let mut techniques = Vec::new();
        for &(technique, _) in self.rungs::<Classic>(true).flat_map(|rung| rung.techniques) {
            if technique.suits(rules) && !techniques.contains(&technique) {
                techniques.push(technique);
            }
        }
        techniques.into_iter()
    }

    /// Every value that a step of the technique can have.
    pub(crate) fn values(self, technique: Technique) -> impl Iterator<Item = Rating> {
        let listed = self.rungs::<Classic>(true).flat_map(|rung| rung.techniques);
        let own = listed.filter(move |(listed, _)| *listed == technique);
        own.flat_map(|(_, tenths)| tenths.clone().map(Rating::from_tenths))
    }

    /// The least and the most that a step of the technique is worth, if it is on this ladder.
    pub const fn ratings(self, technique: Technique) -> Option<RangeInclusive<Rating>> {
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
    /// The least and the most that one of its steps is worth on Explainer's ladder or, if it is not
    /// on that, on the player's. A trial, which is on neither, is worth 20.0.
    pub const fn ratings(self) -> RangeInclusive<Rating> {
        match Ladder::Explainer.ratings(self) {
            Some(ratings) => ratings,
            None => match Ladder::Player.ratings(self) {
                Some(ratings) => ratings,
                None => Rating::TOP..=Rating::TOP,
            },
        }
    }

    /// The lowest level, from 1 to 8, whose toolkit has it; `None` unless it is on the player's ladder.
    pub fn toolkit(self) -> Option<u8> {
        let least = Ladder::Player.ratings(self)?.start().tenths();
        Some(player::TOOLKITS.partition_point(|&start| start <= least) as u8)
    }

    pub(crate) const fn base(self) -> Rating {
        *self.ratings().start()
    }
}
