//! What `grade`, `solve` and `explain` share: a report on every grid, and an exit status of 1 after
//! the last if any of them failed.

use std::path::Path;

use anyhow::Result;
use sudokusmith::formats::{Format, Output, WriteError, Writer, draw};
use sudokusmith::pack::{Record, Report, Summary};
use sudokusmith::{Puzzle, Rules, Symbols};

use crate::cli::failures::Failures;
use crate::cli::input::{Inputs, Source};
use crate::cli::output::{Destination, Sink};
use crate::cli::parallel::{Threads, in_order};

#[derive(clap::Args)]
pub struct Examination {
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    inputs: Inputs,
}

impl Examination {
    pub fn paths(&self) -> Vec<&Path> {
        self.inputs.paths()
    }

    /// Those that `--variant` names.
    pub fn rules(&self) -> Rules {
        self.inputs.rules()
    }

    /// They fit the grid of every report, or the run has ended before it.
    pub fn symbols(&self) -> Symbols {
        self.inputs.symbols()
    }

    /// Hands the report on each grid to `write`, with its number from 0.
    pub fn run(
        &self,
        sink: Option<&Sink>,
        examine: impl Fn(&Record) -> Report + Sync,
        write: impl FnMut(u64, &Report) -> Result<()>,
    ) -> Result<Failures> {
        self.run_on(&self.inputs.sources()?, sink, examine, write)
    }

    /// The inputs after a first pass, with all that they hold.
    pub fn surveyed(&self) -> Result<(Vec<Source>, Summary)> {
        let (mut sources, mut whole) = (Vec::new(), Summary::default());
        for source in self.inputs.sources()? {
            let (source, summary) = source.surveyed()?;
            sources.push(source);
            whole.append(summary);
        }
        Ok((sources, whole))
    }

    pub fn run_on(
        &self,
        sources: &[Source],
        sink: Option<&Sink>,
        examine: impl Fn(&Record) -> Report + Sync,
        mut write: impl FnMut(u64, &Report) -> Result<()>,
    ) -> Result<Failures> {
        self.threads.start()?;
        self.inputs.show_progress()?;
        let (mut failures, symbols) = (Failures::default(), self.symbols());
        let examine = |record: &Record| examine(record).labelled_like(record).in_symbols(symbols);
        for source in sources {
            let written = in_order(source, sink, examine, |record, report| {
                write(failures.note(source, record, report.message()), &report)
            });
            written.or_else(|error| failures.conclude(Err(error)))?;
        }
        Ok(failures)
    }

    /// Writes the reports in one of the library's formats, each by `write`.
    pub fn write_data(
        &self,
        (output, destination): (Output, &Destination),
        examine: impl Fn(&Record) -> Report + Sync,
        write: impl Fn(&mut Writer<'static>, &Report) -> Result<(), WriteError>,
    ) -> Result<()> {
        // A sheet that would overflow is refused before the work.
        let sources = if output.format() == Format::Xlsx {
            let (sources, summary) = self.surveyed()?;
            Format::Xlsx.check_count(summary.count())?;
            sources
        } else {
            self.inputs.sources()?
        };
        let sink = Sink::open(destination)?;
        let mut writer = output.symbols(self.symbols()).write_to(sink.clone())?;
        let failures = self.run_on(&sources, Some(&sink), examine, |_, report| {
            write(&mut writer, report)?;
            sink.end_puzzle()
        })?;
        writer.finish()?;
        failures.conclude(sink.commit())
    }

    /// Writes the reports as text: what `describe` says of a puzzle, or else what is wrong.
    pub fn write_text(
        &self,
        destination: &Destination,
        examine: impl Fn(&Record) -> Report + Sync,
        describe: impl Fn(u64, &Report, &Puzzle) -> Result<String>,
    ) -> Result<()> {
        let sink = Sink::open(destination)?;
        let failures = self.run(Some(&sink), examine, |index, report| {
            let text = match report.puzzle().filter(|_| report.message().is_none()) {
                Some(puzzle) => describe(index, report, puzzle)?,
                None => describe_failure(index, report, &self.symbols())?,
            };
            sink.put(if index == 0 { text } else { format!("\n{text}") });
            sink.end_puzzle()
        })?;
        failures.conclude(sink.commit())
    }
}

fn describe_failure(index: u64, report: &Report, symbols: &Symbols) -> Result<String> {
    let (status, problem) = (report.status(), report.message().unwrap_or_default());
    let drawing = draw(report.grid(), symbols)?;
    let mut text = format!("Puzzle {index}: status {status}\n{drawing}Problem: {problem}\n");
    if let Some(clash) = report.clash().filter(|clash| clash.clues() > 0) {
        text += &format!("The givens that clash:\n{}", draw(clash, symbols)?);
    }
    for (title, solution) in ["One solution", "Another"].iter().zip(report.solutions()) {
        text += &format!("{title}:\n{}", draw(solution, symbols)?);
    }
    Ok(text)
}
