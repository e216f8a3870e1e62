//! The planner: picks the search for a request, and makes attempts with it.

use std::collections::HashSet;

use super::digger::Condition;
use super::filler::Opening;
use super::judge::{Found, only_singles};
use super::key::{Key, is_plain};
use super::layout::{Layout, Start, Steer};
use super::meter::{Meter, USUAL_WORK_LIMIT};
use super::reach::Reach;
use super::request::{Request, Span};
use super::search::deepen::Deepening;
use super::search::lay::Laying;
use super::search::{Digging, carve, fit, scour};
use crate::grade::{Difficulty, Rating, TOP_LEVEL, Technique, usual_fewest_clues};
use crate::grid::{Geometry, Rules, Set, Symmetry, WideTables};
use crate::solve::{General, Singles, Solver};

/// Limits on an attempt. They decide when it stops, never which puzzle it finds.
pub(super) struct Terms<'a> {
    /// The attempt is cut short once it has done more work than this.
    pub(super) allowance: u64,
    /// The threads that it may use.
    pub(super) threads: usize,
    /// A long attempt asks this now and then, and ends if its result no longer matters.
    pub(super) is_wanted: &'a dyn Fn() -> bool,
}

#[derive(Debug, PartialEq)]
pub(super) struct Attempt {
    pub(super) found: Option<Found>,
    /// If this is more than the attempt was allowed, it was cut short and `found` means nothing.
    pub(super) work: u64,
}

/// The numbers that a request's key can have. A pack stores that number as its `engine`.
#[derive(Clone, Copy, Debug)]
pub(super) struct KeyNumbers {
    /// That of a new run.
    pub(super) usual: u32,
    /// A pack may have a number from here up to the usual one. Its puzzles then came from a search
    /// that seldom met the request, so the same key must not stand for those of today's search.
    pub(super) lowest: u32,
}

impl KeyNumbers {
    pub(super) fn of(request: &Request, is_dated: bool) -> Self {
        let lowest = if is_plain(request) && !is_dated { 1 } else { 2 };
        let usual = request.cycle().iter().map(least_key_number).fold(lowest, u32::max);
        Self { usual, lowest }
    }
}

/// How the puzzles of one request and seed are searched for.
#[derive(Debug)]
pub(super) struct Planner {
    key: Key,
    /// One for each entry of the request's cycle.
    plans: Vec<Plan>,
}

impl Planner {
    pub(super) fn new(request: &Request, seed: &str, key_number: u32) -> Self {
        // Near the far ends, digging and changing digits both work. A key must keep its puzzles, so
        // there the number 1 stands for digging.
        let plans = request.cycle().into_iter().map(|entry| Plan::new(entry, key_number > 1));
        Self { key: Key::new(key_number, request, seed), plans: plans.collect() }
    }

    /// One try for a puzzle. It depends on the two numbers alone, so any thread can make it.
    pub(super) fn attempt(&self, index: u64, number: u64, terms: &Terms) -> Attempt {
        let plan = self.plan(index);
        let Request { size, variant, .. } = plan.target;
        let meter = Meter::new(size, variant, terms.allowance, terms.threads);
        let run = Run { plan, is_wanted: terms.is_wanted };
        let found =
            plan.layout.fill_and_steer(&plan.opening, &run, self.key.stream(index, number), &meter);
        Attempt { found: found.filter(|found| plan.keeps(found)), work: meter.spent() }
    }

    /// The request that the puzzle at an index meets.
    pub(super) fn request_at(&self, index: u64) -> &Request {
        let plan = self.plan(index);
        plan.sieve.as_ref().unwrap_or(&plan.target)
    }

    /// The place in the cycle of the puzzle at an index.
    pub(super) fn turn(&self, index: u64) -> usize {
        (index % self.turns() as u64) as usize
    }

    pub(super) fn turns(&self) -> usize {
        self.plans.len()
    }

