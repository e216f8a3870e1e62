//! Which search a request calls for.

use super::deepening::DeepeningSearch;
use super::fitting::FittingSearch;
use super::killer::KillerSearch;
use super::steering::PlayerSearch;
use crate::generate::engine1;
use crate::generate::meter::Meter;
use crate::generate::request::{Request, Span, usual_fewest_clues};
use crate::grade::{Grade, Rating, TOP_LEVEL, Technique};
use crate::grid::{Puzzle, Symmetry, Variant};
use crate::solve::Random;

/// Most puzzles with these ratings are of the top level.
const TOP_LEVEL_RATINGS: Span<Rating> =
    Span { min: Rating::from_tenths(83), max: Rating::from_tenths(89) };
/// The two hardest techniques are seldom needed at their own lowest values, which easier
/// techniques reach too, with chains that are long enough.
const DYNAMIC_PLUS_CHAIN_RATINGS: Span<Rating> =
    Span { min: Rating::from_tenths(95), max: Rating::from_tenths(102) };
const NESTED_CHAIN_RATINGS: Span<Rating> = Span { min: Rating::from_tenths(99), max: Rating::TOP };

#[derive(Debug)]
pub(super) enum Way {
    Digging(engine1::Search),
    ForPlayers(PlayerSearch),
    Killer(KillerSearch),
    Fitting(FittingSearch),
    Deepening(DeepeningSearch),
    /// The player's hardest steps are too slow to steer by. So this searches among ratings at which
    /// they are common, and keeps the puzzles that meet the request.
    Sifting(Box<(Self, Request)>),
}

impl Way {
    pub(super) fn of(request: Request) -> Self {
        if request.variant.has(Variant::Killer) {
            Self::Killer(KillerSearch::new(request))
        } else if let Some(by_rating) = by_rating_alone(&request) {
            Self::Sifting((Self::of(by_rating), request).into())
        } else if let Some(search) = DeepeningSearch::of(&request) {
            Self::Deepening(search)
        } else if request.pattern.is_some() || has_few_clues(&request) {
            Self::Fitting(FittingSearch::new(request))
        } else if request.is_for_players() {
            Self::ForPlayers(PlayerSearch::new(request))
        } else {
            // It is handed its random streams, so its own seed is never used.
            Self::Digging(engine1::Search::new(&request, ""))
        }
    }

    pub(super) fn find(
        &self,
        random: Random,
        meter: &Meter,
        is_wanted: &dyn Fn() -> bool,
    ) -> Option<(Puzzle, Grade)> {
        match self {
            Self::Digging(search) => search.find(random, meter),
            Self::ForPlayers(search) => search.find(random, meter),
            Self::Killer(search) => search.find(random, meter),
            Self::Fitting(search) => search.find(random, meter),
            Self::Deepening(search) => search.find(random, meter, is_wanted),
            Self::Sifting(sifting) => {
                let (way, request) = &**sifting;
                way.find(random, meter, is_wanted).filter(|(puzzle, grade)| {
                    request.needs.is_none_or(|needed| Some(needed) == grade.hardest())
                        && request.check_demand(puzzle).is_ok()
                })
            }
        }
    }

    pub(super) fn deepening(&self) -> Option<&DeepeningSearch> {
        match self {
            Self::Deepening(search) => Some(search),
            Self::Sifting(sifting) => sifting.0.deepening(),
            _ => None,
        }
    }
}

/// Whether digging seldom meets the request, and changing digits does.
pub(in crate::generate) fn is_far_end(request: &Request) -> bool {
    has_few_clues(request) || DeepeningSearch::of(request).is_some()
}

/// Whether it allows far fewer clues than digging usually leaves: up to 22 on classic 9x9, or 21
/// without a symmetry.
fn has_few_clues(request: &Request) -> bool {
    let percent = if request.symmetry == Symmetry::None { 75 } else { 80 };
    request.size >= 8
        && request.clue_span().max * 100
            <= usual_fewest_clues(request.size, request.variant) * percent
}

/// The request for [`Way::Sifting`] to search by, if this one calls for that.
fn by_rating_alone(request: &Request) -> Option<Request> {
    let usual = match request.needs {
        Some(Technique::NestedChain) => NESTED_CHAIN_RATINGS,
        Some(Technique::DynamicPlusChain) => DYNAMIC_PLUS_CHAIN_RATINGS,
        None if request.level() == Some(TOP_LEVEL) => TOP_LEVEL_RATINGS,
        _ => return None,
    };
    let Span { min, max } = request.rating;
    usual.overlaps(request.rating).then(|| Request {
        rating: Span { min: min.max(usual.min), max: max.min(usual.max) },
        level: None,
        needs: None,
        toolkit: None,
        toolkit_steps: None,
        ..request.clone()
    })
}
