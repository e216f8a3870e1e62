//! `explain`.

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::ops::Range;

use anstream::{AutoStream, ColorChoice};
use anyhow::{Context, Result, bail};
use sudokusmith::formats::{Input, Output, Writer, draw};
use sudokusmith::pack::{Extra, Report};
use sudokusmith::render::step_svg;
use sudokusmith::{Explanation, Grid, Puzzle};

use super::reports::Examination;
use crate::cli::input::{Reading, Source};
use crate::cli::output::{Destination, Medium, Offer, OutputFlags, Pictures};
use crate::cli::pencil;
use crate::cli::words::counted;

const EXAMPLES: &str = "\
Examples:
  sudokusmith explain puzzle.txt
  sudokusmith explain puzzle.txt --next
  sudokusmith explain 1.....2..3.....4 --next --position 12....2..3.....4
  sudokusmith explain puzzle.txt --step 3 -o step.svg";

/// Show the human solve of each puzzle step by step, or give a hint
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Explain {
    /// A hint: only the steps up to the next placement
    #[arg(long)]
    next: bool,
    /// Give the hint from a player's grid, typed or in a file, and name its wrong cells
    #[arg(long, value_name = "GRID", allow_hyphen_values = true)]
    position: Option<OsString>,
    /// Only this step, counting from 1 (text and svg)
    #[arg(long, value_name = "N")]
    step: Option<NonZeroUsize>,
    /// Draw each step on its candidates (text) [default: on a terminal, with --next or --step]
    #[arg(long)]
    draw: bool,
    #[command(flatten)]
    examination: Examination,
    #[command(flatten)]
    output: OutputFlags<Self>,
}

impl Offer for Explain {
    const PIPED: Medium = Medium::JSONL;

    fn media() -> Vec<Medium> {
        vec![Medium::JSON, Medium::JSONL, Medium::TEXT, Medium::Svg]
    }
}

impl Explain {
    pub fn run(self) -> Result<()> {
        let is_for_reading = self.draw || self.step.is_some();
        let (medium, destination) = self.output.choose_or(
            if is_for_reading { Medium::TEXT } else { Self::PIPED },
            &self.examination.paths(),
        )?;
        let scope = self.scope()?;
        let examine = |grid: &Grid| scope.report(grid);
        match medium {
            Medium::TEXT => {
                self.examination.write_text(&destination, examine, |index, report, puzzle| {
                    self.text(index, report, &scope.explanation(puzzle)?, &destination)
                })
            }
            Medium::Data(format) if is_for_reading => {
                bail!("--step and --draw are for text and svg, not {format}")
            }
            Medium::Data(format) => {
                let output = (Output::reports(format), &destination);
                self.examination.write_data(output, examine, Writer::write_report)
            }
            Medium::Svg | Medium::Pdf => self.pictures(&scope, destination),
        }
    }

    fn scope(&self) -> Result<Scope> {
        let Some(argument) = &self.position else {
            return Ok(if self.next { Scope::Hint(None) } else { Scope::Solve });
        };
        let reading = Reading { input: Input::new().position(), ..Reading::default() };
        let source = Source::new(argument, reading).context("--position")?;
        let grids: Result<Vec<_>, _> = source.read()?.take(2).collect();
        match &grids.with_context(|| format!("--position: {}", source.name))?[..] {
            [only] => Ok(Scope::Hint(Some(only.grid().clone()))),
            _ => bail!("--position: {} must hold exactly one grid", source.name),
        }
    }

    /// The steps to show, counting from 0.
    fn chosen(&self, explanation: &Explanation) -> Result<Range<usize>> {
        let steps = explanation.steps().len();
        match self.step.map(NonZeroUsize::get) {
            None => Ok(0..steps),
            Some(step) if step <= steps => Ok(step - 1..step),
            Some(step) => bail!("there is no step {step}, only {}", counted(steps as u64, "step")),
        }
    }

    fn text(
        &self,
        index: u64,
        report: &Report,
        explanation: &Explanation,
        destination: &Destination,
    ) -> Result<String> {
        let steps = explanation.steps();
        let is_short = report.rating().is_none() || self.step.is_some();
        let draws = self.draw || (is_short && destination.is_terminal());
        let length = counted(steps.len() as u64, "step");
        let mut text = match report.difficulty().zip(report.rating()) {
            _ if steps.is_empty() => format!("Puzzle {index}: the grid is full\n"),
            Some((name, rating)) => format!("Puzzle {index}: {name}, rating {rating}, {length}\n"),
            None => format!("Puzzle {index}: {length} to the next digit\n"),
        };
        if !draws {
            text += &draw(explanation.marks_before(0).grid());
        }
        for number in self.chosen(explanation)? {
            let step = &steps[number];
            if draws {
                text +=
                    &format!("\n{}", pencil::draw_step(&explanation.marks_before(number), step));
            }
            let (technique, rating) = (step.technique(), step.rating());
            text += &format!("Step {}, {technique} ({rating}): {}\n", number + 1, step.text());
        }
        if draws && !steps.is_empty() {
            text += &format!("\n{}\n", pencil::legend());
        }
        Ok(if shows_colour(destination) {
            text
        } else {
            anstream::adapter::strip_str(&text).to_string()
        })
    }

    fn pictures(&self, scope: &Scope, destination: Destination) -> Result<()> {
        let mut pictures = Pictures::new(destination);
        let examine = |grid: &Grid| scope.report(grid);
        let failures = self.examination.run(None, examine, |index, report| {
            if index > 0 {
                bail!("svg shows the steps of one puzzle, and the input has several");
            }
            if let Some(puzzle) = report.puzzle().filter(|_| report.message().is_none()) {
                let explanation = scope.explanation(puzzle)?;
                if explanation.steps().is_empty() {
                    bail!("the grid is full, so there is no step to draw");
                }
                for number in self.chosen(&explanation)? {
                    let svg = step_svg(&explanation, number).expect("one of its steps");
                    pictures.add(number as u64 + 1, svg);
                }
            }
            Ok(())
        })?;
        failures.check()?;
        pictures.finish()
    }
}

/// It heeds `NO_COLOR`, `CLICOLOR_FORCE` and `TERM=dumb`.
fn shows_colour(destination: &Destination) -> bool {
    matches!(destination, Destination::Stdout)
        && AutoStream::choice(&std::io::stdout()) != ColorChoice::Never
}

/// How much of the solve is wanted.
enum Scope {
    Solve,
    /// From the player's position, or else from the givens.
    Hint(Option<Grid>),
}

impl Scope {
    fn report(&self, grid: &Grid) -> Report {
        match self {
            Self::Solve => Report::grade(grid, &[Extra::Steps]),
            Self::Hint(position) => Report::hint(grid, &played_on(position.as_ref(), grid)),
        }
    }

    fn explanation(&self, puzzle: &Puzzle) -> Result<Explanation> {
        Ok(match self {
            Self::Solve => puzzle.explain()?,
            Self::Hint(position) => puzzle.hint(&played_on(position.as_ref(), puzzle.givens()))?,
        })
    }
}

/// The player's digits under the puzzle's rules, which a typed position does not state. A position
/// of another size stays as it is, for the library to refuse.
fn played_on(position: Option<&Grid>, givens: &Grid) -> Grid {
    let Some(position) = position else { return givens.clone() };
    Grid::from_digits(givens.shape(), &position.digits()).unwrap_or_else(|_| position.clone())
}
