//! The ladders by name, and what can be asked of any of them.

use std::iter;
use std::ops::RangeInclusive;
use std::sync::LazyLock;

use super::rung::Rung;
use super::{explainer, player};
use crate::grade::techniques::common_peer;
use crate::grade::{Rating, Technique};
use crate::grid::{Geometry, Rules, Tables, named_enum};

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

/// The rungs of a ladder for a grid with some rules.
pub(crate) struct Rungs<G: Geometry> {
    ladder: Ladder,
    /// Those of the rules, by their values. Explainer knows none of them, so the values are our own.
    further: Vec<Rung<G>>,
}

impl<G: Geometry> Rungs<G> {
    #[inline]
    pub(crate) fn new(ladder: Ladder, rules: Rules) -> Self {
        let mut further = Vec::new();
        if const { !G::IS_CLASSIC } && rules.go_beyond_houses() {
            further.push(Rung::new(&[(Technique::CommonPeer, 29..=29)], common_peer::find));
            further.extend(rules.variants().flat_map(|variant| variant.rungs()));
            further.sort_by_cached_key(|rung| usize::from(rung.base.tenths()));
        }
        Self { ladder, further }
    }

    /// The rules' rungs fit in among the ladder's own by their values.
    #[inline]
    pub(crate) fn iter(&self) -> impl Iterator<Item = &Rung<G>> {
        let mut own = match self.ladder {
            Ladder::Explainer => explainer::rungs(),
            Ladder::Player => player::rungs(),
        };
        let mut further = if G::IS_CLASSIC { &[] } else { &self.further[..] };
        let merged = iter::from_fn(move || match (own, further) {
            ([next, ..], [other, ..]) if other.base < next.base => further.split_off_first(),
            _ => own.split_off_first(),
        });
        merged.chain(explainer::last_resorts())
    }
}

impl Ladder {
    /// Each rung's techniques with their worth, from the lowest rung up.
    fn worths(self, rules: Rules) -> Vec<(Technique, RangeInclusive<u8>)> {
        let rungs = Rungs::<&Tables>::new(self, rules);
        rungs.iter().flat_map(|rung| rung.techniques).cloned().collect()
    }

    /// Its techniques for a grid with these rules, easiest first.
    pub fn techniques(self, rules: impl Into<Rules>) -> impl Iterator<Item = Technique> {
        let mut techniques = Vec::new();
        for (technique, _) in self.worths(rules.into()) {
            if !techniques.contains(&technique) {
                techniques.push(technique);
            }
        }
        techniques.into_iter()
    }

    /// Every value that a step of the technique can have under some rules, rung by rung.
    pub(crate) fn values(self, technique: Technique) -> &'static [Rating] {
        static VALUES: LazyLock<[[Vec<Rating>; Technique::ALL.len()]; 2]> = LazyLock::new(|| {
            [Ladder::Explainer, Ladder::Player].map(|ladder| {
                let mut values = [const { Vec::new() }; _];
                for (technique, tenths) in ladder.worths(Rules::ALL) {
                    values[technique as usize].extend(tenths.map(Rating::from_tenths));
                }
                values
            })
        });
        VALUES[self as usize].get(technique as usize).map_or(&[], Vec::as_slice)
    }

    /// The least and the most that a step of the technique is worth, if it is on this ladder.
    #[inline]
    pub fn ratings(self, technique: Technique) -> Option<RangeInclusive<Rating>> {
        let values = self.values(technique);
        Some(*values.first()?..=*values.last()?)
    }
}

impl Technique {
    /// The least and the most that one of its steps is worth on Explainer's ladder or, if it is not
    /// on that, on the player's. A trial, which is on neither, is worth 20.0.
    #[inline]
    pub fn ratings(self) -> RangeInclusive<Rating> {
        let listed = Ladder::Explainer.ratings(self).or_else(|| Ladder::Player.ratings(self));
        listed.unwrap_or(Rating::TOP..=Rating::TOP)
    }

    /// The lowest level, from 1 to 8, whose toolkit has it; `None` unless it is on the player's ladder.
    pub fn toolkit(self) -> Option<u8> {
        let least = Ladder::Player.ratings(self)?.start().tenths();
        Some(player::TOOLKITS.partition_point(|&start| start <= least) as u8)
    }

    #[inline]
    pub(crate) fn base(self) -> Rating {
        *self.ratings().start()
    }

    /// Whether a grid with these rules can have its pattern.
    pub(crate) fn suits(self, rules: Rules) -> bool {
        let has = |rules| {
            Rungs::<&Tables>::new(Ladder::Player, rules).further.iter().any(|rung| rung.has(self))
        };
        !has(Rules::ALL) || has(rules)
    }
}