    fn plan(&self, index: u64) -> &Plan {
        &self.plans[self.turn(index)]
    }

    /// The work spent on one puzzle before giving up.
    pub(super) fn work_limit(&self) -> u64 {
        let limit = |plan: &Plan| match &plan.search {
            Search::Deepen(deepening) => deepening.work_limit(),
            Search::Fit | Search::Scour => fit::work_limit(&plan.target),
            _ => USUAL_WORK_LIMIT,
        };
        self.plans.iter().map(limit).fold(USUAL_WORK_LIMIT, u64::max)
    }

    pub(super) fn best_miss(&self) -> Option<Rating> {
        let best = |plan: &Plan| match &plan.search {
            Search::Deepen(deepening) => deepening.best_miss(),
            _ => None,
        };
        self.plans.iter().filter_map(best).max()
    }
}

/// Whether a search from a fixed seed finds so many different puzzles within so much work.
pub(super) fn finds_within(request: &Request, count: usize, work: u64) -> bool {
    let planner = Planner::new(request, "", KeyNumbers::of(request, false).usual);
    let (mut allowance, mut found) = (work, HashSet::new());
    for number in 0.. {
        let attempt =
            planner.attempt(0, number, &Terms { allowance, threads: 1, is_wanted: &|| true });
        let Some(left) = allowance.checked_sub(attempt.work) else { break };
        allowance = left;
        found.extend(attempt.found.map(|found| found.puzzle));
        if found.len() == count {
            return true;
        }
    }
    false
}

#[derive(Debug)]
struct Plan {
    /// What the search steers towards.
    target: Request,
    /// The request itself, if the target only [stands in](stand_in) for it.
    sieve: Option<Request>,
    layout: Layout,
    opening: Opening,
    search: Search,
}

#[derive(Debug)]
enum Search {
    /// With the clue counts that the range and the symmetry allow.
    Dig(Digging, Vec<usize>),
    Fit,
    Scour,
    Deepen(Deepening),
    Lay(&'static dyn Laying),
    Carve,
}

impl Plan {
    fn new(request: Request, may_change_digits: bool) -> Self {
        let (target, sieve) = match stand_in(&request) {
            Some(target) => (target, Some(request)),
            None => (request, None),
        };
        let search = if target.extent().is_wide() {
            Search::Carve
        } else if let Some(laying) = target.variant.laying() {
            Search::Lay(laying)
        } else if let Some(deepening) = Deepening::of(&target).filter(|_| may_change_digits) {
            Search::Deepen(deepening)
        } else if scour::suits(&target) {
            Search::Scour
        } else if target.pattern.is_some()
            || has_too_few_clues_to_dig(&target)
            || (has_few_clues(&target) && may_change_digits)
        {
            Search::Fit
        } else if descent_stops_short(&target) {
            Search::Dig(Digging::Pad, target.clue_counts())
        } else {
            Search::Dig(digging_for(&target), target.clue_counts())
        };
        let is_tight = target.level.is_some() && target.variant.before_laying().go_beyond_houses();
        let opening = match target.wished() {
            wished if !wished.is_empty() => Opening::Wished(wished),
            _ if is_tight => Opening::FirstBox,
            _ => Opening::FreeBoxes,
        };
        Self { layout: Layout::of(&target), opening, target, sieve, search }
    }

    fn keeps(&self, Found { puzzle, grade, .. }: &Found) -> bool {
        self.sieve.as_ref().is_none_or(|request| {
            request.needs.is_none_or(|needed| Some(needed) == grade.hardest())
                && request.check_demand(puzzle).is_ok()
        })
    }
}

struct Run<'a> {
    plan: &'a Plan,
    is_wanted: &'a dyn Fn() -> bool,
}

