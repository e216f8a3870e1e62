//! What to loosen when a search ends without a puzzle. Only what can still be loosened is named.

use super::built_in::highest_rating;
use super::{Request, levels};
use crate::grade::{MINUTES_RANGE, Technique};
use crate::grid::{Symmetry, list};

impl Request {
    /// For a search that gave up.
    pub(in crate::generate) fn advice(&self) -> String {
        list(self.ways_to_loosen().chain(["allow more attempts".to_owned()]), "or")
    }

    /// For a small grid that has no more puzzles.
    pub(in crate::generate) fn advice_for_more(&self) -> String {
        let ways = ["ask for fewer".to_owned()].into_iter().chain(self.ways_to_loosen());
        list(ways.chain(["use a larger size".to_owned()]), "or")
    }

    fn ways_to_loosen(&self) -> impl Iterator<Item = String> {
        let possible = self.possible_clues();
        let level = self.level().and_then(levels::profile);
        let clues = self.clues.filter(|clues| clues.min > possible.min || clues.max < possible.max);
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
            clues.map(|clues| format!("widen the clues ({clues})")),
            self.pattern.map(|_| "add clues to the pattern, or move some".to_owned()),
            self.cage_size.map(|sizes| format!("widen the cage size ({sizes})")),
            self.way_to_loosen_rating(),
            minutes.map(|minutes| format!("widen the minutes ({minutes})")),
            fewer("require", &self.require),
            fewer("forbid", &self.forbid),
            (self.variant.variants().count() > 1).then(|| "combine fewer rules".to_owned()),
            self.minimal.then(|| "drop minimal".to_owned()),
            (self.symmetry != Symmetry::None).then(|| "use symmetry none".to_owned()),
        ];
        ways.into_iter().flatten()
    }

    fn way_to_loosen_rating(&self) -> Option<String> {
        // The hardest step decides the rating, so no other band would help.
        if let Some(hardest) = self.hardest {
            return (!self.require.contains(&hardest)).then(|| format!("drop hardest ({hardest})"));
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
            Some(format!("widen the rating ({rating})"))
        }
    }
}
