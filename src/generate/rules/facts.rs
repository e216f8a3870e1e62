//! What is known of each shape: its clue counts, how far each search gets, and what its steps cost.
//!
//! All but the prices decide a request's defaults or its search, so a change moves seeds.

use crate::generate::request::{Request, Span};
use crate::grade::{Difficulty, Rating};
use crate::grid::{Rules, Symmetry, Variant};

/// A row of [`usual_fewest_clues`] for each size: classic, and with one rule that adds houses.
fn measured_clues(size: usize, variant: Variant) -> usize {
    let [classic, with_rule] = match size {
        4 => [6, 4],
        6 => [12, 9],
        8 => [22, 18],
        9 if variant == Variant::Windoku => [28, 20],
        9 => [28, 22],
        12 => [54, 48],
        _ => [104, 96],
    };
    if variant == Variant::Classic { classic } else { with_rule }
}

/// The variant, if the rules are classic or a single one that only adds houses.
fn measured_variant(rules: Rules) -> Option<Variant> {
    use Variant::*;
    [Classic, Diagonal, Windoku, Jigsaw].into_iter().find(|&variant| rules == variant.into())
}

/// Whether [`usual_fewest_clues`] is measured for the rules, and not only estimated.
pub(in crate::generate) fn is_measured(rules: Rules) -> bool {
    measured_variant(rules).is_some()
}

/// The clues left, as a rule, when a grid is dug as far as it goes under a half turn.
pub(in crate::generate) fn usual_fewest_clues(size: usize, rules: Rules) -> usize {
    if let Some(variant) = measured_variant(rules) {
        return measured_clues(size, variant);
    }
    let percent_kept = |variant| match variant {
        Variant::NonConsecutive => 45,
        Variant::AntiKnight => 65,
        _ => 80,
    };
    let classic = measured_clues(size, Variant::Classic);
    rules.variants().fold(classic, |clues, variant| clues * percent_kept(variant) / 100)
}

/// The fewest clues that a puzzle can have, as far as is proved.
pub(in crate::generate) fn fewest_possible_clues(size: usize, rules: Rules) -> usize {
    // The classic ones are the published results of exhaustive searches. Any puzzle must show all
    // digits but one, since two that are absent could trade places, unless their values matter.
    match (size, rules) {
        _ if rules.has(Variant::Killer) => 0,
        _ if rules.has(Variant::NonConsecutive) => 1,
        (4, Rules::CLASSIC) => 4,
        (6, Rules::CLASSIC) => 8,
        (9, Rules::CLASSIC) => 17,
        _ => size - 1,
    }
}

/// The highest rating that puzzles of a shape can have. At size 4 every classic and diagonal
/// puzzle has been tried, and further rules leave only fewer grids.
pub(in crate::generate) fn highest_rating(size: usize, rules: Rules, symmetry: Symmetry) -> Rating {
    if size > 4 || rules.has(Variant::Killer) {
        Rating::TOP
    } else if rules.has(Variant::Diagonal) && symmetry == Symmetry::None {
        *Difficulty::Easy.ratings().end()
    } else {
        *Difficulty::Beginner.ratings().end()
    }
}

/// How far the searches get on a request's shape. Each bound is measured: just beyond it, a puzzle
/// takes about ten seconds or more, so that a run often gives up.
pub(in crate::generate) struct Reach {
    size: usize,
    rules: Rules,
    symmetry: Symmetry,
}

impl Reach {
    pub(in crate::generate) fn of(request: &Request) -> Self {
        Self { size: request.size, rules: request.variant, symmetry: request.symmetry }
    }

    fn usual_fewest_clues(&self) -> usize {
        usual_fewest_clues(self.size, self.rules)
    }

    /// The fewest clues that digging gets down to; 0 where that is not measured.
    pub(in crate::generate) fn fewest_dug(&self) -> usize {
        use Variant::*;
        let [symmetric, free] = match (self.size, measured_variant(self.rules)) {
            (..8, _) | (_, None) => [0, 0],
            (8, Some(Classic)) => [15, 15],
            (8, Some(Jigsaw)) => [11, 10],
            (8, _) => [12, 11],
            (9, Some(Classic)) => match self.symmetry {
                Symmetry::Diagonal => [20, 19],
                Symmetry::Rotate90 => [22, 19],
                _ => [21, 19],
            },
            (9, Some(Diagonal)) => [16, 15],
            (9, Some(Windoku)) => [14, 13],
            (9, _) => [15, 13],
            (12, Some(Classic)) => [45, 41],
            (12, _) => [37, 35],
            (_, Some(Classic)) => [90, 84],
            _ => [82, 76],
        };
        if self.symmetry == Symmetry::None { free } else { symmetric }
    }

