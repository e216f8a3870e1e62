//! Whether a set of clues meets the request and, if not, which way it misses. Cheap tests first.

use std::cmp::Reverse;
use std::ops::ControlFlow;

use crate::generate::meter::{Meter, Task};
use crate::generate::request::Request;
use crate::grade::{Difficulty, Grade, Grader, Ladder, Rating, Technique, refuted};
use crate::grid::{Geometry, Position, Puzzle, Set, Shape};
use crate::solve::{Board, CellsOf, Settled, Singles};

/// How clues fall short, from the least promising to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::generate) enum Miss {
    /// By so many clues, either way.
    Clues(Reverse<usize>),
    /// With about this rating; zero if singles solve it.
    TooEasy(Rating),
    /// In the band, but solved in so many tenths of a minute.
    TooQuick(u32),
    /// Above the band, too slow, or with other techniques than asked.
    TooHard,
}

/// A puzzle that meets the request is a `Break`, so that `?` ends the attempt with it.
pub(in crate::generate) type Verdict<Miss = self::Miss> = ControlFlow<(Puzzle, Grade), Miss>;

/// The singles whose steps are all worth at most `rating` on Explainer's ladder.
pub(in crate::generate) fn singles_within(rating: Rating) -> Option<Singles> {
    match rating.tenths() {
        ..12 => None,
        12..15 => Some(Singles::InBoxes),
        15..23 => Some(Singles::Hidden),
        23.. => Some(Singles::HiddenAndNaked),
    }
}

/// The highest rating to look for. On a large grid one nested step can take minutes, so there the
/// search stays within 0.9 of the band's floor.
fn ceiling(request: &Request) -> Rating {
    let near_floor = request.rating.min.max(*Difficulty::Extreme.ratings().start()).plus(9);
    if request.size > 9 { request.rating.max.min(near_floor) } else { request.rating.max }
}

pub(in crate::generate) struct Judge<'a, B: Board> {
    request: &'a Request,
    shape: &'a Shape,
    solution: &'a B,
    ceiling: Rating,
    /// The cells known once singles have run out, with how those clues missed. Other clues that lead
    /// to the same cells miss in the same way.
    remembered: Vec<(CellsOf<B>, Miss)>,
    meter: &'a Meter,
}

impl<'a, B: Board> Judge<'a, B> {
    pub(in crate::generate) fn new(
        request: &'a Request,
        shape: &'a Shape,
        solution: &'a B,
        meter: &'a Meter,
    ) -> Self {
        Self { request, shape, solution, ceiling: ceiling(request), remembered: Vec::new(), meter }
    }

    /// How far the number of clues is from the range.
    pub(super) fn clues_off(&self, clues: CellsOf<B>) -> usize {
        let (span, count) = (self.request.clue_span(), clues.len());
        count.abs_diff(count.clamp(span.min, span.max))
    }

    pub(super) fn clue_miss(&self, clues: CellsOf<B>) -> Option<Miss> {
        let off = self.clues_off(clues);
        (off > 0).then_some(Miss::Clues(Reverse(off)))
    }

    /// The clues must have exactly one solution if the band reaches a technique that assumes so.
    pub(in crate::generate) fn assess(&mut self, clues: CellsOf<B>) -> Verdict {
        if self.meter.has_run_out() {
            return Verdict::Continue(Miss::TooHard);
        }
        let all = self.solution.geometry().cells();
        let too_easy =
            singles_within(Rating::from_tenths(self.request.rating.min.tenths().saturating_sub(1)));
        let known =
            too_easy.map_or(clues, |singles| self.meter.spread(self.solution, clues, singles, all));
        if known == all {
            return Verdict::Continue(Miss::TooEasy(Rating::default()));
        }
        if let Some(&(_, miss)) = self.remembered.iter().find(|&&(other, _)| other == known) {
            return Verdict::Continue(miss);
        }
        let screened = if too_easy >= Some(Singles::Hidden) { self.screen(known) } else { None };
        let miss = match screened {
            Some(miss) => miss,
            None => self.grade(clues)?,
        };
        if !matches!(miss, Miss::Clues(_)) {
            self.remembered.push((known, miss));
        }
        Verdict::Continue(miss)
    }

