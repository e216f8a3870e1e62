//! The ladders by name, and what can be asked of any of them.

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
        Explainer = "explainer",
        /// The techniques that people use, in the order in which they learn them.
        #[default]
        Player = "player",
    }
}

/// The rungs of a ladder for a grid with some rules.
pub(crate) struct Rungs<G: Geometry> {
    ladder: Ladder,
    /// The ladder's own rungs with those of the rules among them; empty if the rules have none.
    merged: Vec<Rung<G>>,
}

impl<G: Geometry> Rungs<G> {
    #[inline]
    pub(crate) fn new(ladder: Ladder, rules: Rules) -> Self {
        let mut merged = Vec::new();
        if const { !G::IS_CLASSIC } && rules.go_beyond_houses() {
            merged.extend_from_slice(ladder.own_rungs());
            for rung in of_rules(rules) {
                merged.insert(merged.partition_point(|lower| lower.base <= rung.base), rung);
            }
        }
        Self { ladder, merged }
    }

    #[inline]
    pub(crate) fn iter(&self) -> impl Iterator<Item = &Rung<G>> {
        let is_plain = G::IS_CLASSIC || self.merged.is_empty();
        let first = if is_plain { self.ladder.own_rungs() } else { &self.merged };
        first.iter().chain(explainer::last_resorts())
    }
}

/// The rungs of rules that go beyond houses. Explainer knows none, so their values are our own.
fn of_rules<G: Geometry>(rules: Rules) -> Vec<Rung<G>> {
    let mut rungs = vec![Rung::new(&[(Technique::CommonPeer, 29..=29)], common_peer::find)];
    rules.variants().for_each(|variant| rungs.append(&mut variant.rungs()));
    rungs
}

impl Ladder {
    #[inline]
    fn own_rungs<'a, G: Geometry + 'a>(self) -> &'a [Rung<G>] {
        match self {
            Self::Explainer => explainer::rungs(),
            Self::Player => player::rungs(),
        }
    }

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
        let has = |rules: Rules| {
            rules.go_beyond_houses() && of_rules::<&Tables>(rules).iter().any(|rung| rung.has(self))
        };
        !has(Rules::ALL) || has(rules)
    }
}
