//! `generate`.

use std::ops::Range;
use std::path::Path;

use anyhow::{Result, bail};
use clap::ArgMatches;
use sudokusmith::formats::{Format, Output};
use sudokusmith::pack::{Entry, Extra, Header, Origin};
use sudokusmith::{Batch, GenerateError, Generated, Generator, Profile, Request, Symbols};

use crate::cli::earlier_run::EarlierRun;
use crate::cli::exit::{self, Failed};
use crate::cli::output::{Destination, Extras, Medium, Offer, OutputFlags, TableFlags};
use crate::cli::parallel::{self, Threads};
use crate::cli::partial::PartialFile;
use crate::cli::pdf::Unprintable;
use crate::cli::progress;
use crate::cli::puzzle_writer::{DrawingFlags, PuzzleWriter};
use crate::cli::request::RequestFlags;
use crate::cli::resume::{self, Resume};
use crate::cli::series::{OriginFlags, SeriesFlags};
use crate::cli::shell::{self, as_typed};

const EXAMPLES: &str = "\
Examples:
  sudokusmith generate -d hard -n 100 --seed 42 -o hard.json
  sudokusmith generate --after hard.json -n 20 -o more.json
  sudokusmith generate --level 3 --with steps
  sudokusmith generate --level 1-7 --date 2027-01-01 -n 14 --seed daily
  sudokusmith generate --needs x-wing --clues 24-28 -f line
  sudokusmith generate --clues 18
  sudokusmith generate --size 6 --variant jigsaw -n 4 -o sheet.pdf";

/// Make puzzles that meet a request
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Generate {
    #[command(flatten)]
    series: SeriesFlags,
    /// Attempts at one puzzle before giving up [default: half a minute's work; more from 9.5 up]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    max_attempts: Option<u64>,
    #[command(flatten)]
    extras: Extras,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    request: RequestFlags,
    #[command(flatten)]
    output: OutputFlags<Self>,
    /// Draw grids in these symbols, in order (text, svg, png and pdf): 0123456789ABCDEF, ABCDEF
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, help_heading = "Output")]
    symbols: Option<Symbols>,
    #[command(flatten)]
    table: TableFlags,
    #[command(flatten)]
    drawing: DrawingFlags,
}

impl Offer for Generate {
    const PIPED: Medium = Medium::JSON;

    fn media() -> Vec<Medium> {
        Medium::all()
    }
}

type Prepared<'a> =
    Box<dyn Iterator<Item = Result<(Generated, Option<Entry>), GenerateError>> + 'a>;

impl Generate {
    pub fn run(self, matches: &ArgMatches) -> Result<()> {
        let (medium, destination) = self.choose_output()?;
        let earlier = self.series.earlier_run()?;
        let generator = self.generator(earlier.as_ref().map(|earlier| &earlier.origin))?;
        let indices = self.series.indices(earlier.as_ref())?;
        let (request, count) = (generator.request(), indices.end - indices.start);
        let extras = &self.extras(medium, request, earlier.as_ref())?;
        if let Medium::Data(format) = medium {
            format.check(count, &[(request.size(), request.variant())])?;
        }
        let symbols = self.symbols(medium, request.size())?;
        let header = Header::seeded(&generator, indices.start);
        let output =
            |format| self.table.apply(Output::new(format).header(header.clone()).extras(extras));
        let place = (medium, &destination);
        let mut writer = PuzzleWriter::open(
            place,
            &header,
            indices.clone(),
            output,
            symbols.unwrap_or_default(),
            &self.drawing,
        )?;
        let resume = self.resume(
            matches,
            &Origin::new(&generator, indices.start),
            indices.clone(),
            extras,
            symbols,
        );
        let mut partial = PartialFile::open(place, &writer, output(Format::Json), resume)?;

        if self.series.seed.is_none() && earlier.is_none() {
            progress::say(format_args!("seed: {}", generator.seed()));
        }
        progress::follow(generator.clone());
        progress::expect(count);
        progress::start();
        let made = self.prepared(generator.batch(indices), medium, extras)?;
        write(made, &mut writer, partial.as_mut())?;
        let finished = writer.finish();
        // If only the writing failed, as on a full disk, the puzzles are kept for another try.
        if let Some(partial) = partial
            && finished.as_ref().err().is_none_or(|error| error.is::<Unprintable>())
        {
            partial.discard();
        }
        finished
    }

