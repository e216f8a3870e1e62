//! Whole solves, hints and lists of steps, on either ladder.

use super::hint::checked;
use super::pruning::pruned;
use super::recall::recalled;
use super::shortcut::shortened;
use super::{Explanation, HintError, PencilMarks};
use crate::grade::{Deduction, Grader, Ladder, LimitReached, Technique, Work, trial};
use crate::grid::{Geometry, Grid, Position, Puzzle, Symbols, with_geometry, with_tables};
use crate::language::Phrasebook;

/// How to explain puzzles.
///
/// ```
/// use sudokusmith::{Grid, Language, Technique, Tutor};
///
/// let text = "52.9..4..9...1...3.....789..3....9.....5.......5.7......8.342....1......49.7.2.5.";
/// let puzzle = text.parse::<Grid>()?.solve()?;
/// let tutor = Tutor::new().language(Language::German);
/// let marks = puzzle.position_needing(Technique::XWing).unwrap().to_grid();
/// let hint = tutor.hint(&puzzle, &marks)?;
/// assert_eq!(hint.steps()[0].technique(), Technique::XWing);
/// assert!(hint.steps()[0].nudge().ends_with("einen X-Wing."));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[must_use]
pub struct Tutor {
    ladder: Option<Ladder>,
    symbols: Symbols,
    phrasebook: Phrasebook,
}

impl Tutor {
    /// It uses the player's ladder, and speaks English.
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

    /// Speaks this [`Language`](crate::Language), or from a phrasebook of your own.
    pub fn language(self, language: impl Into<Phrasebook>) -> Self {
        Self { phrasebook: language.into(), ..self }
    }

    /// The whole solve. On Explainer's ladder it is the one that [`Puzzle::grade`] rates. On the
    /// player's, removals that nothing later uses are left out.
    pub fn explain(&self, puzzle: &Puzzle) -> Result<Explanation, LimitReached> {
        self.first_steps(puzzle, usize::MAX)
    }

    /// The first `count` steps of [`Tutor::explain`]. On Explainer's ladder no later one is looked
    /// for; on the player's, only the whole solve tells which are used.
    pub fn first_steps(&self, puzzle: &Puzzle, count: usize) -> Result<Explanation, LimitReached> {
        let start = puzzle.givens();
        let prunes = self.own_ladder() == Ladder::Player;
        let mut steps = with_geometry!(start.shape(), geometry => {
            let (mut grader, mut steps) = (self.grader(geometry, start), Vec::new());
            while !grader.position.is_solved() && (prunes || steps.len() < count) {
                steps.push(grader.next().ok_or_else(|| grader.limit())?);
            }
            if prunes { pruned(steps, self.grader(geometry, start)) } else { steps }
        });
        steps.truncate(count);
        Ok(self.explanation(start, steps))
    }

    /// The steps from a player's position up to the next placement; none if the grid is full.
    ///
    /// The position may leave out the givens. If it has pencil marks, the hint goes on from exactly
    /// those. On the player's ladder it is a short way to a digit, with no harder technique than the
    /// position needs. Where the techniques reach no digit within a limit of about ten seconds'
    /// work, the last step is a [`Technique::Trial`].
    pub fn hint(&self, puzzle: &Puzzle, position: &Grid) -> Result<Explanation, HintError> {
        Ok(self.hint_within(Work::HINT, &checked(puzzle, position)?, puzzle))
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
        let usual = self.own_ladder();
        let mut ladders = [usual].into_iter().chain(Ladder::ALL.iter().copied());
        let ladder = ladders.find(|&ladder| stranger(ladder, only).is_none()).unwrap_or(usual);
        let tutor = self.clone().ladder(ladder);
        let options =
            with_geometry!(start.shape(), geometry => tutor.grader(geometry, start).options(only));
        Ok(tutor.explanation(start, options.steps).into_alternatives(options.incomplete))
    }

