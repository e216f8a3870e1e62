//! Requests that no search could meet are refused before one starts.

use super::built_in::highest_rating;
use super::error::{Checked, refuse};
use super::{Request, Span};
use crate::grade::{Ladder, MINUTES_RANGE, Rating, Technique};
use crate::grid::{Variant, list};

impl Request {
    /// `rating_is_given` tells whether the user chose the rating, by a number or a difficulty.
    pub(super) fn refuse_impossible(&self, rating_is_given: bool) -> Checked {
        if let Some(technique) = self.require.iter().find(|&&technique| self.never_uses(technique))
        {
            refuse!("require {technique} cannot be met on classic 9x9: an easier step comes first");
        }
        self.refuse_rating()?;
        let rating = self.describe_rating(rating_is_given);
        self.refuse_techniques(&rating)?;
        self.refuse_clues(&rating)?;
        self.refuse_minutes()
    }

    /// A clash with a rating that the user never typed must say where the rating came from.
    fn describe_rating(&self, is_given: bool) -> String {
        let (rating, difficulty) = (self.rating, self.rating.min.difficulty());
        let is_band = difficulty.ratings() == rating.into();
        match (is_given, self.hardest) {
            (true, _) if is_band => format!("{rating} ({difficulty})"),
            (false, Some(hardest)) => format!("{rating} (that of {hardest})"),
            (false, None) if is_band => {
                format!(
                    "{rating} ({difficulty}, the default when no difficulty or rating is given)"
                )
            }
            _ => rating.to_string(),
        }
    }

    /// On classic 9x9, direct pointing or a single always comes first.
    fn never_uses(&self, technique: Technique) -> bool {
        technique == Technique::DirectClaiming && self.is_classic_9x9()
    }

    /// The values that steps of a technique can have.
    fn values(&self, technique: Technique) -> impl Iterator<Item = Rating> {
        let occurs = technique.suits(self.variant) && !self.never_uses(technique);
        Ladder::Explainer.values(technique).filter(move |_| occurs)
    }

    fn can_be_hardest(&self, technique: Technique) -> bool {
        self.values(technique).any(|value| self.rating.contains(value))
    }

    fn refuse_rating(&self) -> Checked {
        let (rating, size, variant) = (self.rating, self.size, self.variant);
        if rating.min > rating.max {
            refuse!("rating {rating} is empty: put the lower end first");
        }
        if !Technique::EVERY.iter().any(|&technique| self.can_be_hardest(technique)) {
            let values = || Technique::EVERY.iter().flat_map(|&technique| self.values(technique));
            let below = values().filter(|&value| value < rating.min).max();
            let above = values().filter(|&value| value > rating.max).min();
            refuse!(
                "no step has rating {rating}; try {}",
                list(below.into_iter().chain(above), "or")
            );
        }
        let highest = highest_rating(size, variant, self.symmetry);
        let needed =
            self.require.iter().map(|technique| technique.base()).fold(rating.min, Rating::max);
        if needed > highest {
            let (asked, nearest) = (needed.difficulty(), highest.difficulty());
            refuse!(
                "rating {needed} ({asked}) is out of reach at size {size}, variant {variant}, whose \
                 puzzles go up to {highest}; the nearest difficulty that works is {nearest}"
            );
        }
        Ok(())
    }

    fn refuse_techniques(&self, rating: &str) -> Checked {
        for &technique in self.require.iter().chain(&self.hardest) {
            if self.forbid.contains(&technique) {
                refuse!("require and forbid both name {technique}");
            }
            let value = technique.base();
            if value > self.rating.max {
                refuse!("require {technique} (rated {value}) clashes with rating {rating}");
            }
        }
        if self.forbid.contains(&Technique::FullHouse) {
            refuse!("forbid full-house cannot be met: the last step of every solve is one");
        }
        if let Some(hardest) = self.hardest.filter(|&hardest| !self.can_be_hardest(hardest)) {
            refuse!("hardest {hardest} (rated {}) clashes with rating {rating}", hardest.base());
        }
        let mut allowed =
            Technique::EVERY.iter().filter(|technique| !self.forbid.contains(technique));
        if !allowed.any(|&technique| self.can_be_hardest(technique)) {
            refuse!(
                "forbid {} leaves no technique with rating {rating}",
                list(&self.forbid, "and")
            );
        }
        Ok(())
    }

    /// The numbers of clues that a puzzle of the shape can have, as far as is proved.
    pub(super) fn possible_clues(&self) -> Span<usize> {
        // The first three are the published results of exhaustive searches. Any puzzle must show
        // all digits but one, since two that are absent could trade places, unless their values matter.
        let min = match (self.size, self.variant()) {
            (_, Variant::Killer) => 0,
            _ if self.variant.has(Variant::NonConsecutive) => 1,
            (4, Variant::Classic) => 4,
            (6, Variant::Classic) => 8,
            (9, Variant::Classic) => 17,
            _ => self.size - 1,
        };
        Span { min, max: self.size * self.size - 1 }
    }

    fn refuse_clues(&self, rating: &str) -> Checked {
        let Some(clues) = self.clues else { return Ok(()) };
        let (size, symmetry, cells) = (self.size, self.symmetry, self.size * self.size);
        let fewest = self.possible_clues().min;
        if clues.min > clues.max {
            refuse!("clues {clues} is empty: put the lower end first");
        }
        if clues.max < fewest || clues.min >= cells {
            refuse!(
                "clues {clues} cannot be met: a {size}x{size} {} puzzle has {fewest} to {}",
                self.variant,
                cells - 1
            );
        }
        // With three blanks or fewer, one is always the last of its row or column.
        let needs_thought = self.rating.min > Technique::FullHouse.base()
            || self.require.iter().any(|&t| t != Technique::FullHouse);
        let most = cells - if needs_thought { 4 } else { 1 };
        if clues.min > most {
            refuse!(
                "clues {clues} clashes with rating {rating}: with so few blanks every step is a \
                 full house (1.0); ask for fewer clues, or for rating 1.0"
            );
        }
        let counts = self.symmetric_counts().filter(|count| (fewest..=most).contains(count));
        let (below, from): (Vec<usize>, Vec<usize>) = counts.partition(|&count| count < clues.min);
        if from.first().is_none_or(|&count| count > clues.max) {
            let nearest = list(below.last().into_iter().chain(from.first()), "or");
            refuse!(
                "clues {clues} clashes with symmetry {symmetry}; try {nearest} clues, or symmetry none"
            );
        }
        Ok(())
    }

    fn refuse_minutes(&self) -> Checked {
        let Some(minutes) = self.minutes else { return Ok(()) };
        if !self.is_classic_9x9() {
            refuse!(
                "minutes are estimated for classic 9x9 only, not size {}, variant {}",
                self.size,
                self.variant
            );
        }
        if !(0.0 <= minutes.min
            && minutes.min <= minutes.max
            && minutes.max > 0.0
            && minutes.max.is_finite())
        {
            refuse!("minutes {minutes} is not a range of times: give two numbers, the lower first");
        }
        if minutes.min > *MINUTES_RANGE.end() {
            refuse!(
                "minutes {minutes} cannot be met: no estimate is above {}",
                MINUTES_RANGE.end()
            );
        }
        Ok(())
    }
}
