//! What is known of each shape: its clue counts, and how far each search gets.
//!
//! These figures decide a request's defaults or its search, so a change moves seeds.

use crate::generate::request::{Request, Span};
use crate::grade::{
    Difficulty, Measures, Rating, dug, is_measured, measured_alone, measures, usual_fewest_clues,
};
use crate::grid::{Rules, Symmetry};

/// The fewest clues that a puzzle can have, as far as is proved.
pub(super) fn fewest_possible_clues(size: usize, rules: Rules) -> usize {
    // The classic ones are the published results of exhaustive searches. Any puzzle must show all
    // digits but one, since two that are absent could trade places, unless their values matter.
    match (size, rules) {
        (4, Rules::CLASSIC) => 4,
        (6, Rules::CLASSIC) => 8,
        (9, Rules::CLASSIC) => 17,
        _ => measures(rules).filter_map(|rule| rule.fewest_clues).min().unwrap_or(size - 1),
    }
}

/// The highest rating that puzzles of a shape can have. At size 4 every puzzle whose rules are
/// houses has been tried, and further rules without sums leave only fewer grids.
pub(super) fn highest_rating(size: usize, rules: Rules, symmetry: Symmetry) -> Rating {
    if size > 4 || rules.have_sums_or_filters() {
        return Rating::TOP;
    }
    let hardest = measures(rules).map(|rule| rule.hardest_4x4).max();
    *hardest.filter(|_| symmetry == Symmetry::None).unwrap_or(Difficulty::Beginner).ratings().end()
}

/// How far the searches get on a request's shape. Each bound is measured: just beyond it, a puzzle
/// takes about ten seconds or more, so that a run often gives up.
pub(super) struct Reach {
    size: usize,
    rules: Rules,
    symmetry: Symmetry,
}

impl Reach {
    pub(super) fn of(request: &Request) -> Self {
        Self { size: request.size, rules: request.variant, symmetry: request.symmetry }
    }

    fn is_classic_9x9(&self) -> bool {
        (self.size, self.rules) == (9, Rules::CLASSIC)
    }

    fn usual_fewest_clues(&self) -> usize {
        usual_fewest_clues(self.size, self.rules)
    }

    /// The fewest clues that digging gets down to; 0 where that is not measured.
    pub(super) fn fewest_dug(&self) -> usize {
        let [symmetric, free] = dug(self.size, self.rules).map_or([0; 2], |dug| dug.fewest);
        match self.symmetry {
            Symmetry::None => free,
            Symmetry::Diagonal if self.is_classic_9x9() => symmetric - 1,
            Symmetry::Rotate90 if self.is_classic_9x9() => symmetric + 1,
            _ => symmetric,
        }
    }

    /// The highest rating that digging gets up to, at size 9.
    pub(super) fn highest_dug(&self) -> Rating {
        let tenths = measured_alone(self.rules).unwrap_or(Measures::USUAL).highest_dug;
        let is_free = self.rules == Rules::CLASSIC && self.symmetry == Symmetry::None;
        Rating::from_tenths(tenths + u8::from(is_free))
    }

    /// Whether hidden singles alone nearly always dig right down to this number of clues.
    pub(super) fn singles_dig_to(&self, clues: usize) -> bool {
        let is_single = self.rules.variants().count() == 1;
        let is_known = is_measured(self.rules) || (is_single && self.size <= 9);
        let is_loose = measures(self.rules).any(|rule| rule.is_loose);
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
    pub(super) fn fewest_under_half_turn(&self) -> usize {
        match dug(self.size, self.rules) {
            _ if self.size < 8 || self.rules.laying().is_some() => 0,
            Some(dug) => dug.fewest_turned,
            None => self.usual_fewest_clues() * 56 / 100,
        }
    }

    /// The highest rating that any search gets up to under a half turn.
    pub(super) fn highest_under_half_turn(&self) -> Rating {
        if self.is_classic_9x9() { Rating::from_tenths(92) } else { Rating::TOP }
    }

    /// The numbers of clues with which the shape's usual band is found.
    pub(super) fn clues_of_usual_band(&self, band: Difficulty) -> Span<usize> {
        let (cells, is_laid) = (self.rules.extent(self.size).cells, self.rules.laying().is_some());
        if band == Difficulty::Beginner {
            return Span { min: if is_laid { 2 } else { 0 }, max: cells };
        }
        let classic_blanks = match self.size {
            8 => 17,
            9 => 13,
            10 | 12 => 20,
            _ => 36,
        };
        let more_blanks: usize = measures(self.rules).map(|rule| rule.more_blanks).sum();
        let blanks = classic_blanks + more_blanks * self.size.max(9) / 9;
        // The very fewest clues are rare enough at any rating.
        let min = if self.is_classic_9x9() { 18 } else { 0 };
        Span { min, max: cells.saturating_sub(blanks).max(self.usual_fewest_clues() + self.size) }
    }
}
