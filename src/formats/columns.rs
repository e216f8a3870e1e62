//! Writes tables with a row for each puzzle.

use super::caption;
use super::facts::Facts;
use crate::pack::Header;

/// Which columns a written table has, and how its digits are stored.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Columns {
    date: bool,
    pub(super) minutes: bool,
    level: bool,
    pearl: bool,
    diamond: bool,
    position: bool,
    pub(super) cages: bool,
    /// Whether grids and ids are written as `="..."`, which a spreadsheet keeps as text.
    pub(super) spreadsheet: bool,
}

impl Columns {
    /// Adds a column for each field that the header announces.
    pub(super) fn include(&mut self, header: &Header) {
        self.date |= header.added.has("date");
        self.minutes |= header.origins().any(|origin| origin.request().has_levels());
        self.level |= header.added.has("level");
        self.pearl |= header.added.has("pearl");
        self.diamond |= header.added.has("diamond");
        self.position |= header.added.has("position");
        self.cages |= header.added.has("cages");
    }

    /// Adds a column for each field that the first row has.
    pub(super) fn fit(&mut self, facts: &Facts) {
        self.date |= facts.date.is_some();
        self.cages |= !facts.grid.shape().cages().is_empty();
        if let Some(grading) = facts.grading {
            self.minutes |= grading.minutes.is_some();
            self.level |= grading.level.is_some();
            self.pearl |= grading.pearl.is_some();
            self.diamond |= grading.diamond.is_some();
            self.position |= grading.position.is_some();
        }
    }

    pub(super) fn header(self) -> String {
        let when = |is_there: bool, names: &'static str| if is_there { names } else { "" };
        format!(
            "index,{}id,puzzle,solution,clues,rating,difficulty,hardest,techniques,{}{}{}{}{}\
             size,variant,regions,{}status\n",
            when(self.date, "date,"),
            when(self.minutes, "minutes,"),
            when(self.level, "level,"),
            when(self.pearl, "pearl,"),
            when(self.diamond, "diamond,"),
            when(self.position, "needs,position,"),
            when(self.cages, "cages,"),
        )
    }

    /// No field holds a comma or a user's words, so only the spreadsheet's formulas need quotes.
    pub(super) fn row(self, index: u64, facts: &Facts) -> String {
        let Facts { grid, solution, grading, .. } = *facts;
        let digits = |text: Option<String>| match text {
            Some(text) if self.spreadsheet => Some(format!(r#""=""{text}""""#)),
            plain => plain,
        };
        let techniques = grading.map(|grading| {
            let uses = grading.techniques.iter().map(|(name, steps)| format!("{name}:{steps}"));
            uses.collect::<Vec<_>>().join(" ")
        });
        let mut fields = vec![Some(index.to_string())];
        if self.date {
            fields.push(facts.date.map(|date| date.to_string()));
        }
        fields.extend([
            digits(Some(grid.id())),
            digits(Some(grid.to_string())),
            digits(solution.map(ToString::to_string)),
            Some(grid.clues().to_string()),
            grading.map(|grading| grading.rating.to_string()),
            grading.map(|grading| grading.difficulty.to_string()),
            grading.and_then(|grading| Some(grading.hardest?.to_string())),
            techniques,
        ]);
        if self.minutes {
            fields.push(grading.and_then(|grading| Some(format!("{:.1}", grading.minutes?))));
        }
        if self.level {
            fields.push(grading.and_then(|grading| Some(grading.level?.to_string())));
        }
        if self.pearl {
            fields.push(grading.and_then(|grading| Some(grading.pearl?.to_string())));
        }
        if self.diamond {
            fields.push(grading.and_then(|grading| Some(grading.diamond?.to_string())));
        }
        if self.position {
            fields.push(grading.and_then(|grading| Some(grading.needs?.to_string())));
            fields.push(digits(grading.and_then(|grading| grading.position.clone())));
        }
        let shape = grid.shape();
        fields.extend([Some(shape.size().to_string()), Some(shape.rules().to_string())]);
        fields.push(digits(shape.regions()));
        if self.cages {
            fields.push(caption::write_cages(shape));
        }
        fields.push(facts.status.map(str::to_owned));
        fields.into_iter().map(Option::unwrap_or_default).collect::<Vec<_>>().join(",") + "\n"
    }
}