    /// The highest rating that digging gets up to, at size 9.
    pub(in crate::generate) fn highest_dug(&self) -> Rating {
        Rating::from_tenths(match measured_variant(self.rules) {
            Some(Variant::Classic) if self.symmetry == Symmetry::None => 93,
            Some(Variant::Classic) => 92,
            Some(Variant::Diagonal) => 101,
            _ => 98,
        })
    }

    /// Whether hidden singles alone nearly always dig right down to this number of clues.
    pub(in crate::generate) fn singles_dig_to(&self, clues: usize) -> bool {
        let is_single = self.rules.variants().count() == 1;
        let is_known = is_measured(self.rules) || (is_single && self.size <= 9);
        let is_loose = self.rules.has(Variant::Windoku) || self.rules.has(Variant::NonConsecutive);
        let margin = match self.symmetry {
            Symmetry::None if !is_known => self.size - 2,
            Symmetry::None if is_loose => 6,
            Symmetry::None => 4,
            _ if !is_known => return false,
            _ if self.size.is_multiple_of(2) => self.size - 2,
            // With an even count, the centre is still there to be taken out.
            _ if clues.is_multiple_of(2) => return false,
            _ => self.size,
        };
        clues >= self.usual_fewest_clues() + margin
    }

    /// The fewest clues that any search gets down to under a half turn.
    pub(in crate::generate) fn fewest_under_half_turn(&self) -> usize {
        use Variant::*;
        match (self.size, measured_variant(self.rules)) {
            (..8, _) => 0,
            _ if self.rules.has(Killer) => 0,
            (9, Some(Classic)) => 18,
            (9, Some(Diagonal)) => 14,
            (9, Some(Windoku | Jigsaw)) => 12,
            (8, Some(_)) => self.usual_fewest_clues() * 64 / 100,
            (_, Some(_)) => self.usual_fewest_clues() * 74 / 100,
            (_, None) => self.usual_fewest_clues() * 56 / 100,
        }
    }

    /// The highest rating that any search gets up to under a half turn.
    pub(in crate::generate) fn highest_under_half_turn(&self) -> Rating {
        match (self.size, self.rules) {
            (9, Rules::CLASSIC) => Rating::from_tenths(92),
            _ => Rating::TOP,
        }
    }

    /// The numbers of clues with which the shape's usual band is found.
    pub(in crate::generate) fn clues_of_usual_band(&self, band: Difficulty) -> Span<usize> {
        let (cells, is_killer) = (self.size * self.size, self.rules.has(Variant::Killer));
        if band == Difficulty::Beginner {
            return Span { min: if is_killer { 2 } else { 0 }, max: cells };
        }
        let classic_blanks = match self.size {
            8 => 17,
            9 => 13,
            12 => 20,
            _ => 36,
        };
        let more_blanks = |variant| match variant {
            Variant::Classic => 0,
            Variant::Killer | Variant::Jigsaw => 10,
            Variant::NonConsecutive => 14,
            Variant::AntiKnight => 12,
            Variant::Windoku => 8,
            _ => 6,
        };
        let blanks = classic_blanks
            + self.rules.variants().map(more_blanks).sum::<usize>() * self.size.max(9) / 9;
        // The very fewest clues are rare enough at any rating.
        let min = if (self.size, self.rules) == (9, Rules::CLASSIC) { 18 } else { 0 };
        Span { min, max: cells.saturating_sub(blanks).max(self.usual_fewest_clues() + self.size) }
    }
}

/// The [work](crate::generate::meter) of looking for a step on the rungs up to some value.
#[derive(Clone, Copy)]
pub(in crate::generate) struct StepPrices {
    /// For all steps worth less than `patterns_from` tenths.
    singles: u64,
    patterns_from: u8,
    /// For each empty cell: below 4.2, below 6.2, and from there on.
    per_blank: [u64; 3],
}

impl StepPrices {
    pub(in crate::generate) fn under(rules: Rules) -> Self {
        if rules.has(Variant::Killer) {
            Self { singles: 200, patterns_from: 24, per_blank: [130, 600, 1_500] }
        } else {
            Self { singles: 0, patterns_from: 26, per_blank: [80, 300, 750] }
        }
    }

    #[inline(always)]
    pub(in crate::generate) fn of(&self, rating: Rating, blanks: usize) -> u64 {
        let tier = match rating.tenths() {
            tenths if tenths < self.patterns_from => return self.singles,
            ..42 => 0,
            42..62 => 1,
            62.. => 2,
        };
        self.per_blank[tier] * blanks as u64
    }
}
