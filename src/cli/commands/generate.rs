//! `generate`.

use std::path::Path;

use anyhow::{Result, bail};
use sudokusmith::formats::Output;
use sudokusmith::pack::{Entry, Extra, Header, Origin};
use sudokusmith::{GenerateError, Generated, Generator, Profile, Request, Rules, Symbols};

use crate::cli::earlier_run::EarlierRun;
use crate::cli::exit::{self, Failed};
use crate::cli::output::{Destination, Extras, Medium, Offer, OutputFlags};
use crate::cli::parallel::{self, Threads};
use crate::cli::partial::PartialFile;
use crate::cli::pdf::Unprintable;
use crate::cli::progress;
use crate::cli::puzzle_writer::{DrawingFlags, Made, PuzzleWriter};
use crate::cli::request::RequestFlags;
use crate::cli::series::SeriesFlags;

const EXAMPLES: &str = "\
Examples:
  sudokusmith generate 3
  sudokusmith generate hard -n 100 --seed 42 -o hard.json
  sudokusmith generate 1-5 --variant killer -n 10 -o killers.pdf
  sudokusmith generate 2 --size 6x6 -n 6 -o sheet.pdf
  sudokusmith generate 1-7 --date 2027-01-04 -n 7 --seed daily -o week.json";

/// Make puzzles
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Generate {
    #[command(flatten)]
    series: SeriesFlags,
    /// Attempts at one puzzle before giving up [default: half a minute's work; more from 9.5 up]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    max_attempts: Option<u64>,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    request: RequestFlags,
    #[command(flatten)]
    output: OutputFlags<Self>,
    #[command(flatten)]
    extras: Extras,
    /// Draw grids (text, svg, png and pdf) and word steps in these symbols, in order: 0123456789ABCDEF, ABCDEF; or numbers, for 10 and up
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, help_heading = "Output")]
    symbols: Option<Symbols>,
    #[command(flatten)]
    drawing: DrawingFlags,
}

impl Offer for Generate {
    const PIPED: Medium = Medium::JSON;

    fn media() -> Vec<Medium> {
        Medium::all()
    }
}

impl Generate {
    pub fn run(self) -> Result<()> {
        let (medium, destination) = self.choose_output()?;
        let earlier = self.series.earlier_run()?;
        let generator = self.generator(earlier.as_ref().map(|earlier| &earlier.origin))?;
        let indices = self.series.indices(earlier.as_ref())?;
        let (request, count) = (generator.request(), indices.end - indices.start);
        let extras = &self.extras(medium, request, earlier.as_ref())?;
        let told = if self.request.names_rules() { request.rules() } else { Rules::default() };
        if let Medium::Data(format) = medium {
            format.check_count(count)?;
            format.check_shape(request.size(), request.rules(), told)?;
        }
        let symbols = self.symbols(medium, request.size())?;
        let header = Header::seeded(&generator, indices.start);
        let output = |format| {
            let output = Output::new(format).header(header.clone()).told(told);
            output.extras(extras).symbols(symbols)
        };
        let (place, language) = ((medium, &destination), &self.extras.language);
        self.extras.note_idle_language(medium, extras);
        let mut writer = PuzzleWriter::open(
            place,
            &header,
            indices.clone(),
            &output,
            (symbols, language),
            &self.drawing,
        )?;
        let random_seed =
            (self.series.seed.is_none() && earlier.is_none()).then(|| generator.seed());
        let mut partial = PartialFile::open(place, &writer, &output, random_seed)?;

        if let Some(seed) = random_seed {
            progress::say(format_args!("seed: {seed}"));
        }
        if count > 1 && request.fixes_solution() {
            progress::say("note: the wishes fix the whole solution, so these puzzles all share it");
        }
        progress::follow(generator.clone());
        progress::start();
        let needs_entries = !medium.shows_only_grids() || medium.is_picture();
        let prepare = |made: Result<Generated, GenerateError>| match made? {
            made if needs_entries => {
                Ok(Made::Entry(Entry::generated(&made, extras).worded(symbols, language.named())))
            }
            made => Ok(Made::Grid(made)),
        };
        let mut kept = 0;
        if let Some(partial) = partial.as_mut().filter(|_| random_seed.is_none()) {
            let make = |index| prepare(generator.batch(index..index + 1).next()?).ok();
            kept = partial.go_on(&mut writer, &indices, &make)?;
        }
        progress::expect(count - kept);
        let batch = generator.batch(indices.start + kept..indices.end);
        if extras.is_empty() {
            write(&mut batch.map(prepare), &mut writer, partial.as_mut())?;
        } else {
            // Minutes and steps can cost more than the puzzle did.
            self.threads.start()?;
            write(&mut parallel::map(batch, prepare), &mut writer, partial.as_mut())?;
        }
        let finished = writer.finish();
        // If only the writing failed, as on a full disk, the puzzles are kept for another try. So
        // are those of an earlier run, whatever has failed.
        if let Some(partial) = partial
            && finished.as_ref().err().is_none_or(|error| kept == 0 && error.is::<Unprintable>())
        {
            partial.discard();
        }
        finished
    }

    /// Only the pack of `--like` may be replaced, since it is made again.
    fn choose_output(&self) -> Result<(Medium, Destination)> {
        let destination = self.output.destination()?;
        let is_output = |path: &&Path| destination.is_same_file_as(path);
        if self.series.origin.after.as_deref().filter(is_output).is_some() {
            bail!(
                "the output is the pack that --after reads, and would lose its puzzles; write to \
                 another file and join the two with `convert`, or use --like with a higher -n"
            );
        }
        if let Some((kind, path)) = self.request.files().find(|(_, path)| is_output(path)) {
            bail!("the output is the {kind} {}; write to another file", path.display());
        }
        self.output.choose(self.series.origin.like.as_deref().as_slice())
    }

    fn symbols(&self, medium: Medium, size: usize) -> Result<Symbols> {
        let Some(symbols) = self.symbols else { return Ok(Symbols::default()) };
        symbols.check(size)?;
        let is_used = self.request.has_wishes() || self.extras.with.contains(&Extra::Steps);
        if !medium.draws_grids() && !is_used {
            let name = medium.name();
            progress::say(format_args!(
                "note: {name} keeps the usual digits; --symbols is for text, svg, png, pdf and steps"
            ));
        }
        Ok(symbols)
    }

    fn generator(&self, origin: Option<&Origin>) -> Result<Generator> {
        let base = origin.map_or_else(Profile::new, |origin| origin.request().into());
        let request = self.request.resolve_over(base, self.symbols.unwrap_or_default())?;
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
            None => self.extras.shown_by(medium),
        })
    }
}

fn write(
    puzzles: &mut dyn Iterator<Item = Result<Made, GenerateError>>,
    writer: &mut PuzzleWriter,
    mut partial: Option<&mut PartialFile>,
) -> Result<()> {
    for made in puzzles {
        let made = match made {
            Ok(made) => made,
            Err(error) => {
                partial.into_iter().for_each(|partial| partial.search_ended(&error));
                let sent = writer.stream().map_or(Ok(()), |sink| sink.send());
                return exit::outcome(sent, Err(with_flags(&error).into()));
            }
        };
        partial.iter_mut().try_for_each(|partial| partial.add(&made))?;
        writer.write(&made)?;
        progress::advance();
    }
    Ok(())
}

fn with_flags(error: &GenerateError) -> Failed {
    let flag =
        if matches!(error, GenerateError::GaveUp { .. }) { " with --max-attempts" } else { "" };
    Failed(format!("{error}{flag}"))
}
