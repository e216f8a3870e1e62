//! What to loosen when a search ends without a puzzle. Only what can still be loosened is named.

use super::Request;
use super::built_in::level_profile;
use crate::generate::reach::highest_rating;
use crate::grade::{MINUTES_RANGE, Technique, usual_fewest_clues};
use crate::grid::{Symmetry, list};

impl Request {
    /// For a search that gave up.
    pub(in crate::generate) fn advice(&self) -> String {
        list(self.ways_to_loosen().chain(["allow more attempts".to_owned()]), "or")
    }

    /// For a small grid that has no more puzzles.
    pub(in crate::generate) fn advice_for_more(&self) -> String {
        let ways = ["ask for fewer".to_owned()].into_iter().chain(self.ways_to_loosen());
        list(ways.chain((!self.has_wishes()).then(|| "use a larger size".to_owned())), "or")
    }

    fn ways_to_loosen(&self) -> impl Iterator<Item = String> {
        let level = self.level().and_then(level_profile);
        let minutes = self.minutes.filter(|minutes| {
            let is_the_levels = level.is_some_and(|level| level.minutes == Some(*minutes));
            !is_the_levels
                && (minutes.min > *MINUTES_RANGE.start() || minutes.max < *MINUTES_RANGE.end())
        });
        let fewer = |verb, techniques: &[Technique]| match techniques {
            [] => None,
            [only] => Some(format!("do not {verb} {only}")),
            _ => Some(format!("{verb} fewer of {}", list(techniques, "and"))),
        };
        let ways = [
            self.level().map(|level| format!("choose a level other than {level}")),
            self.needs.map(|technique| format!("need a technique other than {technique}")),
            (self.toolkit_steps.filter(|&steps| steps > 1))
                .map(|steps| format!("ask for fewer toolkit steps than {steps}")),
            self.way_to_loosen_clues(),
            self.pattern.map(|pattern| {
                let verb = if self.are_many(pattern.clues()) {
                    "take clues out of"
                } else {
                    "add clues to"
                };
                format!("{verb} the pattern")
            }),
            self.givens.as_ref().map(|_| "fix fewer givens".to_owned()),
            self.solution.as_ref().map(|_| "fix fewer digits of the solution".to_owned()),
            self.cage_size.map(|sizes| format!("allow other cage sizes than {sizes}")),
            self.way_to_loosen_rating(),
            minutes.map(|minutes| format!("allow other times than {minutes} minutes")),
            fewer("require", &self.require),
            fewer("forbid", &self.forbid),
            (self.variant.variants().count() > 1).then(|| "combine fewer rules".to_owned()),
            self.minimal.then(|| "do not ask for minimal puzzles".to_owned()),
            (self.symmetry != Symmetry::None).then(|| "use symmetry none".to_owned()),
        ];
        ways.into_iter().flatten()
    }

    /// Whether hard puzzles are rare with so many clues.
    fn are_many(&self, clues: usize) -> bool {
        clues > usual_fewest_clues(self.size, self.variant) + self.size
    }

    fn way_to_loosen_clues(&self) -> Option<String> {
        let (clues, possible) = (self.clues?, self.possible_clues());
        let wants_few = clues.max < usual_fewest_clues(self.size, self.variant);
        Some(match (clues.min > possible.min, clues.max < possible.max) {
            (false, false) => return None,
            _ if clues.max == 0 => "allow some clues".to_owned(),
            (true, true) if !wants_few && !self.are_many(clues.min) => {
                format!("allow other numbers of clues than {clues}")
            }
            (true, is_capped) if !(is_capped && wants_few) => {
                format!("allow fewer clues than {}", clues.min)
            }
            _ => format!("allow more clues than {}", clues.max),
        })
    }

    fn way_to_loosen_rating(&self) -> Option<String> {
        // The hardest step decides the rating, so no other band would help.
        if let Some(hardest) = self.hardest {
            return (!self.require.contains(&hardest))
                .then(|| format!("allow another hardest step than {hardest}"));
        }
        // Puzzles that need nested chains are too rare to make a difference.
        let highest = highest_rating(self.size, self.variant, self.symmetry)
            .min(Technique::NestedChain.base());
        let (rating, difficulty) = (self.rating, self.rating.min.difficulty());
        if rating.min <= Technique::FullHouse.base() && rating.max >= highest {
            None
        } else if difficulty.ratings() == rating.into() {
            Some(format!("choose a difficulty other than {difficulty}"))
        } else {
            Some(format!("allow other ratings than {rating}"))
        }
    }
}
