//! `explain`.

mod question;
mod text;

use std::num::NonZeroUsize;
use std::ops::Range;

use anyhow::{Result, bail};
use sudokusmith::Explanation;
use sudokusmith::formats::{Output, Writer};
use sudokusmith::render::step_svg;

use super::reports::Examination;
use crate::cli::output::{Destination, Medium, Offer, OutputFlags, Pictures};
use crate::cli::words::counted;
use question::{Question, QuestionFlags};
use text::Page;

const EXAMPLES: &str = "\
Examples:
  sudokusmith explain puzzle.txt --ladder player
  sudokusmith explain puzzle.txt --next
  sudokusmith explain puzzle.txt --all --only pointing,claiming
  sudokusmith explain 1.....2..3.....4 --next --position 12....2..3.....4
  sudokusmith explain puzzle.txt --step 3 -o step.svg";

/// Show the human solve of each puzzle step by step, or give a hint
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Explain {
    #[command(flatten)]
    question: QuestionFlags,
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
        let piped = if is_for_reading { Medium::TEXT } else { Self::PIPED };
        let (medium, destination) = self.output.choose_or(piped, &self.examination.paths())?;
        let question = self.question.read(self.step, self.examination.symbols())?;
        let examine = |record: &_| question.answer(record);
        match medium {
            Medium::TEXT => {
                let is_short = question.is_hint() || self.step.is_some();
                let page =
                    Page::new(&destination, self.draw || (is_short && destination.is_terminal()));
                self.examination.write_text(&destination, examine, |index, report, _| {
                    let explanation = report.explanation().expect("the answer has steps");
                    let title =
                        format!("Puzzle {index}: {}", question.summary(report, explanation));
                    page.text(&title, explanation, self.chosen(explanation)?)
                })
            }
            Medium::Data(format) if is_for_reading => {
                bail!("--step and --draw are for text and svg, not {format}")
            }
            Medium::Data(format) => {
                let output = (Output::reports(format), &destination);
                self.examination.write_data(output, examine, Writer::write_report)
            }
            Medium::Svg | Medium::Pdf => self.pictures(&question, destination),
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

    fn pictures(&self, question: &Question, destination: Destination) -> Result<()> {
        let mut pictures = Pictures::new(destination);
        let examine = |record: &_| question.answer(record);
        let failures = self.examination.run(None, examine, |index, report| {
            if index > 0 {
                bail!("svg shows the steps of one puzzle, and the input has several");
            }
            if let Some(explanation) = report.explanation() {
                if explanation.steps().is_empty() {
                    bail!("there is no step to draw: {}", question.summary(report, explanation));
                }
                for number in self.chosen(explanation)? {
                    let svg = step_svg(explanation, number).expect("one of its steps");
                    pictures.add(number as u64 + 1, svg);
                }
            }
            Ok(())
        })?;
        failures.check()?;
        pictures.finish()
    }
}
