//! Whole solves, hints and lists of steps, on either ladder.

use super::hint::checked;
use super::pruning::pruned;
use super::{Explanation, HintError, PencilMarks};
use crate::grade::{Deduction, Grader, Ladder, LimitReached, Technique, Work, trial};
use crate::grid::{Geometry, Grid, Position, Puzzle, Symbols, with_geometry};

/// How to explain puzzles.
///
/// ```
/// use sudokusmith::{Grid, Ladder, Technique, Tutor};
///
/// let text = "52.9..4..9...1...3.....789..3....9.....5.......5.7......8.342....1......49.7.2.5.";
/// let puzzle = text.parse::<Grid>()?.solve()?;
/// let tutor = Tutor::new().ladder(Ladder::Player);
/// let marks = puzzle.position_needing(Technique::XWing).unwrap().to_grid();
/// assert_eq!(tutor.hint(&puzzle, &marks)?.steps()[0].technique(), Technique::XWing);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[must_use]
pub struct Tutor {
    ladder: Option<Ladder>,
    symbols: Symbols,
}

impl Tutor {
    /// It uses the player's ladder where there are pencil marks, and else Explainer's.
    pub fn new() -> Self {
        Self::default()
    }

    /// Always uses this ladder.
    pub fn ladder(self, ladder: Ladder) -> Self {
        Self { ladder: Some(ladder), ..self }
    }

    /// Uses these symbols in the sentences and pictures of every grid that they fit.
    pub fn symbols(self, symbols: Symbols) -> Self {
        Self { symbols, ..self }
    }

    /// The whole solve. On Explainer's ladder it is the one that [`Puzzle::grade`] rates. On the
    /// player's, removals that nothing later uses are left out.
    pub fn explain(&self, puzzle: &Puzzle) -> Result<Explanation, LimitReached> {
        self.first_steps(puzzle, usize::MAX)
    }

    /// The first `count` steps of [`Tutor::explain`]. On Explainer's ladder no later one is looked
    /// for; on the player's, only the whole solve tells which are used.
    pub fn first_steps(&self, puzzle: &Puzzle, count: usize) -> Result<Explanation, LimitReached> {
        self.solve(puzzle, puzzle.givens(), Extent::First(count))
    }

    /// The steps from a player's position up to the next placement; none if the grid is full.
    ///
    /// The position may leave out the givens. If it has pencil marks, the hint goes on from exactly
    /// those, and each step is the easiest on offer. Where the techniques reach no digit within a
    /// limit of about ten seconds' work, the last step is a [`Technique::Trial`].
    pub fn hint(&self, puzzle: &Puzzle, position: &Grid) -> Result<Explanation, HintError> {
        Ok(self.solve(puzzle, &checked(puzzle, position)?, Extent::NextDigit)?)
    }

    /// Every step on offer in a position, easiest first, or `only` those of some techniques.
    ///
    /// Of chains, there is the shortest for each candidate that can go. Those from Nishio up can
    /// rule out nearly anything, so they are listed only if named, or if there is nothing easier.
    /// A tutor without a ladder of its own takes one that has the techniques named.
    ///
    /// The work and the length of the list are limited: see [`Explanation::incomplete`].
    pub fn all_steps(
        &self,
        puzzle: &Puzzle,
        position: &Grid,
        only: &[Technique],
    ) -> Result<Explanation, HintError> {
        let start = &checked(puzzle, position)?;
        self.check(only)?;
        let usual = self.ladder_for(start);
        let mut ladders = [usual].into_iter().chain(Ladder::ALL.iter().copied());
        let ladder = ladders.find(|&ladder| stranger(ladder, only).is_none()).unwrap_or(usual);
        with_geometry!(start.shape(), geometry => {
            let options = self.clone().ladder(ladder).grader(geometry, start).options(only);
            let steps = Explanation::new(geometry, start, (ladder, self.symbols_for(start)), options.steps);
            Ok(steps.into_alternatives(options.incomplete))
        })
    }

