//! `solve`.

use anyhow::{Result, bail};
use sudokusmith::formats::{Format, Output, Writer, draw};
use sudokusmith::pack::{Record, Report};
use sudokusmith::render::{Picture, Width};
use sudokusmith::{Grid, Rules, Shape, Variant};

use super::reports::Examination;
use crate::cli::output::{Destination, Medium, Offer, OutputFlags};
use crate::cli::picture_format::{PictureFlags, WidthFlag};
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
    #[command(flatten)]
    width: WidthFlag,
}

impl Offer for Solve {
    const PIPED: Medium = Medium::JSONL;

    fn media() -> Vec<Medium> {
        let is_for_playing =
            |medium: &_| matches!(medium, Medium::Data(Format::OpenSudoku | Format::Url));
        Medium::all().into_iter().filter(|medium| !is_for_playing(medium)).collect()
    }

    fn keeps_puzzles(medium: Medium) -> bool {
        !matches!(medium, Medium::TEXT | Medium::Pdf) && !medium.shows_only_grids()
    }
}

impl Solve {
    pub fn run(self) -> Result<()> {
        let (medium, destination) = self.output.choose(&self.examination.paths())?;
        let (picture_format, width) = (self.pictures.format(medium)?, self.width.of(medium)?);
        match medium {
            Medium::Pdf if width.is_none() => {
                bail!(
                    "a solution as pdf needs a --width; for pages with solutions, use `convert` or `book`"
                )
            }
            Medium::TEXT => self.as_text(&destination),
            Medium::Data(format) if medium.shows_only_grids() => {
                self.as_grids(format, &destination)
            }
            Medium::Data(format) => {
                let output = Output::reports(format);
                self.examination.write_data((output, &destination), solve, Writer::write_report)
            }
            _ => self.as_pictures(Pictures::new(destination, picture_format), width),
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

    /// The files are numbered as `generate` and `convert` number those of the puzzles. A grid without
    /// a solution shows its clash. With any other fault, nothing is written.
    fn as_pictures(&self, pictures: Pictures, width: Option<Width>) -> Result<()> {
        let (sources, summary) = self.examination.surveyed()?;
        let (header, symbols, mut are_all_drawn) =
            (summary.header(), self.examination.symbols(), true);
        let mut pictures = pictures.of_puzzles(&header, width);
        let failures = self.examination.run_on(&sources, None, solve, |index, report| {
            let number = header.first_index().saturating_add(index);
            match (report.puzzle(), report.clash()) {
                (Some(puzzle), _) => pictures.add(number, Picture::of_solution(puzzle, &symbols)?),
                (_, Some(clash)) => {
                    pictures.add(number, Picture::of_clash(report.grid(), clash, &symbols)?)
                }
                _ => are_all_drawn = false,
            }
            Ok(())
        })?;
        failures.conclude(if are_all_drawn { pictures.finish() } else { Ok(()) })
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