    /// Only the pack of `--like` may be replaced, since it is made again.
    fn choose_output(&self) -> Result<(Medium, Destination)> {
        let destination = self.output.destination()?;
        let is_output = |path: &&Path| destination.is_same_file_as(path);
        if let Some(pack) = self.series.origin.after.as_deref().filter(is_output) {
            bail!("{}", resume::how_to_extend(pack, self.series.count.unwrap_or(1)));
        }
        if let Some((kind, path)) = self.request.files().find(|(_, path)| is_output(path)) {
            bail!("the output is the {kind} {}; write to another file", path.display());
        }
        self.output.choose(self.series.origin.like.as_deref().as_slice())
    }

    /// The symbols that were asked for, if the medium is drawn in them.
    fn symbols(&self, medium: Medium, size: usize) -> Result<Option<Symbols>> {
        let Some(symbols) = self.symbols else { return Ok(None) };
        symbols.check(size)?;
        if !medium.draws_grids() {
            let name = medium.name();
            progress::say(format_args!(
                "note: {name} keeps the usual digits; --symbols is for text, svg, png and pdf"
            ));
        }
        Ok(medium.draws_grids().then_some(symbols))
    }

    fn resume(
        &self,
        matches: &ArgMatches,
        origin: &Origin,
        indices: Range<u64>,
        extras: &[Extra],
        symbols: Option<Symbols>,
    ) -> Resume {
        let request_flags = [as_typed::<OriginFlags>, as_typed::<RequestFlags>];
        let output_flags =
            [as_typed::<DrawingFlags>, as_typed::<TableFlags>, as_typed::<OutputFlags<Self>>];
        Resume {
            seed: origin.seed().to_owned(),
            is_dated: origin.date().is_some(),
            is_beyond_version_1: Header::from(origin.clone()).version() > 1,
            indices,
            extras: extras.to_vec(),
            max_attempts: self.max_attempts,
            request_flags: request_flags.iter().flat_map(|words| words(matches)).collect(),
            thread_flags: as_typed::<Threads>(matches),
            symbols_flag: symbols
                .map(|symbols| shell::option("symbols", symbols.to_string().as_ref())),
            output_flags: output_flags.iter().flat_map(|words| words(matches)).collect(),
        }
    }

    /// Adds the entry to each puzzle, if the medium shows more than its grid.
    fn prepared<'a>(
        &self,
        batch: Batch,
        medium: Medium,
        extras: &'a [Extra],
    ) -> Result<Prepared<'a>> {
        let prepare = move |made: Result<Generated, GenerateError>| {
            let made = made?;
            let entry = (!medium.shows_only_grids()).then(|| Entry::generated(&made, extras));
            Ok((made, entry))
        };
        if extras.is_empty() {
            return Ok(Box::new(batch.map(prepare)));
        }
        // Minutes and steps can cost more than the puzzle did.
        self.threads.start()?;
        Ok(Box::new(parallel::map(batch, prepare)))
    }

    fn generator(&self, origin: Option<&Origin>) -> Result<Generator> {
        let base = origin.map_or_else(Profile::new, |origin| origin.request().into());
        let request = self.request.resolve_over(base)?;
        let generator = self.series.generator(&request, origin)?.threads(self.threads.count());
        Ok(self.max_attempts.into_iter().fold(generator, Generator::max_attempts))
    }

    /// Those asked for, or else those of the earlier run.
    fn extras(
        &self,
        medium: Medium,
        request: &Request,
        earlier: Option<&EarlierRun>,
    ) -> Result<Vec<Extra>> {
        if self.extras.with.contains(&Extra::Position) && request.needs().is_none() {
            bail!("--with position shows where a technique is needed, so name one with --needs");
        }
        Ok(match earlier.filter(|_| self.extras.with.is_empty()) {
            Some(earlier) => self.extras.in_place_of(&earlier.extras),
            None => self.extras.shown_by(medium, request.ladder()),
        })
    }
}

fn write(
    puzzles: Prepared,
    writer: &mut PuzzleWriter,
    mut partial: Option<&mut PartialFile>,
) -> Result<()> {
    for prepared in puzzles {
        let (made, entry) = match prepared {
            Ok(prepared) => prepared,
            Err(error) => {
                partial.into_iter().for_each(|partial| partial.search_ended(&error));
                let sent = writer.stream().map_or(Ok(()), |sink| sink.send());
                return exit::outcome(sent, Err(with_flags(&error).into()));
            }
        };
        partial.iter_mut().try_for_each(|partial| partial.add(&made, entry.as_ref()))?;
        match entry {
            Some(entry) => writer.write_entry(&entry)?,
            None => writer.write_grid(made.index(), made.puzzle().givens())?,
        }
        progress::advance();
    }
    Ok(())
}

fn with_flags(error: &GenerateError) -> Failed {
    let flag =
        if matches!(error, GenerateError::GaveUp { .. }) { " with --max-attempts" } else { "" };
    Failed(format!("{error}{flag}"))
}
