//! Ratings on the Sudoku Explainer 1.2.1 scale, and the bands that they fall in.

use crate::grid::{named_enum, shortened};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

/// A value on the Sudoku Explainer 1.2.1 scale, such as 7.2, held exactly in tenths.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rating(u8);

impl Rating {
    /// Explainer's value for a puzzle that none of its techniques solves. No step reaches it.
    pub(crate) const TOP: Self = Self(200);

    /// `Rating::from_tenths(72)` is 7.2.
    pub const fn from_tenths(tenths: u8) -> Self {
        Self(tenths)
    }

    /// The rating times ten.
    pub const fn tenths(self) -> u8 {
        self.0
    }

    pub(crate) const fn plus(self, tenths: usize) -> Self {
        Self(self.0 + tenths as u8)
    }
}

impl From<Rating> for f64 {
    fn from(rating: Rating) -> f64 {
        f64::from(rating.0) / 10.0
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}.{}", self.0 / 10, self.0 % 10))
    }
}

/// A text that is not a [`Rating`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{0}` is not a rating: give a number up to 20 with at most one decimal, such as 4.2")]
pub struct RatingError(String);

impl FromStr for Rating {
    type Err = RatingError;

    fn from_str(text: &str) -> Result<Self, RatingError> {
        let number = text.trim().parse::<f64>().ok();
        let nearest = number.map(|number| Self((number * 10.0).round() as u8));
        let exact = nearest.filter(|&rating| Some(rating.into()) == number && rating <= Self::TOP);
        exact.ok_or_else(|| RatingError(shortened(text).into()))
    }
}

impl Serialize for Rating {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_f64((*self).into())
    }
}

impl<'de> Deserialize<'de> for Rating {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        f64::deserialize(deserializer)?.to_string().parse().map_err(de::Error::custom)
    }
}

named_enum! {
    /// A named band of ratings, and the built-in profile that makes its puzzles.
    pub enum Difficulty as "difficulty" {
        /// Hidden singles in boxes.
        Beginner = "beginner",
        /// Hidden singles in lines.
        Easy = "easy",
        /// Direct patterns and naked singles.
        Medium = "medium",
        /// Locked candidates, pairs, triples, X-wings and swordfish.
        Hard = "hard",
        /// Wings, uniqueness, quads and jellyfish.
        Expert = "expert",
        /// Cycles and forcing chains.
        Master = "master",
        /// Nishio, and multiple, dynamic and nested chains.
        Extreme = "extreme",
    }
}

impl Difficulty {
    /// The bands tile the scale, so every rating has one name.
    pub const fn ratings(self) -> RangeInclusive<Rating> {
        let (lowest, highest) = match self {
            Self::Beginner => (10, 12),
            Self::Easy => (13, 15),
            Self::Medium => (16, 25),
            Self::Hard => (26, 41),
            Self::Expert => (42, 64),
            Self::Master => (65, 75),
            Self::Extreme => (76, Rating::TOP.tenths()),
        };
        Rating::from_tenths(lowest)..=Rating::from_tenths(highest)
    }
}

impl Rating {
    /// The band that the rating lies in.
    pub fn difficulty(self) -> Difficulty {
        let bands = Difficulty::ALL.iter().copied();
        bands.rev().find(|band| *band.ratings().start() <= self).unwrap_or(Difficulty::Beginner)
    }
}
