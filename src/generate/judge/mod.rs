//! The judge: whether a set of clues meets the request and, if not, which way it misses.
//!
//! A request is judged by its [`rating`] on Explainer's ladder, or by what it demands of
//! [`players`]. Both try cheap tests before the exact grade.

mod players;
mod rating;

use std::cell::OnceCell;
use std::cmp::Reverse;
use std::ops::ControlFlow;
use std::sync::Arc;

use super::meter::{Meter, Task};
use super::request::{Request, Span};
use crate::grade::{Answer, Deduction, Difficulty, Grade, Grader, Ladder, Rating, Technique};
use crate::grid::{Geometry, Position, Puzzle, Set, Shape};
use crate::solve::{CellsOf, Settled, Singles, Solver};

/// How clues fall short. The lower is the nearer: by kind first, and then by the number. Searches
/// steer by this order, so changing it moves seeds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Miss {
    /// All is met, but a clue can be spared.
    NotMinimal,
    /// A player needs the right techniques, but the workload is off by so many tenths.
    Workload { off: u32, is_too_slow: bool },
    /// In something that the search does not steer by, such as a level's rating.
    Detail,
    /// A player needs the right techniques, but so many clues are lacking.
    TooFewClues(usize),
    /// A player needs the techniques wanted `lacking` times too seldom, or gets stuck with those
    /// allowed.
    Techniques { lacking: usize, is_solved: bool },
    /// Above the band, too slow, or with other techniques than asked.
    TooHard,
    /// In the band, but solved in so many tenths of a minute.
    TooQuick(Reverse<u32>),
    /// With about this rating.
    TooEasy(Reverse<Rating>),
    /// So many clues outside the range.
    Clues(usize),
    /// The steps allowed leave so many cells or marks open.
    Stuck(usize),
    /// Deep chains are wanted, but simple ones solve it. It has so much [`Judge::openness`].
    Shallow(Reverse<isize>),
    /// It has several solutions, and so many marks open.
    Ambiguous(usize),
}

impl Miss {
    /// Solved by steps so far below those wanted that it was not graded.
    const FAR_TOO_EASY: Self = Self::TooEasy(Reverse(Rating::from_tenths(0)));

    /// `None` if the workload is as wanted.
    pub(crate) fn of_workload(workload: f64, wanted: Span<f64>) -> Option<Self> {
        let off = ((workload - wanted.max).max(wanted.min - workload) * 10.0).round() as u32;
        (!wanted.contains(workload))
            .then_some(Self::Workload { off, is_too_slow: workload > wanted.max })
    }
}

/// A puzzle that meets the request.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Found {
    pub(crate) puzzle: Puzzle,
    pub(crate) grade: Grade,
    /// If the search has had to estimate them.
    pub(crate) minutes: Option<f64>,
}

/// Minutes are never NaN.
impl Eq for Found {}

/// A puzzle that meets the request is a `Break`, so that `?` ends the attempt with it.
pub(super) type Verdict<Else = Miss> = ControlFlow<Found, Else>;

/// The singles whose steps are all worth at most `rating`.
pub(super) fn singles_within(rating: Rating) -> Option<Singles> {
    match rating.tenths() {
        ..12 => None,
        12..15 => Some(Singles::InBoxes),
        15..23 => Some(Singles::Hidden),
        23.. => Some(Singles::HiddenAndNaked),
    }
}

/// The singles that must solve the puzzle, if the request allows no other steps.
pub(super) fn only_singles(request: &Request) -> Option<Singles> {
    let first_other = match request.ladder() {
        Ladder::Player => Technique::Pointing.base(),
        _ => Technique::DirectPointing.base(),
    };
    let ceiling = request.hardest_step().max;
    singles_within(ceiling).filter(|_| ceiling < first_other)
}

/// The highest rating to look for where a nested step can take minutes: within 0.9 of the floor.
pub(crate) fn affordable_ceiling(band: Span<Rating>) -> Rating {
    band.max.min(band.min.max(*Difficulty::Extreme.ratings().start()).plus(9))
}

/// Judges clues that are taken from one full grid.
pub(super) struct Judge<'a, B: Solver> {
    request: &'a Request,
    shape: &'a Shape,
    solution: &'a B,
    meter: &'a Meter,
    /// On the request's ladder, the least that the hardest step is worth, and the most.
    floor: Rating,
    ceiling: Rating,
    /// The cells known once singles have run out, with how those clues missed. Other clues that lead
    /// to the same cells miss in the same way.
    remembered: Vec<(CellsOf<B>, Miss)>,
    answer: OnceCell<Option<Arc<Answer>>>,
}

