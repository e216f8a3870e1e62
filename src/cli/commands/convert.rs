//! `convert`.

use std::path::PathBuf;

use anyhow::{Result, bail};
use sudokusmith::Symbols;
use sudokusmith::formats::Output;
use sudokusmith::pack::{Entry, Extra, Fingerprint, Record, Report, Summary};

use crate::cli::exit::{self, Failed};
use crate::cli::failures::Failures;
use crate::cli::input::{Inputs, Source, survey};
use crate::cli::output::{Extras, Medium, Offer, OutputFlags};
use crate::cli::parallel::{Threads, in_order};
use crate::cli::progress;
use crate::cli::puzzle_writer::{DrawingFlags, PuzzleWriter};
use crate::cli::sieve::Sieve;
use crate::cli::words::counted;

const EXAMPLES: &str = "\
Examples:
  sudokusmith generate 2 -n 20 -o old.json
  sudokusmith generate 1-5 -n 20 -o mix.json
  sudokusmith convert mix.json -o mix.opensudoku
  sudokusmith convert old.json mix.json --unique --sort level -o all.json
  sudokusmith convert all.json --without old.json -o new.pdf";

/// Rewrite puzzles in another format; several inputs merge in order
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Convert {
    /// Order the puzzles by these keys, lowest first; equal ones keep their order
    #[arg(long, value_name = "KEY,...", value_delimiter = ',', ignore_case = true)]
    sort: Vec<Key>,
    /// Drop each puzzle that is equivalent to an earlier one
    #[arg(long)]
    unique: bool,
    /// Drop each puzzle that is equivalent to one in this file, such as an earlier volume; may be repeated
    #[arg(long, value_name = "PACK")]
    without: Vec<PathBuf>,
    /// Number the puzzles from here, in any format but a pack [default: as a pack would]
    #[arg(long, value_name = "I")]
    start: Option<u64>,
    #[command(flatten)]
    extras: Extras,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    inputs: Inputs,
    #[command(flatten)]
    output: OutputFlags<Self>,
    #[command(flatten)]
    drawing: DrawingFlags,
}

impl Offer for Convert {
    const PIPED: Medium = Medium::JSON;

    fn media() -> Vec<Medium> {
        Medium::all()
    }
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Key {
    Level,
    Rating,
    Minutes,
    Clues,
}

impl Key {
    /// Puzzles without minutes, which are not classic 9x9, come last.
    fn of(self, entry: &Entry) -> u32 {
        match self {
            Self::Level => entry.level().unwrap_or_else(|| entry.puzzle().level()).into(),
            Self::Rating => entry.rating().tenths().into(),
            Self::Minutes => {
                let minutes = entry.minutes().or_else(|| entry.puzzle().minutes());
                minutes.map_or(u32::MAX, |minutes| (minutes * 10.0).round() as u32)
            }
            Self::Clues => entry.puzzle().givens().clues() as u32,
        }
    }
}

/// As much of a record as the output needs.
enum Item {
    Grid,
    /// With its keys for sorting.
    Entry(Box<Entry>, Vec<u32>),
    Flawed(Box<Report>),
}

impl Item {
    fn fault(&self) -> Option<&str> {
        if let Self::Flawed(report) = self { report.message() } else { None }
    }
}

impl Convert {
    pub fn run(self) -> Result<()> {
        let read = self.inputs.paths().into_iter().chain(self.without.iter().map(PathBuf::as_path));
        let (medium, destination) = self.output.choose(&read.collect::<Vec<_>>())?;
        if self.start.is_some() && medium == Medium::JSON {
            bail!("--start is not for a pack, which is numbered from its own start or from 0");
        }
        self.threads.start()?;
        let sources = self.inputs.sources()?.into_iter().map(Source::rescuing);
        let (sources, summaries): (Vec<_>, Vec<_>) = survey(sources)?.into_iter().unzip();
        let completeness = check_complete(&sources, &summaries);
        warn_of_gaps(&sources, &summaries);
        let mut summary = Summary::default();
        summaries.into_iter().for_each(|next| summary.append(next));

        let extras = self.extras.shown_by(medium);
        let sieve = Sieve::new(self.unique, &self.without)?;

        let is_rearranged = sieve.may_drop() || !self.sort.is_empty();
        let header = if is_rearranged { summary.header().rearranged() } else { summary.header() };
        // The sieve may drop every puzzle but one.
        let count = if sieve.may_drop() { summary.count().min(1) } else { summary.count() };
        if let Medium::Data(format) = medium {
            format.check_count(count)?;
            let check = |&(size, rules): &_| format.check_shape(size, rules, self.inputs.rules());
            summary.shapes().iter().try_for_each(check)?;
            if summary.has_marks() {
                format.check_marks()?;
            }
        }
        let first = self.start.unwrap_or(header.first_index());
        let output = |format| {
            let output = Output::new(format).header(header.clone()).told(self.inputs.rules());
            output.extras(&extras).room_for(&summary).symbols(self.inputs.symbols())
        };
        let indices = first..first.saturating_add(if sieve.may_drop() { 0 } else { count });
        let (place, symbols) = ((medium, &destination), self.inputs.symbols());
        let wording = (symbols, &self.extras.language);
        let writer = PuzzleWriter::open(place, &header, indices, &output, wording, &self.drawing)?;

        let mut failures = Failures::default();
        let written =
            self.write((&sources, sieve), (writer, medium), first, &extras, &mut failures);
        exit::outcome(failures.conclude(written), completeness)
    }

