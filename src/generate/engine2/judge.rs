//! How far a set of clues is from what a request demands of a player. Cheap tests come first.

use std::ops::ControlFlow;

use crate::generate::meter::{Meter, Task};
use crate::generate::request::Request;
use crate::grade::{Demand, Grade, Grader, Ladder, Rating, Technique};
use crate::grid::{Geometry, Position, Puzzle, Set, Shape};
use crate::solve::{Board, CellsOf, Settled, Singles};

/// How clues fall short. The lower is the nearer: by kind first, and then by the number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Miss {
    /// By so many tenths of a minute.
    Minutes {
        off: u32,
        is_too_slow: bool,
    },
    /// In something that the search does not steer by, such as the rating.
    Detail,
    TooFewClues(usize),
    /// The techniques wanted are needed `lacking` times too seldom, or those allowed get stuck.
    Techniques {
        lacking: usize,
        is_solved: bool,
    },
    /// Techniques well below those wanted solve it.
    FarTooEasy,
    TooManyClues(usize),
}

impl Miss {
    pub(super) fn is_stuck(self) -> bool {
        matches!(self, Self::Techniques { is_solved: false, .. })
    }
}

/// A puzzle that meets the request is a `Break`, so that `?` ends the attempt with it.
pub(super) type Verdict<Miss = self::Miss> = ControlFlow<(Puzzle, Grade), Miss>;

pub(super) struct Judge<'a, B: Board> {
    request: &'a Request,
    shape: &'a Shape,
    solution: &'a B,
    meter: &'a Meter,
    /// On the player's ladder, the least that the hardest step is worth, and the most.
    floor: Rating,
    ceiling: Rating,
    /// The cells known once singles have run out, with how those clues missed. Other clues that lead
    /// to the same cells need the same techniques.
    remembered: Vec<(CellsOf<B>, Miss)>,
}

impl<'a, B: Board> Judge<'a, B> {
    pub(super) fn new(
        request: &'a Request,
        shape: &'a Shape,
        solution: &'a B,
        meter: &'a Meter,
    ) -> Self {
        let (floor, ceiling) = (request.player_floor(), request.player_ceiling());
        Self { request, shape, solution, meter, floor, ceiling, remembered: Vec::new() }
    }

    /// The clues must have exactly one solution.
    pub(super) fn assess(&mut self, clues: CellsOf<B>) -> Verdict {
        let (allowed, count) = (self.request.clue_span(), clues.len());
        if count > allowed.max {
            return Verdict::Continue(Miss::TooManyClues(count - allowed.max));
        }
        let too_few = (count < allowed.min).then(|| Miss::TooFewClues(allowed.min - count));
        match self.technique_miss(clues).or(too_few) {
            Some(miss) => Verdict::Continue(miss),
            None => self.confirm(clues),
        }
    }

    /// The cells that singles fill, with the clues.
    pub(super) fn known(&self, clues: CellsOf<B>) -> CellsOf<B> {
        self.meter.spread(
            self.solution,
            clues,
            Singles::HiddenAndNaked,
            self.solution.geometry().cells(),
        )
    }

    /// The solver skips ahead through the steps that are too easy to count, since they end in the
    /// same position whatever their order.
    pub(super) fn technique_miss(&mut self, clues: CellsOf<B>) -> Option<Miss> {
        if self.floor < const { Technique::Pointing.base() } {
            return self.miss_from(self.position(clues));
        }
        let known = self.known(clues);
        if known == self.solution.geometry().cells() {
            return Some(Miss::FarTooEasy);
        }
        if let Some(&(_, miss)) = self.remembered.iter().find(|&&(other, _)| other == known) {
            return Some(miss);
        }
        let miss = if self.floor <= const { Technique::Claiming.base() } {
            self.miss_from(self.position(known))?
        } else {
            let mut board = self.solution.keeping(known);
            self.meter.charge(Task::Settle, 1);
            match board.settle() {
                Settled::Solved => Miss::FarTooEasy,
                _ => self.miss_from(board.into_position())?,
            }
        };
        self.remembered.push((known, miss));
        Some(miss)
    }

    fn position(&self, clues: CellsOf<B>) -> Position<B::Geometry> {
        Position::new(self.solution.geometry(), self.solution.entries(clues))
    }

    fn miss_from(&self, start: Position<B::Geometry>) -> Option<Miss> {
        let (mut grader, mut demand) = (Grader::new(Ladder::Player, start), Demand::NONE);
        grader.stop_above(self.ceiling);
        if let Some(technique) = self.request.needs {
            grader.stop_after(technique);
        }
        let is_solved = self.meter.follow(&mut grader, |step| demand.add(step));
        let lacking = self.request.times_lacking(&demand);
        (lacking > 0 || !is_solved).then_some(Miss::Techniques { lacking, is_solved })
    }

    /// Judges the very grid that would be published, by all that is left.
    fn confirm(&self, clues: CellsOf<B>) -> Verdict {
        let solution = self.solution.to_grid(self.shape);
        let puzzle = Puzzle::proved(solution.keeping(clues), solution);
        if let Some(wanted) = self.request.minutes {
            self.meter.charge(Task::Minutes(self.shape.cell_count() - clues.len()), 1);
            if let Some(minutes) = puzzle.minutes().filter(|&minutes| !wanted.contains(minutes)) {
                let off = (minutes - wanted.max).max(wanted.min - minutes);
                let (off, is_too_slow) = ((off * 10.0).round() as u32, minutes > wanted.max);
                return Verdict::Continue(Miss::Minutes { off, is_too_slow });
            }
        }
        let mut grader = Grader::new(Ladder::Explainer, self.position(clues));
        grader.stop_above(self.request.rating.max);
        let is_met = self.meter.run(&mut grader)
            && self.request.rating.contains(grader.grade.rating())
            && self.request.check_techniques(&grader.grade).is_ok()
            && (self.request.forbid.is_empty() || self.request.check_demand(&puzzle).is_ok());
        if is_met {
            Verdict::Break((puzzle, grader.grade))
        } else {
            Verdict::Continue(Miss::Detail)
        }
    }
}