impl<'a, B: Solver> Judge<'a, B> {
    pub(super) fn new(
        request: &'a Request,
        shape: &'a Shape,
        solution: &'a B,
        meter: &'a Meter,
    ) -> Self {
        let band = request.hardest_step();
        let is_costly = request.size > 9 && !request.is_for_players();
        let ceiling = if is_costly { affordable_ceiling(band) } else { band.max };
        let (remembered, answer) = Default::default();
        Self { request, shape, solution, meter, floor: band.min, ceiling, remembered, answer }
    }

    /// Judges clues that the digger left: they have one solution, and are minimal if that is wanted.
    pub(super) fn assess(&mut self, clues: CellsOf<B>) -> Verdict {
        // For players, too few clues are a near miss, since giving some back seldom does harm.
        let may_pass = self.request.is_for_players() && clues.len() < self.request.clue_span().min;
        match self.clues_off(clues) {
            off @ 1.. if !may_pass => Verdict::Continue(Miss::Clues(off)),
            _ => self.assess_steps_first(clues),
        }
    }

    /// Like [`Judge::assess`], but it counts the clues only once the steps are right.
    pub(super) fn assess_steps_first(&mut self, clues: CellsOf<B>) -> Verdict {
        match self.request.is_for_players() {
            true => self.assess_for_players(clues),
            false => self.assess_rating(clues),
        }
    }

    /// Judges clues that the setter wrote: they have one solution, but nothing else is known.
    pub(super) fn assess_written(&mut self, clues: CellsOf<B>) -> Verdict {
        let request = self.request;
        if let Some(singles) = only_singles(request).filter(|_| !request.variant.go_beyond_houses())
        {
            let unfilled = self.all() - self.known_by(singles, clues);
            if !unfilled.is_empty() {
                return Verdict::Continue(Miss::Stuck(unfilled.len()));
            }
        }
        let wants_deep_chains =
            !request.is_for_players() && self.floor.difficulty() == Difficulty::Extreme;
        if wants_deep_chains && self.yields_to_simple_chains(clues) {
            return Verdict::Continue(Miss::Shallow(Reverse(self.openness(clues))));
        }
        match self.assess(clues) {
            Verdict::Break(found)
                if request.minimal && !request.is_minimal(found.puzzle.givens()) =>
            {
                Verdict::Continue(Miss::NotMinimal)
            }
            verdict => verdict,
        }
    }

    /// Whether the techniques allowed cannot solve the clues, however many those are.
    pub(super) fn is_too_hard(&mut self, clues: CellsOf<B>) -> Verdict<bool> {
        if !self.request.is_for_players() {
            return self.assess_rating(clues).map_continue(|miss| miss == Miss::TooHard);
        }
        match self.technique_miss(clues) {
            Some(Miss::Techniques { is_solved: false, .. }) => Verdict::Continue(true),
            _ => self.assess(clues).map_continue(|_| false),
        }
    }

    /// How far the number of clues is from the range.
    pub(super) fn clues_off(&self, clues: CellsOf<B>) -> usize {
        let (span, count) = (self.request.clue_span(), clues.len());
        count.abs_diff(count.clamp(span.min, span.max))
    }

    /// The cells that these singles fill, with the clues.
    pub(super) fn known_by(&self, singles: Singles, clues: CellsOf<B>) -> CellsOf<B> {
        self.meter.spread(self.solution, clues, singles, self.all())
    }

    pub(super) fn all(&self) -> CellsOf<B> {
        self.solution.geometry().cells()
    }

    fn recall(&self, known: CellsOf<B>) -> Option<Miss> {
        self.remembered.iter().find(|&&(other, _)| other == known).map(|&(_, miss)| miss)
    }

    fn settle(&self, board: &mut B) -> Settled {
        self.meter.charge(Task::Settle, 1);
        board.settle()
    }

    fn position(&self, clues: CellsOf<B>) -> Position<B::Geometry> {
        Position::new(self.solution.geometry(), self.solution.entries(clues))
    }

    #[inline(always)]
    fn grader(&self, ladder: Ladder, start: Position<B::Geometry>) -> Grader<B::Geometry> {
        let (geometry, mut grader) = (start.geometry, Grader::new(ladder, start));
        if self.ceiling >= Technique::Pointing.base() {
            let answer = || Answer::new(geometry, self.solution.entries(self.all())).map(Arc::new);
            grader.know(self.answer.get_or_init(answer).clone());
        }
        grader
    }

    fn puzzle(&self, clues: CellsOf<B>) -> Puzzle {
        let solution = self.solution.to_grid(self.shape);
        Puzzle::proved(solution.keeping(clues), solution)
    }

    /// Whether the request limits minutes, which follow from the steps on Explainer's ladder.
    fn is_timed(&self) -> bool {
        self.shape.is_classic_9x9() && self.request.workload().is_some()
    }

    fn minutes(&self, puzzle: &Puzzle, steps: &[Deduction]) -> f64 {
        self.meter.charge(Task::Minutes, steps.len() as u64);
        puzzle.minutes_given(steps)
    }
}
