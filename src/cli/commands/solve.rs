//! `solve`.

use anyhow::Result;
use sudokusmith::formats::{Format, Output, Writer, draw};
use sudokusmith::pack::{Record, Report};
use sudokusmith::render::Picture;
use sudokusmith::{Grid, Rules, Shape, Variant};

use super::reports::Examination;
use crate::cli::output::{Destination, Medium, Offer, OutputFlags};
use crate::cli::picture_format::PictureFlags;
use crate::cli::pictures::Pictures;

const EXAMPLES: &str = "\
Examples:
  sudokusmith solve 1.....2..3.....4
  sudokusmith generate -n 10 | sudokusmith solve -f line
  sudokusmith solve 1.....2..3.....4 -o solution.svg";

/// Give the solution of each puzzle, or say why there is not exactly one
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Solve {
    #[command(flatten)]
    examination: Examination,
    #[command(flatten)]
    output: OutputFlags<Self>,
    #[command(flatten)]
    pictures: PictureFlags,
}

impl Offer for Solve {
    const PIPED: Medium = Medium::JSONL;

    fn media() -> Vec<Medium> {
        let is_for_playing = |medium: &_| {
            matches!(medium, Medium::Pdf | Medium::Data(Format::OpenSudoku | Format::Url))
        };
        Medium::all().into_iter().filter(|medium| !is_for_playing(medium)).collect()
    }

    fn keeps_puzzles(medium: Medium) -> bool {
        medium != Medium::TEXT && !medium.shows_only_grids()
    }
}

impl Solve {
    pub fn run(self) -> Result<()> {
        let (medium, destination) = self.output.choose(&self.examination.paths())?;
        let picture_format = self.pictures.format(medium)?;
        match medium {
            Medium::TEXT => self.as_text(&destination),
            Medium::Data(format) if medium.shows_only_grids() => {
                self.as_grids(format, &destination)
            }
            Medium::Data(format) => {
                let output = Output::reports(format);
                self.examination.write_data((output, &destination), solve, Writer::write_report)
            }
            _ => self.as_pictures(Pictures::new(destination, picture_format)),
        }
    }

    fn as_text(&self, destination: &Destination) -> Result<()> {
        self.examination.write_text(destination, solve, |index, _, puzzle| {
            let drawing = draw(puzzle.solution(), &self.examination.symbols())?;
            Ok(format!("Solution of puzzle {index}\n{drawing}"))
        })
    }

    /// A grid without one solution stays as it is, so that the lines still match the input's.
    fn as_grids(&self, format: Format, destination: &Destination) -> Result<()> {
        let told = self.examination.rules();
        let output = (Output::reports(format).told(told), destination);
        self.examination.write_data(output, solve, |writer, report| match report.puzzle() {
            Some(puzzle) => writer.write_grid(&bare(puzzle.solution(), told)),
            None => writer.write_grid(report.grid()),
        })
    }

    fn as_pictures(&self, mut pictures: Pictures) -> Result<()> {
        let failures = self.examination.run(None, solve, |index, report| {
            if let Some(puzzle) = report.puzzle() {
                pictures.add(index, Picture::of_solution(puzzle, &self.examination.symbols())?);
            }
            Ok(())
        })?;
        failures.check()?;
        pictures.finish()
    }
}

fn solve(record: &Record) -> Report {
    Report::solve(record.grid())
}

/// The solution without the rules that it is just as true without, so that a format with no room
/// for them takes it. One with other boxes would break the rules of a classic grid.
fn bare(solution: &Grid, told: Rules) -> Grid {
    let shape = solution.shape();
    let holds_too = |classic: &Shape| shape.houses().starts_with(classic.houses());
    let classic = Shape::new(shape.size(), Variant::Classic).ok();
    let classic = classic.filter(|classic| told == Rules::default() && holds_too(classic));
    classic.and_then(|classic| solution.under(&classic).ok()).unwrap_or_else(|| solution.clone())
}
