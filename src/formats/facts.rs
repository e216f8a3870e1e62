//! What is known of a grid that is to be written, and the `text` format that shows it.

use super::drawing::draw;
use crate::Status;
use crate::explain::Step;
use crate::generate::Date;
use crate::grid::{Grid, Symbols, SymbolsError};
use crate::pack::{Entry, Grading, Hardness, Report};

#[derive(Clone, Copy)]
pub(super) struct Facts<'a> {
    pub(super) grid: &'a Grid,
    pub(super) solution: Option<&'a Grid>,
    pub(super) grading: Option<&'a Grading>,
    pub(super) date: Option<Date>,
    pub(super) status: Option<Status>,
    hardness: Option<Hardness>,
    /// A report on a puzzle from elsewhere tells both scales.
    tells_band: bool,
    steps: Option<&'a [Step]>,
    message: Option<&'a str>,
}

impl<'a> Facts<'a> {
    pub(super) fn of_grid(grid: &'a Grid) -> Self {
        Self {
            grid,
            solution: None,
            grading: None,
            date: None,
            status: None,
            hardness: None,
            tells_band: false,
            steps: None,
            message: None,
        }
    }

    pub(super) fn of_entry(entry: &'a Entry) -> Self {
        Self {
            solution: Some(entry.puzzle().solution()),
            grading: Some(entry.grading()),
            status: Some(Status::Unique),
            date: entry.date(),
            hardness: Some(entry.hardness()),
            steps: entry.grading().steps.as_deref(),
            ..Self::of_grid(entry.puzzle().givens())
        }
    }

    pub(super) fn of_report(report: &'a Report) -> Self {
        Self {
            grid: report.grid(),
            solution: report.puzzle().map(|puzzle| puzzle.solution()),
            grading: report.grading(),
            date: None,
            status: Some(report.status()),
            hardness: report.graded_hardness(),
            tells_band: report.is_unasked(),
            steps: report.steps(),
            message: report.message(),
        }
    }

    /// The drawn givens among their facts. The solution stays hidden.
    pub(super) fn text(&self, index: u64, symbols: &Symbols) -> Result<String, SymbolsError> {
        let mut title = Vec::from_iter(self.date.map(|date| date.to_string()));
        match self.grading.zip(self.hardness) {
            Some((grading, hardness)) => {
                title.push(format!("{hardness}, rating {}", grading.rating));
                title.extend(grading.pearl.map(|pearl| format!("pearl {pearl}")));
                title.extend(grading.diamond.map(|diamond| format!("diamond {diamond}")));
            }
            None => title.extend(self.status.map(|status| format!("status {status}"))),
        }
        let clues = self.grid.clues();
        title.push(format!("{clues} {}", if clues == 1 { "clue" } else { "clues" }));
        let minutes = self.grading.and_then(|grading| grading.minutes);
        title.extend(minutes.map(|minutes| format!("about {minutes:.1} minutes")));

        let drawing = draw(self.grid, symbols)?;
        let mut text = format!("Puzzle {index}: {}\n{drawing}", title.join(", "));
        text.extend(self.other_scale());
        if let Some(Grading { techniques, hardest: Some(_), .. }) = self.grading {
            let uses = techniques.iter().map(|(name, steps)| format!("{name} ({steps})"));
            text += &format!("Techniques: {}\n", uses.collect::<Vec<_>>().join(", "));
        }
        if let Some(Grading { needs: Some(needs), position: Some(marks), .. }) = self.grading {
            text += &format!("Needs {needs} at: {marks}\n");
        }
        let canonical = self.grading.and_then(|grading| grading.canonical.as_ref());
        text.extend(canonical.map(|canonical| format!("Canonical: {canonical}\n")));
        text.extend(self.message.map(|message| format!("Problem: {message}\n")));
        for (number, step) in (1..).zip(self.steps.unwrap_or_default()) {
            let argument = step.text().replace('\n', "\n  ");
            text += &format!("Step {number} ({}): {argument}\n", step.rating());
        }
        Ok(text)
    }

    /// It stands under the grid, so that the caption has one label.
    fn other_scale(&self) -> Option<String> {
        let grading = self.grading?;
        match self.hardness? {
            Hardness::Band(_) => grading.level.map(|level| format!("Level: {level}\n")),
            Hardness::Level(_) => {
                self.tells_band.then(|| format!("Band: {}\n", grading.difficulty))
            }
        }
    }
}
