//! What has been measured of each rule's puzzles, above all how few clues they need.
//!
//! These figures decide levels, and a request's defaults and search, so a change moves seeds.

use super::Difficulty;
use crate::grid::Rules;

/// What has been measured of a rule's puzzles.
pub(crate) struct Measures {
    /// The clues that its puzzles keep, in percent of those without it.
    pub(crate) percent_of_clues: usize,
    /// How many more blanks than a classic 9x9 grid it takes to be harder than singles.
    pub(crate) more_blanks: usize,
    /// What its looks count for in the workload, in percent, so that its levels take as much of
    /// their toolkits as those of classic puzzles do.
    pub(crate) percent_of_looking: u8,
    /// Whether hidden singles stop further above the fewest clues than they usually do.
    pub(crate) is_loose: bool,
    /// The fewest clues of any puzzle, if the rule can tell apart two digits that are both absent.
    pub(crate) fewest_clues: Option<usize>,
    /// The hardest of its 4x4 puzzles without a symmetry. With one they are all for beginners.
    pub(crate) hardest_4x4: Difficulty,
    /// For each size, where it is the only rule. Without these, `percent_of_clues` gives an estimate.
    pub(crate) alone: &'static [Dug],
    /// The highest rating, in tenths, that digging gets up to at size 9 where it is the only rule.
    pub(crate) highest_dug: u8,
}

impl Measures {
    /// A fair guess for a rule that has not been measured.
    pub(crate) const USUAL: Self = Self {
        percent_of_clues: 80,
        more_blanks: 6,
        percent_of_looking: 100,
        is_loose: false,
        fewest_clues: None,
        hardest_4x4: Difficulty::Beginner,
        alone: &[],
        highest_dug: 98,
    };
}

/// The numbers of clues that the searches get down to at one size. A bound of 0 is not measured.
#[derive(Clone, Copy)]
pub(crate) struct Dug {
    pub(crate) size: usize,
    /// As a rule, when a grid is dug as far as it goes under a half turn.
    pub(crate) usual: usize,
    /// At best by digging: with a symmetry, and without.
    pub(crate) fewest: [usize; 2],
    /// At best by any search, under a half turn.
    pub(crate) fewest_turned: usize,
}

pub(crate) fn measures(rules: Rules) -> impl Iterator<Item = Measures> {
    rules.variants().map(|variant| variant.rule().measures())
}

/// Those of the only rule, if it has been measured alone.
pub(crate) fn measured_alone(rules: Rules) -> Option<Measures> {
    measures(rules).next().filter(|only| rules.variants().count() == 1 && !only.alone.is_empty())
}

/// A stored request may have a size that is not on offer, which is refused later.
pub(crate) fn dug(size: usize, rules: Rules) -> Option<Dug> {
    let rows = measured_alone(rules)?.alone;
    rows.iter().find(|row| row.size == size).or(rows.last()).copied()
}

/// Whether [`usual_fewest_clues`] is measured for the rules, and not only estimated.
pub(crate) fn is_measured(rules: Rules) -> bool {
    measured_alone(rules).is_some()
}

/// The clues left, as a rule, when a grid is dug as far as it goes under a half turn.
pub(crate) fn usual_fewest_clues(size: usize, rules: Rules) -> usize {
    dug(size, rules).map(|dug| dug.usual).unwrap_or_else(|| {
        let classic = usual_fewest_clues(size, Rules::CLASSIC);
        measures(rules).fold(classic, |clues, rule| clues * rule.percent_of_clues / 100)
    })
}

/// The empty cells of the shape's puzzles, as a rule, when they have as few clues as they can.
pub(super) fn usual_most_blanks(size: usize, rules: Rules) -> usize {
    let needs_clues = measures(rules).all(|rule| rule.fewest_clues != Some(0));
    rules.extent(size).cells - if needs_clues { usual_fewest_clues(size, rules) } else { 0 }
}
