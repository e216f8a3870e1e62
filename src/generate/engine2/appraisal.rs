//! How far a puzzle is from any request, for the searches whose solution keeps changing.

use std::cmp::Reverse;
use std::ops::ControlFlow;

use super::judge;
use crate::generate::engine1::{self, singles_within};
use crate::generate::meter::Meter;
use crate::generate::request::Request;
use crate::grade::{Difficulty, Grade, Ladder, Rating, Technique};
use crate::grid::{Geometry, Puzzle, Set, Shape};
use crate::solve::{Board, CellsOf};

/// The lower is the nearer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Distance {
    /// It fails only in what no search steers by, such as being minimal.
    Detail,
    ForPlayers(judge::Miss),
    ByRating(Reverse<engine1::Miss>),
    /// Only singles are allowed, and they leave so many cells empty.
    Unfilled(usize),
    /// Deep chains are wanted, but simple ones solve it. It has so much openness.
    Shallow(Reverse<isize>),
}

impl Distance {
    /// The rating of a puzzle that was graded and is too easy.
    pub(super) fn rating(self) -> Option<Rating> {
        match self {
            Self::ByRating(Reverse(engine1::Miss::TooEasy(rating))) => Some(rating),
            _ => None,
        }
    }

    pub(super) fn is_too_hard(self) -> bool {
        self == Self::ByRating(Reverse(engine1::Miss::TooHard))
    }
}

type Verdict = ControlFlow<(Puzzle, Grade), Distance>;

/// The clues must have exactly one solution.
pub(super) fn appraise<B: Board>(
    request: &Request,
    (shape, solution): (&Shape, &B),
    clues: CellsOf<B>,
    meter: &Meter,
) -> Verdict {
    let (floor, ceiling) = match request.ladder() {
        Ladder::Player => (request.player_floor(), request.player_ceiling()),
        _ => (request.rating.min, request.rating.max),
    };
    let all = solution.geometry().cells();
    if let Some(singles) = singles_within(ceiling).filter(|_| allows_only_singles(request, ceiling))
    {
        let unfilled = all - meter.spread(solution, clues, singles, all);
        if !unfilled.is_empty() {
            return Verdict::Continue(Distance::Unfilled(unfilled.len()));
        }
    }
    let mut by_rating = engine1::Judge::new(request, shape, solution, meter);
    let verdict = if request.is_for_players() {
        let mut for_players = judge::Judge::new(request, shape, solution, meter);
        for_players.assess(clues).map_continue(Distance::ForPlayers)
    } else if floor.difficulty() == Difficulty::Extreme && by_rating.yields_to_simple_chains(clues)
    {
        Verdict::Continue(Distance::Shallow(Reverse(by_rating.openness(clues))))
    } else {
        by_rating.assess(clues).map_continue(|miss| Distance::ByRating(Reverse(miss)))
    };
    match verdict {
        Verdict::Break((puzzle, _)) if request.minimal && !request.is_minimal(puzzle.givens()) => {
            Verdict::Continue(Distance::Detail)
        }
        verdict => verdict,
    }
}

fn allows_only_singles(request: &Request, ceiling: Rating) -> bool {
    let next = match request.ladder() {
        Ladder::Player => const { Technique::Pointing.base() },
        _ => const { Technique::DirectPointing.base() },
    };
    ceiling < next && !request.variant.go_beyond_houses()
}
