//! Whole solves, hints and lists of steps, on either ladder.

use super::hint::checked;
use super::pruning::pruned;
use super::{Explanation, HintError, PencilMarks};
use crate::grade::{Deduction, Grader, Ladder, LimitReached, Technique};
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

    /// Writes its sentences with these symbols.
    pub fn symbols(self, symbols: Symbols) -> Self {
        Self { symbols, ..self }
    }

    /// The whole solve. On Explainer's ladder it is the one that [`Puzzle::grade`] rates. On the
    /// player's, removals that nothing later uses are left out.
    pub fn explain(&self, puzzle: &Puzzle) -> Result<Explanation, LimitReached> {
        self.solve(puzzle.givens(), Extent::Whole)
    }

    /// The steps from a player's position up to the next placement; none if the grid is full.
    ///
    /// The position may leave out the givens. If it has pencil marks, the hint goes on from exactly
    /// those, and each step is the easiest on offer.
    pub fn hint(&self, puzzle: &Puzzle, position: &Grid) -> Result<Explanation, HintError> {
        Ok(self.solve(&checked(puzzle, position)?, Extent::NextDigit)?)
    }

    /// Every step on offer in a position, easiest first, or `only` those of some techniques.
    ///
    /// Of chains, there is the shortest for each candidate that can go. Those from Nishio up can
    /// rule out nearly anything, so they are listed only if named, or if there is nothing easier.
    pub fn all_steps(
        &self,
        puzzle: &Puzzle,
        position: &Grid,
        only: &[Technique],
    ) -> Result<Explanation, HintError> {
        let start = &checked(puzzle, position)?;
        let ladder = self.ladder_for(start);
        if let Some(&stranger) = only.iter().find(|&&technique| ladder.ratings(technique).is_none())
        {
            return Err(HintError::NotOnLadder(stranger, ladder));
        }
        with_geometry!(start.shape(), geometry => {
            let steps = self.grader(geometry, start).options(only)?;
            Ok(Explanation::new(geometry, start, (ladder, self.symbols), steps).into_alternatives())
        })
    }

    fn ladder_for(&self, start: &Grid) -> Ladder {
        self.ladder.unwrap_or(if start.has_marks() { Ladder::Player } else { Ladder::Explainer })
    }

    fn grader<G: Geometry>(&self, geometry: G, start: &Grid) -> Grader<G> {
        let mut grader = Grader::new(self.ladder_for(start), Position::from_grid(geometry, start));
        grader.explain_with(self.symbols);
        grader
    }

    fn solve(&self, start: &Grid, extent: Extent) -> Result<Explanation, LimitReached> {
        let ladder = self.ladder_for(start);
        // A player who keeps marks gains from every removal, if not at once.
        let prunes = ladder == Ladder::Player && (extent == Extent::Whole || !start.has_marks());
        let is_last =
            |step: &Deduction| extent == Extent::NextDigit && step.effect.placement().is_some();
        with_geometry!(start.shape(), geometry => {
            let (mut grader, mut steps) = (self.grader(geometry, start), Vec::new());
            while !grader.position.is_solved() && !steps.last().is_some_and(is_last) {
                steps.push(grader.next().ok_or_else(|| grader.limit())?);
            }
            let steps = if prunes { pruned(steps, self.grader(geometry, start)) } else { steps };
            Ok(Explanation::new(geometry, start, (ladder, self.symbols), steps))
        })
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Extent {
    Whole,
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