impl Steer for Run<'_> {
    fn steer<B: Solver>(&self, start: Start<B>) -> Option<Found> {
        let request = &self.plan.target;
        match &self.plan.search {
            Search::Dig(digging, counts) => digging.run(request, counts, start),
            Search::Fit => fit::run(request, start),
            Search::Scour => scour::run(request, start),
            Search::Deepen(deepening) => deepening.run(request, start, self.is_wanted),
            Search::Lay(laying) => {
                let Start { shape, solution, random, meter, .. } = start;
                let cells = solution.geometry().cells().iter();
                let digits: Vec<_> = cells.map(|cell| solution.digit(cell)).collect();
                laying.run(request, (shape, &digits), random, meter)
            }
            Search::Carve => unreachable!("only a wide board is carved"),
        }
    }

    fn steer_wide<'a>(&'a self, start: Start<'a, General<&'a WideTables>>) -> Option<Found> {
        carve::run(&self.plan.target, start)
    }
}

fn digging_for(request: &Request) -> Digging {
    let Request { size, variant, minimal, rating, .. } = *request;
    let is_for_players = request.is_for_players();
    if request.needs == Some(Technique::FullHouse) {
        return Digging::Peel;
    }
    if !minimal {
        // The lowest ratings are below those of any singles but full houses.
        let full_houses = (rating.max < Technique::HiddenSingle.base() && !is_for_players)
            .then_some(Singles::InBoxes);
        if let Some(singles) = only_singles(request).or(full_houses) {
            return Digging::Walk(Condition::SolvedBy(singles));
        }
        let has_many_clues = request.clue_span().min > usual_fewest_clues(size, variant) + size;
        if has_many_clues && wants_more_than_singles(request) {
            return Digging::Pad;
        }
        if size > 9 || variant != Rules::CLASSIC {
            return Digging::Descend;
        }
    }
    match rating.min.difficulty() {
        _ if is_for_players => Digging::Walk(Condition::Unique),
        _ if size > 12 => Digging::Pare,
        Difficulty::Extreme if request.is_classic_9x9() => Digging::Climb,
        _ => Digging::Walk(Condition::Unique),
    }
}

/// Whether it asks for a rating that hidden singles do not reach.
fn wants_more_than_singles(request: &Request) -> bool {
    !request.is_for_players() && request.rating.min.difficulty() >= Difficulty::Medium
}

/// Whether it allows far fewer clues than digging usually leaves: up to 22 on classic 9x9, or 21
/// without a symmetry.
fn has_few_clues(request: &Request) -> bool {
    let percent = if request.symmetry == Symmetry::None { 75 } else { 80 };
    request.size >= 8
        && request.clue_span().max * 100
            <= usual_fewest_clues(request.size, request.variant) * percent
}

fn has_too_few_clues_to_dig(request: &Request) -> bool {
    request.clue_span().max < Reach::of(request).fewest_dug()
}

/// The number rises wherever a lower one stands for a search that would mostly give up.
fn least_key_number(request: &Request) -> u32 {
    let stand_in = stand_in(request);
    let deepening = Deepening::of(stand_in.as_ref().unwrap_or(request));
    if request.extent().is_wide() {
        1
    } else if (!request.is_for_players() && stand_in.is_some())
        || deepening.is_some_and(|deepening| deepening.breeds_from_the_best())
    {
        3
    } else if Deepening::of(request).is_some() {
        let is_too_hard_to_dig = request.rating.min > Reach::of(request).highest_dug();
        if is_too_hard_to_dig || has_too_few_clues_to_dig(request) { 2 } else { 1 }
    } else if has_too_few_clues_to_dig(request) {
        if has_few_clues(request) && !scour::suits(request) { 2 } else { 3 }
    } else if descent_stops_short(request) {
        3
    } else {
        1
    }
}

