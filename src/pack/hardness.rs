//! A puzzle's one label, on the scale that was asked for.

use std::fmt;

use super::grading::Grading;
use crate::generate::Request;
use crate::grade::Difficulty;

/// How hard a puzzle is said to be. Levels sort before bands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Hardness {
    /// It prints as `level 5`.
    Level(u8),
    /// It prints as `hard`.
    Band(Difficulty),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scale {
    Levels,
    Bands,
}

impl Scale {
    /// A request for a technique or a toolkit is on neither.
    pub(crate) fn of(request: &Request) -> Option<Self> {
        match request.has_levels() {
            true => Some(Self::Levels),
            false => (!request.is_for_players()).then_some(Self::Bands),
        }
    }
}

impl Hardness {
    /// The level if there is one, unless a band was asked for.
    pub(crate) fn of(grading: &Grading, asked: Option<Scale>) -> Self {
        let level = grading.level.filter(|_| asked != Some(Scale::Bands));
        level.map_or(Self::Band(grading.difficulty), Self::Level)
    }
}

impl fmt::Display for Hardness {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Level(level) => write!(f, "level {level}"),
            Self::Band(band) => band.fmt(f),
        }
    }
}
