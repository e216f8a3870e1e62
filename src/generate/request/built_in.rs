//! The built-in profiles: the bands, with how they carry over to other shapes, and the levels.
//!
//! Their values are part of a resolved request, so a change to any of them moves seeds.

use std::sync::LazyLock;

use serde::Deserialize;
use serde_json::Value;

use super::{Profile, Span};
use crate::grade::{Difficulty, TOP_LEVEL, is_measured, usual_fewest_clues};
use crate::grid::{MAX_CELLS, Rules};

#[derive(Deserialize)]
struct Band {
    description: String,
    clues: Span<usize>,
}

/// In the order of [`Difficulty`].
const BAND_FILES: [&str; 7] = [
    include_str!("../../../difficulty-profiles/beginner.json"),
    include_str!("../../../difficulty-profiles/easy.json"),
    include_str!("../../../difficulty-profiles/medium.json"),
    include_str!("../../../difficulty-profiles/hard.json"),
    include_str!("../../../difficulty-profiles/expert.json"),
    include_str!("../../../difficulty-profiles/master.json"),
    include_str!("../../../difficulty-profiles/extreme.json"),
];

static BANDS: LazyLock<[Band; 7]> = LazyLock::new(|| {
    BAND_FILES.map(|json| serde_json::from_str(json).expect("a valid built-in profile"))
});

impl Difficulty {
    /// What the hardest steps of its puzzles are.
    pub fn description(self) -> &'static str {
        &BANDS[self as usize].description
    }
}

const LEVEL_FILES: [&str; TOP_LEVEL as usize] = [
    include_str!("../../../difficulty-profiles/level-1.json"),
    include_str!("../../../difficulty-profiles/level-2.json"),
    include_str!("../../../difficulty-profiles/level-3.json"),
    include_str!("../../../difficulty-profiles/level-4.json"),
    include_str!("../../../difficulty-profiles/level-5.json"),
    include_str!("../../../difficulty-profiles/level-6.json"),
    include_str!("../../../difficulty-profiles/level-7.json"),
    include_str!("../../../difficulty-profiles/level-8.json"),
];

/// Each with its description. A level's minutes lie well inside those that define it.
static LEVELS: LazyLock<[(Profile, String); LEVEL_FILES.len()]> = LazyLock::new(|| {
    LEVEL_FILES.map(|json| {
        let fields: Value = serde_json::from_str(json).expect("a built-in level is JSON");
        let description = fields["description"].as_str().unwrap_or_default().to_owned();
        (Profile::from_json(json).expect("a built-in level is a profile"), description)
    })
});

pub(super) fn built_in_level(level: u8) -> Option<&'static (Profile, String)> {
    LEVELS.get(usize::from(level).checked_sub(1)?)
}

pub(super) fn level_profile(level: u8) -> Option<&'static Profile> {
    built_in_level(level).map(|(profile, _)| profile)
}

/// A built-in profile's clue range for a shape, if it has one.
pub(super) fn usual_clues(
    difficulty: Difficulty,
    size: usize,
    rules: Rules,
) -> Option<Span<usize>> {
    if let Some(laying) = rules.laying() {
        return Some(laying.usual_clues(difficulty, size));
    }
    // Where digging ends under further rules is known too roughly to bound the harder bands.
    let is_bounded = is_measured(rules) || difficulty < Difficulty::Medium;
    is_bounded.then(|| scaled_clues(difficulty, size, rules))
}

/// A profile's clue range for another shape. It counts blanks as a share of the most that the shape
/// usually allows, and keeps the share that the range has on classic 9x9.
fn scaled_clues(difficulty: Difficulty, size: usize, rules: Rules) -> Span<usize> {
    let cells = rules.extent(size).cells.min(MAX_CELLS);
    let most_blanks = cells.saturating_sub(usual_fewest_clues(size, rules));
    let classic_blanks = 81 - usual_fewest_clues(9, Rules::CLASSIC);
    let Span { min, max } = BANDS[difficulty as usize].clues;
    Span {
        min: cells.saturating_sub(((81 - min) * most_blanks).div_ceil(classic_blanks)).max(1),
        max: cells - (81 - max) * most_blanks / classic_blanks,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generate::Request;

    #[test]
    fn the_files_say_what_the_names_mean() {
        for (&difficulty, json) in Difficulty::ALL.iter().zip(BAND_FILES) {
            assert!(json.contains(&format!(r#""name": "{difficulty}""#)));
            assert_eq!(Profile::from_json(json).unwrap().resolve(), Ok(Request::from(difficulty)));
        }
    }
}