/// Whether hidden singles nearly always dig right down to the clue range. A descent then has no
/// clue left to take out, and ends with a puzzle that is too easy.
fn descent_stops_short(request: &Request) -> bool {
    let is_dug = request.variant.laying().is_none()
        && request.pattern.is_none()
        && Deepening::of(request).is_none();
    is_dug
        && wants_more_than_singles(request)
        && digging_for(request) == Digging::Descend
        && (request.clue_counts().first())
            .is_some_and(|&fewest| Reach::of(request).singles_dig_to(fewest))
}

/// Most puzzles with these ratings are of the top level.
const TOP_LEVEL_RATINGS: Span<Rating> =
    Span { min: Rating::from_tenths(83), max: Rating::from_tenths(89) };
/// The two hardest techniques are seldom needed at their own lowest values, which easier
/// techniques reach too, with chains that are long enough.
const DYNAMIC_PLUS_CHAIN_RATINGS: Span<Rating> =
    Span { min: Rating::from_tenths(95), max: Rating::from_tenths(102) };
const NESTED_CHAIN_RATINGS: Span<Rating> = Span { min: Rating::from_tenths(99), max: Rating::TOP };

/// The hardest steps are too slow to steer by. A request for them is searched for among the
/// ratings at which they are common, and only the puzzles that meet it are kept.
fn stand_in(request: &Request) -> Option<Request> {
    let deepest = request.deepest_chain();
    let usual = match deepest {
        _ if request.variant.laying().is_some() || request.extent().is_wide() => return None,
        Some(Technique::NestedChain) => NESTED_CHAIN_RATINGS,
        Some(_) => DYNAMIC_PLUS_CHAIN_RATINGS,
        None if request.needs.is_none() && request.level() == Some(TOP_LEVEL) => TOP_LEVEL_RATINGS,
        None => return None,
    };
    let Span { min, max } = request.rating;
    let helps = request.is_for_players() || min < usual.min;
    (helps && usual.overlaps(request.rating)).then(|| Request {
        rating: Span { min: min.max(usual.min), max: max.min(usual.max) },
        hardest: request.hardest.or(deepest.filter(|&it| it == Technique::NestedChain)),
        level: None,
        needs: None,
        toolkit: None,
        toolkit_steps: None,
        ..request.clone()
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generate::Profile;
    use crate::grid::{Shape, Tables};

    /// Or else a search that cannot succeed would take many minutes to give up.
    #[test]
    fn moves_that_find_nothing_to_dig_among_the_givens_still_count_as_work() {
        let terms = &Terms { allowance: u64::MAX, threads: 1, is_wanted: &|| true };
        let easy =
            "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
        for level in 4..=7 {
            let request = Profile::new().level(level).set("givens", easy).unwrap();
            let attempt = Planner::new(&request.resolve().unwrap(), "", 2).attempt(0, 0, terms);
            assert!(attempt.found.is_none() && attempt.work > 50_000, "{attempt:?}");
        }
    }

    #[test]
    fn the_general_solver_on_run_time_tables_finds_the_very_same_puzzles() {
        let terms = &Terms { allowance: u64::MAX, threads: 1, is_wanted: &|| true };
        let built_in = Difficulty::ALL.iter().map(|&band| Profile::new().difficulty(band));
        let others = [
            Profile::new().minimal().symmetry(Symmetry::None),
            Profile::new().difficulty(Difficulty::Expert).clues(40..=44),
        ];
        for request in built_in.chain(others).map(|profile| profile.resolve().unwrap()) {
            let [tuned, mut general] = [(); 2].map(|()| Planner::new(&request, "same", 1));
            let tables = Tables::of(&Shape::CLASSIC);
            general.plans[0].layout =
                Layout::Fixed(Shape::CLASSIC, tables.into(), request.symmetry.orbits(9));
            let successes = (0..1000).filter(|&attempt| {
                let made = tuned.attempt(0, attempt, terms).found;
                assert_eq!(general.attempt(0, attempt, terms).found, made, "{request}");
                made.is_some()
            });
            assert_eq!(successes.take(4).count(), 4);
        }
    }
}
