//! Building a profile, and filling in its defaults.

use std::ops::RangeInclusive;

use super::built_in::scaled_clues;
use super::{Profile, Request, RequestError};
use crate::grade::{Difficulty, Rating, Technique};
use crate::grid::{Symmetry, Variant};

impl Profile {
    /// No settings, which resolves to medium classic 9x9 puzzles.
    pub fn new() -> Self {
        Self::default()
    }

    /// Takes the ratings and clue range of a built-in profile, unless they are set otherwise.
    pub fn difficulty(self, difficulty: Difficulty) -> Self {
        Self { difficulty: Some(difficulty), ..self }
    }

    /// The band of ratings.
    pub fn rating(self, band: RangeInclusive<Rating>) -> Self {
        Self { rating: Some(band.into()), ..self }
    }

    /// The number of givens.
    pub fn clues(self, range: RangeInclusive<usize>) -> Self {
        Self { clues: Some(range.into()), ..self }
    }

    /// The pattern of the givens; a half turn by default.
    pub fn symmetry(self, symmetry: Symmetry) -> Self {
        Self { symmetry: Some(symmetry), ..self }
    }

    /// No clue (with a symmetry, no orbit of clues) can go without losing uniqueness.
    pub fn minimal(self) -> Self {
        Self { minimal: Some(true), ..self }
    }

    /// The graded solve uses each of these. With no difficulty or rating, the highest on the
    /// ladder is also its hardest step.
    pub fn require(self, techniques: &[Technique]) -> Self {
        Self { require: Some(techniques.to_vec()), ..self }
    }

    /// The graded solve uses none of these.
    pub fn forbid(self, techniques: &[Technique]) -> Self {
        Self { forbid: Some(techniques.to_vec()), ..self }
    }

    /// The estimated solving time, for classic 9x9.
    pub fn minutes(self, range: RangeInclusive<f64>) -> Self {
        Self { minutes: Some(range.into()), ..self }
    }

    /// 4, 6, 8, 9, 12 or 16.
    pub fn size(self, size: usize) -> Self {
        Self { size: Some(size), ..self }
    }

    /// The rules; each jigsaw gets regions of its own.
    pub fn variant(self, variant: Variant) -> Self {
        Self { variant: Some(variant), ..self }
    }

    /// These settings, with those of `other` in their place wherever it has any.
    pub fn overridden_by(mut self, other: Self) -> Self {
        if other.difficulty.is_some() {
            (self.rating, self.clues) = (None, None);
        }
        if other.difficulty.is_some() || other.rating.is_some() || other.require.is_some() {
            self.hardest = None;
        }
        other.or(self)
    }

    /// Fills in the defaults, and refuses settings that no puzzle can meet.
    pub fn resolve(&self) -> Result<Request, RequestError> {
        let request = self.with_defaults();
        request.refuse_impossible(self.has_band())?;
        Ok(request)
    }

    fn has_band(&self) -> bool {
        self.difficulty.is_some() || self.rating.is_some()
    }

    pub(super) fn with_defaults(&self) -> Request {
        let given = Request { size: self.size.unwrap_or(9), ..self.as_request() };
        let Request { size, variant, minimal, .. } = given;
        let (require, forbid) = (in_ladder_order(&given.require), in_ladder_order(&given.forbid));

        let has_band = self.has_band();
        let hardest = self.hardest.or(require.last().copied().filter(|_| !has_band));
        let has_target = has_band || hardest.is_some() || self.minutes.is_some();
        let usual = if size < 8 { Difficulty::Beginner } else { Difficulty::Medium };
        let difficulty = if has_target { self.difficulty } else { Some(usual) };

        let implied = difficulty.map(Difficulty::ratings).or(hardest.map(Technique::ratings));
        let any_rating = Technique::FullHouse.base()..=Rating::TOP;
        let usual_clues =
            difficulty.filter(|_| !minimal).map(|band| scaled_clues(band, size, variant));
        Request {
            rating: self.rating.unwrap_or(implied.unwrap_or(any_rating).into()),
            clues: self.clues.or(usual_clues),
            require,
            forbid,
            hardest,
            ..given
        }
    }
}

fn in_ladder_order(listed: &[Technique]) -> Vec<Technique> {
    Technique::ALL.iter().copied().filter(|technique| listed.contains(technique)).collect()
}

/// The plainest settings that resolve to the request. What a built-in profile or a required
/// technique implies is left implied, so that it follows when other settings are changed.
impl From<&Request> for Profile {
    fn from(request: &Request) -> Self {
        let explicit = request.as_profile();
        let difficulty = Some(request.rating.min.difficulty());
        let plainer = [
            Self { difficulty, rating: None, clues: None, ..explicit.clone() },
            Self { rating: None, hardest: None, ..explicit.clone() },
        ];
        plainer.into_iter().find(|profile| profile.with_defaults() == *request).unwrap_or(explicit)
    }
}