    /// Refuses techniques that [`Tutor::all_steps`] cannot list together, whatever the puzzle.
    pub fn check(&self, only: &[Technique]) -> Result<(), HintError> {
        if self.ladder.is_none() && stranger(Ladder::Explainer, only).is_none() {
            return Ok(());
        }
        let ladder = self.ladder.unwrap_or(Ladder::Player);
        stranger(ladder, only).map_or(Ok(()), |it| Err(HintError::NotOnLadder(it, ladder)))
    }

    fn ladder_for(&self, start: &Grid) -> Ladder {
        self.ladder.unwrap_or(if start.has_marks() { Ladder::Player } else { Ladder::Explainer })
    }

    fn symbols_for(&self, start: &Grid) -> Symbols {
        self.symbols.check(start.shape().size()).map(|()| self.symbols).unwrap_or_default()
    }

    fn grader<G: Geometry>(&self, geometry: G, start: &Grid) -> Grader<G> {
        let mut grader = Grader::new(self.ladder_for(start), Position::from_grid(geometry, start));
        grader.explain_with(self.symbols_for(start));
        grader
    }

    fn solve(
        &self,
        puzzle: &Puzzle,
        start: &Grid,
        extent: Extent,
    ) -> Result<Explanation, LimitReached> {
        let ladder = self.ladder_for(start);
        // A player who keeps marks gains from every removal, if not at once.
        let prunes =
            ladder == Ladder::Player && (extent != Extent::NextDigit || !start.has_marks());
        let is_enough = |steps: &[Deduction]| match extent {
            Extent::First(count) => !prunes && steps.len() >= count,
            Extent::NextDigit => steps.last().is_some_and(|step| step.effect.placement().is_some()),
        };
        with_geometry!(start.shape(), geometry => {
            let (mut grader, mut steps) = (self.grader(geometry, start), Vec::new());
            let mut replay = self.grader(geometry, start);
            if extent == Extent::NextDigit {
                grader.limit_work(Work::HINT);
                replay.limit_work(Work::LIST);
            }
            while !grader.position.is_solved() && !is_enough(&steps) {
                steps.push(match (grader.next(), extent) {
                    (Some(step), _) => step,
                    (None, Extent::NextDigit) => trial(&grader.position, puzzle.solution(), self.symbols_for(start)),
                    (None, Extent::First(_)) => return Err(grader.limit()),
                });
            }
            if prunes {
                steps = pruned(steps, replay);
            }
            if let Extent::First(count) = extent {
                steps.truncate(count);
            }
            Ok(Explanation::new(geometry, start, (ladder, self.symbols_for(start)), steps))
        })
    }
}

/// The first of the techniques that the ladder lacks.
fn stranger(ladder: Ladder, techniques: &[Technique]) -> Option<Technique> {
    techniques.iter().copied().find(|&technique| ladder.ratings(technique).is_none())
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Extent {
    /// At most so many steps.
    First(usize),
    NextDigit,
}

impl Puzzle {
    /// The solve that [`Puzzle::grade`] rates, step by step. A [`Tutor`] offers other ways.
    pub fn explain(&self) -> Result<Explanation, LimitReached> {
        Tutor::new().ladder(Ladder::Explainer).explain(self)
    }

    /// The same as [`Tutor::hint`], with its defaults.
    pub fn hint(&self, position: &Grid) -> Result<Explanation, HintError> {
        Tutor::new().hint(self, position)
    }

    /// The marks at which the technique is first the next step on the player's ladder, if it ever is.
    pub fn position_needing(&self, technique: Technique) -> Option<PencilMarks> {
        with_geometry!(self.shape(), geometry => {
            let mut before = Position::from_grid(geometry, self.givens());
            for step in Grader::new(Ladder::Player, before.clone()) {
                if step.technique == technique {
                    let digits = self.solution().keeping(geometry.cells() - before.empty_cells());
                    return Some(PencilMarks::new(digits, &before));
                }
                step.effect.apply(&mut before);
            }
            None
        })
    }
}
