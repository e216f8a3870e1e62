//! What the settings that are given imply for those that are not.

use super::built_in::{level_profile, usual_clues};
use super::giving_way::{band_clues, level_minutes};
use super::levels::on_other_shape;
use super::{Cycle, Profile, Request, Span, Wish};
use crate::grade::{Difficulty, Rating, Technique};
use crate::grid::{Pattern, Rules, Symmetry};

impl Profile {
    /// Of a cycle, this leaves open whatever differs from entry to entry.
    pub(super) fn with_defaults(&self) -> Request {
        let level = self.level.as_ref().and_then(Cycle::only);
        let with_level = level.and_then(|level| {
            let usual = level_profile(level)?.clone();
            let (size, rules) = (self.implied_size(), self.variant.unwrap_or_default());
            if (size, rules) != (9, Rules::CLASSIC) {
                return Some(self.clone().or(on_other_shape(usual, size, rules)));
            }
            let clues = usual.clues.filter(|_| self.minimal != Some(true));
            let minutes = usual.minutes.map(|minutes| level_minutes(level, minutes, self));
            Some(self.clone().or(Self { clues, minutes, ..usual }))
        });
        let request = with_level.as_ref().unwrap_or(self).with_band();
        match (self.clues, request.clues) {
            (None, Some(usual)) => {
                Request { clues: Some(request.with_room_for_givens(usual)), ..request }
            }
            _ => request,
        }
    }

    /// The difficulty, if no setting says how hard the puzzles are to be.
    pub(super) fn usual_band(&self) -> Option<Difficulty> {
        let has_target = self.has_band()
            || self.hardest.is_some()
            || self.minutes.is_some()
            || self.require.as_ref().is_some_and(|required| !required.is_empty());
        let usual = if self.implied_size() < 8 { Difficulty::Beginner } else { Difficulty::Medium };
        (!has_target).then_some(usual)
    }

    fn has_band(&self) -> bool {
        self.difficulty.is_some() || self.rating.is_some() || self.as_request().is_for_players()
    }

    pub(super) fn implied_size(&self) -> usize {
        let wished = self.givens.iter().chain(&self.solution).find_map(Wish::size);
        self.size.or(self.pattern.map(Pattern::size)).or(wished).unwrap_or(9)
    }

    fn with_band(&self) -> Request {
        let given = self.as_request();
        let (require, forbid) = (in_ladder_order(&given.require), in_ladder_order(&given.forbid));
        let hardest = self.hardest.or(require.last().copied().filter(|_| !self.has_band()));
        let difficulty = self.difficulty.clone().or_else(|| Cycle::new(&[self.usual_band()?]));
        let band = difficulty.as_ref().and_then(Cycle::only);
        let implied = difficulty.as_ref().map(all_ratings);
        let implied = implied.or(hardest.map(|technique| technique.ratings().into()));
        let mut request = Request {
            size: self.implied_size(),
            difficulty: difficulty.filter(|_| band.is_none()),
            rating: self.rating.or(implied).unwrap_or(Span::ANY),
            require,
            forbid,
            hardest,
            ..given
        };
        if request.pattern.is_some() {
            (request.clues, request.symmetry) = (None, Symmetry::None);
        } else if request.clues.is_none() && !request.minimal && request.level.is_none() {
            request.clues = band.and_then(|band| {
                band_clues(band, usual_clues(band, request.size, request.variant)?, &request)
            });
        }
        request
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
    Technique::ALL.iter().copied().filter(|technique| listed.contains(technique)).collect()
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

/// The plainest settings that resolve to the request. What is implied by a default, a level, a
/// built-in profile or a required technique is left implied, so that it follows when other settings
/// are changed.
impl From<&Request> for Profile {
    fn from(request: &Request) -> Self {
        let mut plainest = request.as_profile();
        let mut simplify = |change: &dyn Fn(&mut Self)| {
            let mut plainer = plainest.clone();
            change(&mut plainer);
            let is_same = plainer.resolve().is_ok_and(|resolved| resolved == *request);
            if is_same {
                plainest = plainer;
            }
            is_same
        };
        if request.level.is_some() {
            simplify(&|profile| profile.clues = None);
            simplify(&|profile| profile.minutes = None);
            simplify(&|profile| profile.toolkit = None);
            simplify(&|profile| profile.toolkit_steps = None);
        }
        let band = Cycle::new(&[request.rating.min.difficulty()]);
        if !simplify(&|it| (it.difficulty, it.rating, it.clues) = (band.clone(), None, None)) {
            simplify(&|profile| (profile.rating, profile.hardest) = (None, None));
        }
        if request.symmetry == Symmetry::default() {
            simplify(&|profile| profile.symmetry = None);
        }
        plainest
    }
}