    /// Whether the clues, which must have one solution, need a step above the ceiling.
    pub(super) fn is_above_band(&self, clues: CellsOf<B>) -> bool {
        self.grade_within_band(&mut self.grader(clues)).is_none()
    }

    /// How little there is to go on once singles and locked candidates have run out. Puzzles that
    /// need the deepest chains have many empty cells there, and few with two candidates.
    pub(in crate::generate) fn openness(&self, clues: CellsOf<B>) -> isize {
        let mut board = self.solution.keeping(clues);
        if self.settle(&mut board) == Settled::Solved {
            return isize::MIN;
        }
        let census = board.census();
        census.undecided().len() as isize - 2 * census.bivalue().len() as isize
    }

    /// Whether the chains of the master band are enough, all taken at once and in any order.
    pub(in crate::generate) fn yields_to_simple_chains(&self, clues: CellsOf<B>) -> bool {
        let tenths = const {
            Difficulty::Master.ratings().end().tenths() - Technique::XCycle.base().tenths()
        };
        let mut board = self.solution.keeping(clues);
        while self.settle(&mut board) == Settled::Open {
            self.meter.charge(Task::Sweep, 1);
            let victims = refuted(&board.clone().into_position(), tenths.into());
            if victims.is_empty() {
                return false;
            }
            victims.into_iter().for_each(|victim| board.exclude(victim));
        }
        true
    }

    fn settle(&self, board: &mut B) -> Settled {
        self.meter.charge(Task::Settle, 1);
        board.settle()
    }

    /// Finds most misses without the exact grade: the solver skips ahead through singles and
    /// locked candidates, and the grader goes on from there.
    fn screen(&self, known: CellsOf<B>) -> Option<Miss> {
        let (floor, locked) = (self.request.rating.min, const { Technique::Claiming.base() });
        let mut board = self.solution.keeping(known);
        if self.settle(&mut board) == Settled::Solved {
            return (floor > locked).then_some(Miss::TooEasy(locked));
        }
        // If the band allows chains, about half of these clues fit it and need the exact grade anyway.
        if self.ceiling.difficulty() >= Difficulty::Master {
            return None;
        }
        let mut grader = Grader::new(Ladder::Explainer, board.into_position());
        grader.skip_locked();
        let Some(grade) = self.grade_within_band(&mut grader) else {
            return Some(Miss::TooHard);
        };
        let rating = grade.rating().max(locked);
        (rating < floor).then_some(Miss::TooEasy(rating))
    }

    /// `None` if the position needs a step above the ceiling.
    fn grade_within_band(&self, grader: &mut Grader<B::Geometry>) -> Option<Grade> {
        grader.stop_above(self.ceiling);
        self.meter.run(grader).then(|| grader.grade.clone())
    }

    #[inline]
    fn grader(&self, clues: CellsOf<B>) -> Grader<B::Geometry> {
        let position = Position::new(self.solution.geometry(), self.solution.entries(clues));
        Grader::new(Ladder::Explainer, position)
    }

    /// Grades the very grid that would be published.
    fn grade(&self, clues: CellsOf<B>) -> Verdict {
        let Some(grade) = self.grade_within_band(&mut self.grader(clues)) else {
            return Verdict::Continue(Miss::TooHard);
        };
        if grade.rating() < self.request.rating.min {
            return Verdict::Continue(Miss::TooEasy(grade.rating()));
        }
        if let Some(miss) = self.clue_miss(clues) {
            return Verdict::Continue(miss);
        }
        if self.request.check_techniques(&grade).is_err() {
            return Verdict::Continue(Miss::TooHard);
        }
        let solution = self.solution.to_grid(self.shape);
        let puzzle = Puzzle::proved(solution.keeping(clues), solution);
        let blanks = self.shape.cell_count() - clues.len();
        self.meter.charge(Task::Minutes(blanks), self.request.minutes.is_some().into());
        match self.request.minutes.and_then(|span| Some((span, puzzle.minutes()?))) {
            Some((span, minutes)) if minutes < span.min => {
                Verdict::Continue(Miss::TooQuick((minutes * 10.0) as u32))
            }
            Some((span, minutes)) if minutes > span.max => Verdict::Continue(Miss::TooHard),
            _ => Verdict::Break((puzzle, grade)),
        }
    }
}
