//! A default never makes a request fail: one that nobody named gives way where it must.
//!
//! What is decided here is part of the request. So a default gives way only where the search would
//! mostly give up with it, or seeds that people use would move.

use super::{Checked, Profile, Request, RequestError, Span};
use crate::generate::meter::USUAL_WORK_LIMIT;
use crate::generate::planner::finds_within;
use crate::generate::reach::Reach;
use crate::grade::{Difficulty, Technique, usual_fewest_clues};
use crate::grid::{Cells, Set, Symmetry};

/// The minutes that puzzles of each band take often enough while they have the band's usual clues.
const MINUTES_WITH_USUAL_CLUES: [(f64, f64); 7] = [
    (1.6, 5.0),
    (3.0, f64::MAX),
    (4.0, f64::MAX),
    (5.6, f64::MAX),
    (5.0, f64::MAX),
    (6.0, f64::MAX),
    (0.0, f64::MAX),
];
/// About three seconds. A pattern that takes longer for one puzzle often makes a run give up.
const WORK_OF_A_TRIAL: u64 = USUAL_WORK_LIMIT / 10;
/// With more clues, puzzles are quicker than level 1 usually asks.
const MOST_CLUES_FOR_LEVEL_1_MINUTES: usize = 59;

impl Profile {
    /// The request with as many of the usual defaults as can stand. If none will do, the error is
    /// that of the loosest, so it blames only what was named.
    pub(super) fn with_defaults_that_stand(&self) -> Result<Request, RequestError> {
        Request::refuse_shape(self.implied_size(), self.variant.unwrap_or_default())?;
        self.refuse_wishes()?;
        let asymmetric = |profile: &Self| Self {
            symmetry: profile.symmetry.or(Some(Symmetry::None)),
            ..profile.clone()
        };
        let any_band =
            Self { rating: self.rating.or(self.usual_band().map(|_| Span::ANY)), ..self.clone() };
        for profile in [self, &asymmetric(self), &any_band] {
            let request = profile.with_defaults();
            if request.refuse().is_ok() && profile.defaults_stand_in(&request) {
                return Ok(request);
            }
        }
        let loosest = asymmetric(&any_band).with_defaults();
        loosest.refuse().map(|()| loosest)
    }

    pub(super) fn refuse_wishes(&self) -> Checked {
        Request { size: self.implied_size(), ..self.as_request() }.refuse_wishes()
    }

    fn defaults_stand_in(&self, request: &Request) -> bool {
        (self.symmetry.is_some() || request.cycle().iter().all(half_turn_stands))
            && self.usual_band().is_none_or(|band| band_stands(band, request))
    }
}

fn half_turn_stands(request: &Request) -> bool {
    let reach = Reach::of(request);
    // Puzzles with the two hardest techniques take many minutes each under a symmetry.
    request.deepest_chain().is_none()
        && request.reaches_level()
        && request.rating.min <= reach.highest_under_half_turn()
        && request.clue_span().max >= reach.fewest_under_half_turn()
        && !request.must_fit_lines()
        && (!has_many_givens(request)
            || is_no_harder_than(request, &Request { symmetry: Symmetry::None, ..request.clone() }))
}

/// Whether the givens may decide how hard the puzzles can be.
fn has_many_givens(request: &Request) -> bool {
    request.kept::<Cells>().len() * 6 > request.extent().cells
}

/// Whether a trial finds a puzzle for the request, or else none for a looser one either.
fn is_no_harder_than(request: &Request, looser: &Request) -> bool {
    // Wishes that leave a band within reach mostly leave it easy to find.
    let work = if request.has_wishes() { WORK_OF_A_TRIAL / 6 } else { WORK_OF_A_TRIAL };
    finds_within(request, 1, work) || !finds_within(looser, 1, work / 4)
}

fn band_stands(band: Difficulty, request: &Request) -> bool {
    // Without hidden singles, nearly every puzzle that can be solved has only full houses.
    if band > Difficulty::Beginner && request.forbid.contains(&Technique::HiddenSingle) {
        return false;
    }
    // What is allowed depends on where the clues stand, so an unusual pattern or wish is tried.
    let usual = usual_fewest_clues(request.size, request.variant);
    let is_usual = match request.pattern {
        // There is just one such puzzle, of whatever band.
        Some(_) if request.variant == request.variant.fixed() && request.fixes_solution() => {
            return false;
        }
        Some(pattern) => {
            (usual * 5 / 6..=usual + request.size).contains(&pattern.clues())
                && !request.has_wishes()
        }
        None if !Reach::of(request).clues_of_usual_band(band).overlaps(request.clue_span()) => {
            return false;
        }
        None => !has_many_givens(request),
    };
    let clues = request.clues.filter(|_| !request.has_wishes());
    is_usual || is_no_harder_than(request, &Request { rating: Span::ANY, clues, ..request.clone() })
}

/// The clues for a band where none are named: its `usual` range, or a wider one, or any number.
pub(super) fn band_clues(
    band: Difficulty,
    usual: Span<usize>,
    request: &Request,
) -> Option<Span<usize>> {
    let (least, most) = MINUTES_WITH_USUAL_CLUES[band as usize];
    let has_only_full_houses = request.forbid.contains(&Technique::HiddenSingle)
        || request.hardest == Some(Technique::FullHouse);
    let stands = request.minutes.is_none_or(|minutes| least < minutes.max && minutes.min < most)
        && !(has_only_full_houses && request.size > 4)
        && request.symmetric_counts().any(|count| usual.contains(count));
    let laying = request.variant.laying();
    stands.then(|| laying.map_or(usual, |laying| laying.needed_clues(band, request)))
}

/// The minutes for a level where none are named.
pub(super) fn level_minutes(level: u8, usual: Span<f64>, named: &Profile) -> Span<f64> {
    let fewest = named.pattern.map(|pattern| pattern.clues()).or(named.clues.map(|it| it.min));
    let is_nearly_full = level == 1 && fewest > Some(MOST_CLUES_FOR_LEVEL_1_MINUTES);
    if is_nearly_full { Span { min: 0.0, ..usual } } else { usual }
}