    /// Refuses techniques that [`Tutor::all_steps`] cannot list together, whatever the puzzle.
    pub fn check(&self, only: &[Technique]) -> Result<(), HintError> {
        if self.ladder.is_none() && stranger(Ladder::Explainer, only).is_none() {
            return Ok(());
        }
        let ladder = self.ladder.unwrap_or(Ladder::Player);
        stranger(ladder, only).map_or(Ok(()), |it| Err(HintError::NotOnLadder(it, ladder)))
    }

    fn own_ladder(&self) -> Ladder {
        self.ladder.unwrap_or_default()
    }

    fn grader<G: Geometry>(&self, geometry: G, start: &Grid) -> Grader<G> {
        Grader::new(self.own_ladder(), Position::from_grid(geometry, start)).explaining()
    }

    fn hint_within(&self, work: Work, start: &Grid, puzzle: &Puzzle) -> Explanation {
        let steps = with_tables!(start.shape(), tables => self.steps_to_a_digit(tables, work, start, puzzle));
        self.explanation(start, steps)
    }

    fn steps_to_a_digit(
        &self,
        tables: impl Geometry,
        work: Work,
        start: &Grid,
        puzzle: &Puzzle,
    ) -> Vec<Deduction> {
        let mut grader = self.grader(tables, start).within(work);
        let (at, mut steps) = (grader.position.clone(), Vec::<Deduction>::new());
        while !at.is_solved() && steps.last().is_none_or(|step| step.effect.placement().is_none()) {
            steps.push(grader.next().unwrap_or_else(|| trial(&grader.position, puzzle.solution())));
        }
        if self.own_ladder() == Ladder::Player && steps.len() > 1 {
            let pruned = |steps| pruned(steps, self.grader(tables, start).within(Work::LIST));
            steps = match recalled(&at, &steps, puzzle.givens()) {
                Some(easier) => pruned(easier),
                None => shortened(&at, pruned(steps)),
            };
        }
        steps
    }

    fn explanation(&self, start: &Grid, steps: Vec<Deduction>) -> Explanation {
        let symbols = self.symbols.check(start.shape().size()).map(|()| self.symbols);
        Explanation::new(
            start,
            self.own_ladder(),
            (symbols.unwrap_or_default(), self.phrasebook.clone()),
            steps,
        )
    }
}

/// The first of the techniques that the ladder lacks.
fn stranger(ladder: Ladder, techniques: &[Technique]) -> Option<Technique> {
    techniques.iter().copied().find(|&technique| ladder.ratings(technique).is_none())
}

impl Puzzle {
    /// The same as [`Tutor::explain`], with its defaults.
    pub fn explain(&self) -> Result<Explanation, LimitReached> {
        Tutor::new().explain(self)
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hint_that_runs_out_of_work_keeps_its_steps_and_ends_with_a_true_digit() {
        let text =
            ".8.....9....6..4.2.23....5...6.21..3.12.........7.52.....4....787...95......5....";
        let puzzle = text.parse::<Grid>().unwrap().solve().unwrap();
        let tutor = Tutor::new().ladder(Ladder::Explainer);
        let solve = tutor.explain(&puzzle).unwrap();
        let hardest = (0..solve.steps().len()).max_by_key(|&step| solve.steps()[step].rating());
        let start = solve.marks_before(hardest.unwrap()).to_grid();
        let hint = |work| tutor.hint_within(work, &start, &puzzle);
        let whole = hint(Work::HINT);
        assert!(whole.steps().iter().all(|step| step.technique() != Technique::Trial));

        let short = (0..40).map(|power| hint(Work::worth(1 << power)));
        let short = Vec::from_iter(short.take_while(|hint| *hint != whole));
        assert!(short.len() > 10 && short.len() < 40);
        for hint in short {
            let (last, earlier) = hint.steps().split_last().unwrap();
            assert!(whole.steps().starts_with(earlier));
            assert_eq!(last.technique(), Technique::Trial);
            assert!(last.text().contains("work limit"));
            let mark = last.place()[0];
            assert_eq!(puzzle.solution().get(mark.cell), Some(mark.digit));
        }
    }
}