    /// Writes the puzzles, numbered from `first`.
    fn write(
        &self,
        (sources, mut sieve): (&[Source], Sieve),
        (mut writer, medium): (PuzzleWriter, Medium),
        first: u64,
        extras: &[Extra],
        failures: &mut Failures,
    ) -> Result<()> {
        let mut indices = (0..).map(|offset: u64| first.saturating_add(offset));
        let mut next_index = || indices.next().expect("they never end");
        let (may_drop, mut to_sort) = (sieve.may_drop(), Vec::new());
        let examine = |record: &Record| {
            let class = may_drop.then(|| Fingerprint::of(record.grid()));
            (class, self.item(record, medium, extras))
        };
        for source in sources {
            in_order(source, writer.stream().as_ref(), examine, |record, (class, item)| {
                if class.is_some_and(|class| !sieve.keeps(class)) {
                    return Ok(());
                }
                failures.note(source, record, item.fault());
                match item {
                    Item::Grid => writer.write_grid(next_index(), record.grid()),
                    Item::Entry(entry, _) if self.sort.is_empty() => {
                        writer.write_entry(&entry.numbered(next_index()))
                    }
                    Item::Entry(entry, keys) => {
                        to_sort.push((keys, entry));
                        Ok(())
                    }
                    Item::Flawed(report) if medium.shows_statuses() && self.sort.is_empty() => {
                        next_index();
                        writer.write_report(&report)
                    }
                    Item::Flawed(_) => failures.check(),
                }
            })?;
        }
        sieve.report();
        to_sort.sort_by(|(keys, _), (others, _)| keys.cmp(others));
        for (_, entry) in to_sort {
            writer.write_entry(&entry.numbered(next_index()))?;
        }
        writer.finish()
    }

    fn item(&self, record: &Record, medium: Medium, extras: &[Extra]) -> Item {
        if medium.shows_only_grids() && self.sort.is_empty() {
            return Item::Grid;
        }
        let flawed =
            |report: Box<Report>| Item::Flawed(report.in_symbols(self.inputs.symbols()).into());
        record.to_entry(0, extras).map_or_else(flawed, |entry| {
            let keys = self.sort.iter().map(|key| key.of(&entry)).collect();
            Item::Entry(entry.worded(Symbols::default(), self.extras.language.named()).into(), keys)
        })
    }
}

/// Fails for an input that is cut short, unless the next one goes on where it ends.
fn check_complete(sources: &[Source], summaries: &[Summary]) -> Result<()> {
    for (place, (source, summary)) in sources.iter().zip(summaries).enumerate() {
        let is_continued =
            summaries.get(place + 1).is_some_and(|next| summary.is_continued_by(next));
        if source.is_cut_short() && !is_continued {
            let (name, whole) = (&source.name, counted(summary.count(), "puzzle"));
            bail!(Failed(format!(
                "{name} is cut short, and whatever followed its {whole} is missing"
            )));
        }
    }
    Ok(())
}

/// Slices of one run that do not join would otherwise pass for the whole run.
fn warn_of_gaps(sources: &[Source], summaries: &[Summary]) {
    for (pair, summaries) in sources.windows(2).zip(summaries.windows(2)) {
        let (Some(end), header) = (summaries[0].sequel(), summaries[1].header()) else { continue };
        let Some(next) = header.origin() else { continue };
        if (end.seed(), end.request()) == (next.seed(), next.request())
            && end.start() != next.start()
        {
            progress::say(format_args!(
                "warning: {} is of the same run as {}, but starts at puzzle {} and not {}",
                pair[1].name,
                pair[0].name,
                next.start(),
                end.start()
            ));
        }
    }
}
