//! Whether a puzzle meets a request.

use super::Request;
use crate::grade::{Grade, Technique};
use crate::grid::{Cells256, Grid, Puzzle, Set};
use crate::solve::Flaw;

impl Request {
    /// Whether the techniques of a solve are as asked.
    pub(in crate::generate) fn check_techniques(
        &self,
        grade: &Grade,
    ) -> Result<(), (&'static str, Technique)> {
        let complaints = [
            self.require.iter().find(|&&t| !grade.uses(t)).map(|&t| ("does not use", t)),
            self.forbid.iter().find(|&&t| grade.uses(t)).map(|&t| ("uses the forbidden", t)),
            self.hardest
                .filter(|&t| grade.hardest() != Some(t))
                .map(|t| ("has another hardest step than", t)),
        ];
        complaints.into_iter().flatten().next().map_or(Ok(()), Err)
    }

    /// Says in what way a puzzle does not meet the request, if any.
    pub(crate) fn check(&self, puzzle: &Puzzle, grade: &Grade) -> Result<(), String> {
        let (shape, givens) = (puzzle.shape(), puzzle.givens());
        if (shape.size(), shape.variant()) != (self.size, self.variant) {
            return Err(format!("it is {shape}, not {0}x{0} {1}", self.size, self.variant));
        }
        if !self.rating.contains(grade.rating()) {
            return Err(format!("its rating {} is outside {}", grade.rating(), self.rating));
        }
        if !self.clue_span().contains(givens.clues()) {
            return Err(format!("its {} clues are outside {}", givens.clues(), self.clue_span()));
        }
        self.check_techniques(grade)
            .map_err(|(fault, technique)| format!("its solve {fault} {technique}"))?;
        if let Some((span, minutes)) = self.minutes.and_then(|span| Some((span, puzzle.minutes()?)))
            && !span.contains(minutes)
        {
            return Err(format!("its {minutes} minutes are outside {span}"));
        }
        self.check_pattern(givens)
    }

    fn check_pattern(&self, givens: &Grid) -> Result<(), String> {
        let clues: Cells256 = givens.filled();
        if !clues.iter().all(|cell| clues.contains(self.symmetry.image(cell, self.size))) {
            return Err(format!("its clues lack the symmetry {}", self.symmetry));
        }
        let is_spare = |orbit: Cells256| {
            orbit.intersects(clues)
                && !matches!(givens.keeping(clues - orbit).solve(), Err(Flaw::Multiple(_)))
        };
        if self.minimal && self.symmetry.orbits(self.size).into_iter().any(is_spare) {
            return Err("it is not minimal".into());
        }
        Ok(())
    }
}
