//! Whether a puzzle meets a request.

use super::Request;
use crate::grade::{Demand, Grade, Rating, Technique};
use crate::grid::{CellSet, Cells, Grid, Puzzle, Set};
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

    /// How many more times a solve would have to need the toolkit and the technique asked for.
    pub(in crate::generate) fn times_lacking(&self, demand: &Demand) -> usize {
        let of_toolkit = self.toolkit.map_or(0, |toolkit| {
            self.toolkit_steps.unwrap_or(1).saturating_sub(demand.times_needed(toolkit.min))
        });
        of_toolkit + usize::from(self.needs.is_some_and(|technique| !demand.uses(technique)))
    }

    /// Says in what way the puzzle at an index does not meet the request, if any.
    pub(crate) fn check(&self, index: u64, puzzle: &Puzzle, grade: &Grade) -> Result<(), String> {
        let cycle = self.cycle();
        cycle[(index % cycle.len() as u64) as usize].check_entry(puzzle, grade)
    }

    pub(crate) fn check_entry(&self, puzzle: &Puzzle, grade: &Grade) -> Result<(), String> {
        let (shape, givens) = (puzzle.shape(), puzzle.givens());
        if (shape.size(), shape.rules()) != (self.size, self.variant) {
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
        if let Some((span, workload)) = self.workload().map(|span| (span, puzzle.workload()))
            && !span.contains(workload)
        {
            return Err(match self.minutes {
                Some(_) => format!("its {workload} minutes are outside {span}"),
                None => format!("its workload of {workload} is outside the level's {span}"),
            });
        }
        self.check_demand(puzzle)?;
        self.variant.variants().try_for_each(|variant| variant.rule().check(self, givens))?;
        self.check_wishes(givens, puzzle.solution())?;
        self.check_pattern(givens)
    }

    pub(in crate::generate) fn check_demand(&self, puzzle: &Puzzle) -> Result<(), String> {
        if !self.is_for_players() {
            return Ok(());
        }
        // If no step is ruled out, the slow rest of the solve cannot spoil what has been met.
        let ceiling = self.hardest_step().max;
        let allows_all = ceiling == Rating::TOP && self.needs.is_none() && self.forbid.is_empty();
        let is_enough = |demand: &Demand| allows_all && self.times_lacking(demand) == 0;
        let demand = Demand::until(puzzle, ceiling, &is_enough)
            .map_err(|_| "a player needs harder techniques for it than are allowed")?;
        if let Some(needed) = self.needs.filter(|&needed| demand.highest() != Some(needed)) {
            return Err(format!("{needed} is not the highest technique that it needs"));
        }
        if let Some(forbidden) = self.forbid.iter().find(|&&technique| demand.uses(technique)) {
            return Err(format!("a player's solve uses the forbidden {forbidden}"));
        }
        match self.times_lacking(&demand) {
            0 => Ok(()),
            _ => Err("it does not need the toolkit often enough".into()),
        }
    }

    fn check_pattern(&self, givens: &Grid) -> Result<(), String> {
        let clues: Cells = givens.filled();
        if self.pattern.is_some_and(|pattern| pattern.cells() != clues.cast()) {
            return Err("its clues are not on the cells of the pattern".into());
        }
        if self.symmetry.images(clues, givens.shape().side()).any(|image| image != clues) {
            return Err(format!("its clues lack the symmetry {}", self.symmetry));
        }
        if self.minimal && !self.is_minimal(givens) {
            return Err("it is not minimal".into());
        }
        Ok(())
    }

    pub(in crate::generate) fn is_minimal(&self, givens: &Grid) -> bool {
        let clues: Cells = givens.filled();
        let free = clues - self.kept();
        let is_spare = |orbit: Cells| {
            orbit.intersects(free)
                && !matches!(givens.keeping(clues - orbit).solve(), Err(Flaw::Multiple(_)))
        };
        !self.orbits().into_iter().any(is_spare)
    }
}
