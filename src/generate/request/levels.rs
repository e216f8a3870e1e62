//! The built-in levels. Each is an ordinary profile, whose minutes lie well inside the level's own.
//!
//! They are part of a resolved request, so a change to any of them moves seeds.

use std::sync::LazyLock;

use serde_json::Value;

use super::{Cycle, Profile, Request};
use crate::grade::TOP_LEVEL;

const FILES: [&str; TOP_LEVEL as usize] = [
    include_str!("../../../difficulty-profiles/level-1.json"),
    include_str!("../../../difficulty-profiles/level-2.json"),
    include_str!("../../../difficulty-profiles/level-3.json"),
    include_str!("../../../difficulty-profiles/level-4.json"),
    include_str!("../../../difficulty-profiles/level-5.json"),
    include_str!("../../../difficulty-profiles/level-6.json"),
    include_str!("../../../difficulty-profiles/level-7.json"),
    include_str!("../../../difficulty-profiles/level-8.json"),
];

/// Each with its description.
static LEVELS: LazyLock<[(Profile, String); FILES.len()]> = LazyLock::new(|| {
    FILES.map(|json| {
        let fields: Value = serde_json::from_str(json).expect("a built-in level is JSON");
        let description = fields["description"].as_str().unwrap_or_default().to_owned();
        (Profile::from_json(json).expect("a built-in level is a profile"), description)
    })
});

fn built_in(level: u8) -> Option<&'static (Profile, String)> {
    LEVELS.get(usize::from(level).checked_sub(1)?)
}

pub(super) fn profile(level: u8) -> Option<&'static Profile> {
    built_in(level).map(|(profile, _)| profile)
}

impl Request {
    /// The level of its puzzles, if one is asked for and they all have the same.
    pub fn level(&self) -> Option<u8> {
        self.level.as_ref().and_then(Cycle::only)
    }

    /// What a player can expect at that level, in a line.
    pub fn level_description(&self) -> Option<&'static str> {
        built_in(self.level()?).map(|(_, description)| description.as_str())
    }

    pub(crate) fn has_levels(&self) -> bool {
        self.level.is_some()
    }
}
