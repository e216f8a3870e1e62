//! `explain`.

mod question;
mod text;

use std::num::NonZeroUsize;
use std::ops::Range;

use anyhow::{Result, bail};
use sudokusmith::Explanation;
use sudokusmith::formats::{Output, Writer};
use sudokusmith::render::Picture;

use super::reports::Examination;
use crate::cli::output::{Medium, Offer, OutputFlags};
use crate::cli::picture_format::PictureFlags;
use crate::cli::pictures::Pictures;
use crate::cli::progress;
use crate::cli::words::counted;
use question::{Question, QuestionFlags, shortfall};
use text::Page;

const EXAMPLES: &str = "\
Examples:
  sudokusmith generate hard --seed 1 -o puzzle.txt
  sudokusmith explain puzzle.txt
  sudokusmith explain puzzle.txt --next --language de
  sudokusmith explain puzzle.txt --all --only pointing,claiming
  sudokusmith explain 1.....2..3.....4 --next --position 12....2..3.....4
  sudokusmith explain puzzle.txt --step 3 -o step.svg";

/// Show the human solve of each puzzle step by step, or give a hint
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Explain {
    #[command(flatten)]
    question: QuestionFlags,
    /// Only this step, counting from 1 (text and pictures)
    #[arg(long, value_name = "N")]
    step: Option<NonZeroUsize>,
    /// Draw each step on its candidates (text) [default: on a terminal, with --next or --step]
    #[arg(long)]
    draw: bool,
    #[command(flatten)]
    examination: Examination,
    #[command(flatten)]
    output: OutputFlags<Self>,
    #[command(flatten)]
    pictures: PictureFlags,
}

impl Offer for Explain {
    const PIPED: Medium = Medium::JSONL;

    fn media() -> Vec<Medium> {
        vec![Medium::JSON, Medium::JSONL, Medium::TEXT, Medium::Svg, Medium::Png]
    }
}

impl Explain {
    pub fn run(self) -> Result<()> {
        let is_for_reading = self.draw || self.step.is_some();
        let piped = if is_for_reading { Medium::TEXT } else { Self::PIPED };
        let (medium, destination) = self.output.choose_or(piped, &self.examination.paths())?;
        let picture_format = self.pictures.format(medium)?;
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
                bail!("--step and --draw are for text and pictures, not {format}")
            }
            Medium::Data(format) => {
                let output = (Output::reports(format), &destination);
                self.examination.write_data(output, examine, Writer::write_report)
            }
            _ => self.as_pictures(&question, Pictures::new(destination, picture_format)),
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

    fn as_pictures(&self, question: &Question, mut pictures: Pictures) -> Result<()> {
        let examine = |record: &_| question.answer(record);
        let failures = self.examination.run(None, examine, |index, report| {
            if index > 0 {
                bail!("pictures show the steps of one puzzle, and the input has several");
            }
            if let Some(explanation) = report.explanation() {
                if explanation.steps().is_empty() {
                    bail!("there is no step to draw: {}", question.summary(report, explanation));
                }
                if let Some(shortfall) = shortfall(explanation) {
                    progress::say(format_args!("note: {shortfall}"));
                }
                for number in self.chosen(explanation)? {
                    let picture = Picture::of_step(explanation, number).expect("one of its steps");
                    pictures.add(number as u64 + 1, picture);
                }
            }
            Ok(())
        })?;
        failures.check()?;
        pictures.finish()
    }
}
