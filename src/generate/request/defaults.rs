//! What the settings that are given imply for those that are not.

use super::built_in::usual_clues;
use super::{Cycle, Profile, Request, Span, levels};
use crate::grade::{Difficulty, Rating, Technique};
use crate::grid::{Pattern, Symmetry};

impl Profile {
    /// Of a cycle, this leaves open whatever differs from entry to entry.
    pub(super) fn with_defaults(&self) -> Request {
        let level = self.level.as_ref().and_then(Cycle::only).and_then(levels::profile);
        let with_level = level.map(|level| {
            let clues = level.clues.filter(|_| self.minimal != Some(true));
            self.clone().or(Self { clues, ..level.clone() })
        });
        with_level.as_ref().unwrap_or(self).with_band()
    }

    fn with_band(&self) -> Request {
        let size = self.size.or(self.pattern.map(Pattern::size)).unwrap_or(9);
        let given = Request { size, ..self.as_request() };
        let Request { variant, minimal, pattern, .. } = given;
        let (require, forbid) = (in_ladder_order(&given.require), in_ladder_order(&given.forbid));

        let has_band = self.difficulty.is_some() || self.rating.is_some() || given.is_for_players();
        let hardest = self.hardest.or(require.last().copied().filter(|_| !has_band));
        let has_target = has_band || hardest.is_some() || self.minutes.is_some();
        let usual = if size < 8 { Difficulty::Beginner } else { Difficulty::Medium };
        let difficulty = if has_target { self.difficulty.clone() } else { Cycle::new(&[usual]) };
        let only = difficulty.as_ref().and_then(Cycle::only);

        let implied = difficulty.as_ref().map(all_ratings);
        let implied = implied.or(hardest.map(|technique| technique.ratings().into()));
        let any_rating = Span { min: Technique::FullHouse.base(), max: Rating::TOP };
        let has_own_clues = minimal || self.level.is_some();
        let usual_clues =
            only.filter(|_| !has_own_clues).and_then(|band| usual_clues(band, size, variant));
        // Under a symmetry, puzzles that need the two hardest techniques take many minutes each.
        let needs_deep_chains =
            matches!(self.needs, Some(Technique::DynamicPlusChain | Technique::NestedChain));
        let is_asymmetric = pattern.is_some() || (needs_deep_chains && self.symmetry.is_none());
        Request {
            difficulty: difficulty.filter(|_| only.is_none()),
            rating: self.rating.or(implied).unwrap_or(any_rating),
            clues: self.clues.or(usual_clues).filter(|_| pattern.is_none()),
            symmetry: if is_asymmetric { Symmetry::None } else { given.symmetry },
            require,
            forbid,
            hardest,
            ..given
        }
    }
}

/// From the lowest rating of any of the difficulties to the highest.
pub(super) fn all_ratings(cycle: &Cycle<Difficulty>) -> Span<Rating> {
    let bands = || cycle.values().iter().map(|band| band.ratings());
    Span {
        min: bands().map(|band| *band.start()).fold(Rating::TOP, Rating::min),
        max: bands().map(|band| *band.end()).fold(Rating::default(), Rating::max),
    }
}

fn in_ladder_order(listed: &[Technique]) -> Vec<Technique> {
    Technique::EVERY.iter().copied().filter(|technique| listed.contains(technique)).collect()
}

impl Request {
    /// The requests that its puzzles meet in turn: itself alone, unless it has a cycle.
    pub(crate) fn cycle(&self) -> Vec<Self> {
        let entry = |profile: Profile| profile.with_defaults();
        let whole = || self.as_profile();
        match (&self.difficulty, self.level.as_ref().map(Cycle::values)) {
            (_, Some(levels @ [_, _, ..])) => {
                levels.iter().map(|&level| entry(whole().level(level))).collect()
            }
            (Some(bands), _) => (bands.values().iter())
                .map(|&band| entry(Profile { rating: None, ..whole().difficulty(band) }))
                .collect(),
            (None, _) => vec![self.clone()],
        }
    }
}

/// The plainest settings that resolve to the request. What a level, a built-in profile or a
/// required technique implies is left implied, so that it follows when other settings are changed.
impl From<&Request> for Profile {
    fn from(request: &Request) -> Self {
        let mut plainest = request.as_profile();
        if request.level.is_some() {
            let omissions: [fn(&mut Self); 4] = [
                |profile| profile.clues = None,
                |profile| profile.minutes = None,
                |profile| profile.toolkit = None,
                |profile| profile.toolkit_steps = None,
            ];
            for omit in omissions {
                let mut plainer = plainest.clone();
                omit(&mut plainer);
                if plainer.with_defaults() == *request {
                    plainest = plainer;
                }
            }
        }
        let band = plainest.clone().difficulty(request.rating.min.difficulty());
        let plainer = [
            Self { rating: None, clues: None, ..band },
            Self { rating: None, hardest: None, ..plainest.clone() },
        ];
        plainer.into_iter().find(|profile| profile.with_defaults() == *request).unwrap_or(plainest)
    }
}
