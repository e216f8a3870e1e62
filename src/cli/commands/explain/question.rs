//! Which steps `explain` is asked for.

use std::ffi::OsString;
use std::num::NonZeroUsize;

use anyhow::{Context, Result, bail};
use sudokusmith::formats::Input;
use sudokusmith::pack::{Record, Report};
use sudokusmith::{Explanation, Grid, Ladder, Symbols, Technique, Tutor};

use crate::cli::flags::names;
use crate::cli::input::{Reading, Source};
use crate::cli::language::LanguageFlag;
use crate::cli::words::counted;

#[derive(clap::Args)]
pub struct QuestionFlags {
    /// Whose techniques to use [default: player]
    #[arg(long, value_parser = names(Ladder::ALL))]
    ladder: Option<Ladder>,
    #[command(flatten)]
    language: LanguageFlag,
    /// A hint: only the steps up to the next placement
    #[arg(long, conflicts_with = "all")]
    next: bool,
    /// Go on from a player's digits or pencil marks, typed or in a file, and name their mistakes
    #[arg(long, value_name = "GRID", allow_hyphen_values = true)]
    position: Option<OsString>,
    /// Every step on offer in the position, easiest first
    #[arg(long)]
    all: bool,
    /// With --all, only the steps of these techniques
    #[arg(long, value_name = "T,...", value_delimiter = ',', requires = "all")]
    only: Vec<Technique>,
}

impl QuestionFlags {
    /// No step after `last` will be shown.
    pub fn read(&self, last: Option<NonZeroUsize>, symbols: Symbols) -> Result<Question> {
        let tutor = Tutor::new().symbols(symbols).language(self.language.or_english());
        let tutor = self.ladder.into_iter().fold(tutor, Tutor::ladder);
        tutor.check(&self.only).context("--only")?;
        let scope = match last {
            _ if self.all => Scope::All(self.only.clone()),
            _ if self.next || self.position.is_some() => Scope::Hint,
            Some(last) => Scope::First(last.get()),
            None => Scope::Solve,
        };
        let position = self.position(symbols).context("--position")?;
        Ok(Question { tutor, scope, position })
    }

    fn position(&self, symbols: Symbols) -> Result<Option<Grid>> {
        let Some(argument) = &self.position else { return Ok(None) };
        let source = Source::new(argument, Reading { input: Input::new().position(), symbols })?;
        let grids: Result<Vec<_>, _> = source.read()?.take(2).collect();
        match &grids.with_context(|| source.name.clone())?[..] {
            [only] => Ok(Some(only.grid().clone())),
            _ => bail!("{} must hold exactly one grid", source.name),
        }
    }
}

pub struct Question {
    tutor: Tutor,
    scope: Scope,
    /// Without one, the steps start from the givens.
    position: Option<Grid>,
}

enum Scope {
    Solve,
    /// So many steps of the solve.
    First(usize),
    Hint,
    /// By these techniques, or by any if there are none.
    All(Vec<Technique>),
}

impl Question {
    pub fn is_hint(&self) -> bool {
        matches!(self.scope, Scope::Hint)
    }

    pub fn answer(&self, record: &Record) -> Report {
        let (tutor, grid) = (&self.tutor, record.grid());
        let position = &played_on(self.position.as_ref(), grid);
        match &self.scope {
            Scope::Solve => Report::explain(grid, tutor),
            Scope::First(count) => {
                Report::of_steps(grid, |puzzle| Ok(tutor.first_steps(puzzle, *count)?))
            }
            Scope::Hint => Report::of_steps(grid, |puzzle| tutor.hint(puzzle, position)),
            Scope::All(only) => {
                Report::of_steps(grid, |puzzle| tutor.all_steps(puzzle, position, only))
            }
        }
    }

    /// The answer in a few words.
    pub fn summary(&self, report: &Report, explanation: &Explanation) -> String {
        let start = explanation.start();
        if start.clues() == start.shape().cells().count() {
            return "the grid is full".into();
        }
        let length = counted(explanation.steps().len() as u64, "step");
        let summary = match (&self.scope, report.hardness().zip(report.rating())) {
            (_, Some((name, rating))) => format!("{name}, rating {rating}, {length}"),
            (Scope::Hint, _) => format!("{length} to the next digit"),
            (Scope::All(_), _) => format!("{length} on offer"),
            _ => "one step of the solve".into(),
        };
        let summary = match explanation.ladder() {
            Ladder::Player => summary,
            ladder => format!("{summary}, on the {ladder}'s ladder"),
        };
        match shortfall(explanation) {
            Some(shortfall) => format!("{summary}; {shortfall}"),
            None => summary,
        }
    }
}

/// What a list of the steps on offer may lack.
pub fn shortfall(explanation: &Explanation) -> Option<String> {
    let names = Vec::from_iter(explanation.incomplete().iter().map(|technique| technique.name()));
    let names = (!names.is_empty()).then(|| names.join(", "))?;
    Some(format!("the list was cut at its limit, and there may be more of {names}"))
}

/// The position under the puzzle's rules, which a typed position does not state. One of another
/// size stays as it is, for the library to refuse.
fn played_on(position: Option<&Grid>, givens: &Grid) -> Grid {
    let position = position.unwrap_or(givens);
    position.under(givens.shape()).unwrap_or_else(|_| position.clone())
}
