//! The built-in profiles, and how they carry over to other shapes.
//!
//! Their clue ranges are part of a resolved request, so a change to any of them moves seeds.

use std::sync::LazyLock;

use serde::Deserialize;

use super::Span;
use crate::grade::{Difficulty, Rating};
use crate::grid::{MAX_CELLS, MAX_SIZE, Rules, Symmetry, Variant};

#[derive(Deserialize)]
struct BuiltIn {
    description: String,
    clues: Span<usize>,
}

/// In the order of [`Difficulty`].
const FILES: [&str; 7] = [
    include_str!("../../../difficulty-profiles/beginner.json"),
    include_str!("../../../difficulty-profiles/easy.json"),
    include_str!("../../../difficulty-profiles/medium.json"),
    include_str!("../../../difficulty-profiles/hard.json"),
    include_str!("../../../difficulty-profiles/expert.json"),
    include_str!("../../../difficulty-profiles/master.json"),
    include_str!("../../../difficulty-profiles/extreme.json"),
];

static BUILT_IN: LazyLock<[BuiltIn; 7]> = LazyLock::new(|| {
    FILES.map(|json| serde_json::from_str(json).expect("a valid built-in profile"))
});

impl Difficulty {
    /// What the hardest steps of its puzzles are.
    pub fn description(self) -> &'static str {
        &BUILT_IN[self as usize].description
    }
}

/// The clues left, as a rule, when a grid is dug as far as it goes under a half turn.
pub(crate) fn usual_fewest_clues(size: usize, rules: Rules) -> usize {
    if !rules.are_of_first_release() {
        let percent_kept = |variant| match variant {
            Variant::NonConsecutive => 45,
            Variant::AntiKnight => 65,
            _ => 80,
        };
        let classic = usual_fewest_clues(size, Rules::CLASSIC);
        return rules
            .variants()
            .fold(classic, |clues, variant| clues * percent_kept(variant) / 100);
    }
    match (size, rules.leading()) {
        (4, Variant::Classic) => 6,
        (4, _) => 4,
        (6, Variant::Classic) => 12,
        (6, _) => 9,
        (8, Variant::Classic) => 22,
        (8, _) => 18,
        (9, Variant::Classic) => 28,
        (9, Variant::Windoku) => 20,
        (9, _) => 22,
        (12, Variant::Classic) => 54,
        (12, _) => 48,
        (_, Variant::Classic) => 104,
        (_, _) => 96,
    }
}

/// A built-in profile's clue range for a shape, if it has one.
pub(super) fn usual_clues(
    difficulty: Difficulty,
    size: usize,
    rules: Rules,
) -> Option<Span<usize>> {
    if rules.has(Variant::Killer) {
        let of_81 = |clues: usize| clues * size.min(MAX_SIZE).pow(2) / 81;
        let [min, max] = match difficulty {
            Difficulty::Beginner => [26, 36].map(of_81),
            Difficulty::Easy => [10, 22].map(of_81),
            _ => [0; 2],
        };
        return Some(Span { min, max });
    }
    // Where digging ends under further rules is known too roughly to bound the harder bands.
    let is_bounded = rules.are_of_first_release() || difficulty < Difficulty::Medium;
    is_bounded.then(|| scaled_clues(difficulty, size, rules))
}

/// A profile's clue range for another shape. It counts blanks as a share of the most that the shape
/// usually allows, and keeps the share that the range has on classic 9x9.
fn scaled_clues(difficulty: Difficulty, size: usize, rules: Rules) -> Span<usize> {
    let cells = size.saturating_mul(size).min(MAX_CELLS);
    let most_blanks = cells.saturating_sub(usual_fewest_clues(size, rules));
    let classic_blanks = 81 - usual_fewest_clues(9, Rules::CLASSIC);
    let Span { min, max } = BUILT_IN[difficulty as usize].clues;
    Span {
        min: cells.saturating_sub(((81 - min) * most_blanks).div_ceil(classic_blanks)).max(1),
        max: cells - (81 - max) * most_blanks / classic_blanks,
    }
}

/// The highest rating that puzzles of a shape can have. At size 4 every classic and diagonal
/// puzzle has been tried, and further rules leave only fewer grids.
pub(super) fn highest_rating(size: usize, rules: Rules, symmetry: Symmetry) -> Rating {
    match (size, rules.leading(), symmetry) {
        (_, Variant::Killer, _) => Rating::TOP,
        (4, Variant::Diagonal, Symmetry::None) => *Difficulty::Easy.ratings().end(),
        (4, ..) => *Difficulty::Beginner.ratings().end(),
        _ => Rating::TOP,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generate::{Profile, Request};

    #[test]
    fn the_files_say_what_the_names_mean() {
        for (&difficulty, json) in Difficulty::ALL.iter().zip(FILES) {
            assert!(json.contains(&format!(r#""name": "{difficulty}""#)));
            assert_eq!(Profile::from_json(json).unwrap().resolve(), Ok(Request::from(difficulty)));
        }
    }
}
