//! Keeps the puzzles of a run of `generate` that stops early, and goes on from them when the same
//! command is run again.

use std::io::{BufRead, BufReader};
use std::ops::Range;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use sudokusmith::GenerateError;
use sudokusmith::formats::{Format, Input, Output, Writer};

use super::output::{Destination, Leftover, Medium, Rescue, Sink};
use super::progress;
use super::puzzle_writer::{Made, PuzzleWriter};
use super::words::counted;

/// After the search has given up, the advice is to try this many times as long.
const ATTEMPTS_FACTOR: u64 = 10;

/// What is kept as `FILE.partial`: the unfinished output itself or, since pictures, a workbook and
/// a PDF are written only at the end, a pack beside it.
pub struct PartialFile {
    /// The file that the run is to write.
    target: PathBuf,
    sink: Sink,
    format: Format,
    /// How the sink is written.
    output: Output,
    closing: &'static str,
    side_pack: Option<Writer<'static>>,
    /// What a second run must add to the command to make the same puzzles.
    further_flags: String,
}

impl PartialFile {
    /// `None` if nothing needs keeping: the output is a stream, or holds only one puzzle.
    pub fn open(
        (medium, destination): (Medium, &Destination),
        puzzles: &PuzzleWriter,
        output: &dyn Fn(Format) -> Output,
        random_seed: Option<&str>,
    ) -> Result<Option<Self>> {
        let Destination::File(target, _) = destination else { return Ok(None) };
        let (sink, format, closing, side_pack) = match (medium, puzzles) {
            (Medium::Data(Format::Sdk | Format::Ipuz), _) => return Ok(None),
            (Medium::Data(format), PuzzleWriter::Data(writer, sink)) if medium != Medium::XLSX => {
                (sink.clone(), format, writer.closing(), None)
            }
            _ => {
                let sink = Sink::open(&destination.even_if_taken())?;
                let writer = output(Format::Json).write_to(sink.clone())?;
                (sink, Format::Json, writer.closing(), Some(writer))
            }
        };
        let further_flags = random_seed.map(|seed| format!(" --seed {seed}")).unwrap_or_default();
        let (target, output) = (target.clone(), output(format));
        let partial = Self { target, sink, format, output, closing, side_pack, further_flags };
        partial.advise_going_on();
        Ok(Some(partial))
    }

    /// Takes over the puzzles that an earlier run has left, and tells how many they are. A file
    /// counts as this run's if its first and its last puzzle are just what this run would write.
    pub fn go_on(
        &mut self,
        puzzles: &mut PuzzleWriter,
        indices: &Range<u64>,
        make: &dyn Fn(u64) -> Option<Made>,
    ) -> Result<u64> {
        let leftovers = Leftover::all_beside(&self.target, self.closing);
        if leftovers.is_empty() || indices.is_empty() {
            return Ok(0);
        }
        let Some(first) = make(indices.start) else { return Ok(0) };
        let opening = self.written(&[&first])?;
        for leftover in leftovers.into_iter().filter(|leftover| leftover.starts_with(&opening)) {
            let count = self.count(&leftover)?;
            let is_ours = match count {
                1 => leftover.ends_with(&opening),
                _ => match indices.clone().nth(count as usize - 1).and_then(make) {
                    Some(last) => {
                        leftover.ends_with(&self.written(&[&first, &last])?[opening.len()..])
                    }
                    None => false,
                },
            };
            if is_ours {
                let name = leftover.path.display().to_string();
                self.take_over(leftover, count, &first, puzzles)
                    .with_context(|| format!("cannot go on from {name}"))?;
                progress::say(format_args!(
                    "going on after {} in {name}",
                    counted(count, "puzzle")
                ));
                return Ok(count);
            }
        }
        Ok(0)
    }

    /// What this run writes for these puzzles, without its closing.
    fn written(&self, puzzles: &[&Made]) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        let mut writer = self.output.clone().write_to(&mut bytes)?;
        puzzles.iter().try_for_each(|made| made.write_to(&mut writer))?;
        drop(writer);
        Ok(bytes)
    }

    /// Counts by lines, since not every format can be read back.
    fn count(&self, leftover: &Leftover) -> Result<u64> {
        let starts_puzzle = |line: &[u8]| match self.format {
            Format::Json => line == b"    {",
            Format::Text => line.starts_with(b"Puzzle "),
            Format::Csv => line.first().is_some_and(u8::is_ascii_digit),
            Format::OpenSudoku => line.starts_with(b"  <game "),
            _ => true,
        };
        let mut lines = BufReader::new(leftover.read()?).split(b'\n');
        lines.try_fold(0, |count, line| Ok(count + u64::from(starts_puzzle(&line?))))
    }

    fn take_over(
        &mut self,
        leftover: Leftover,
        count: u64,
        first: &Made,
        puzzles: &mut PuzzleWriter,
    ) -> Result<()> {
        if self.side_pack.is_some() {
            for record in Input::new().rescuing().read(Box::new(leftover.read()?)) {
                let record = record?;
                let entry = record.to_entry(record.index().unwrap_or_default(), &[]);
                puzzles.write_entry(
                    &entry.map_err(|_| anyhow!("line {} is damaged", record.line()))?,
                )?;
            }
            self.add(first)?;
        } else {
            puzzles.write(first)?;
        }
        // With one puzzle written, the writer is past the format's opening.
        self.sink.take_over(leftover, count)
    }

    /// To be called for each puzzle before it is written to the output.
    pub fn add(&mut self, made: &Made) -> Result<()> {
        let Some(writer) = &mut self.side_pack else { return Ok(()) };
        made.write_to(writer)?;
        self.sink.end_puzzle()
    }

    /// Changes the advice, since the same search would only stop at the same puzzle again.
    pub fn search_ended(&mut self, error: &GenerateError) {
        if let GenerateError::GaveUp { attempts, .. } = error {
            let limit = attempts.saturating_mul(ATTEMPTS_FACTOR);
            self.further_flags += &format!(" --max-attempts {limit}");
            self.advise_going_on();
        } else {
            self.advise(String::new());
        }
    }

    fn advise_going_on(&self) {
        let with = if self.further_flags.is_empty() { "" } else { " with" };
        self.advise(format!(" To go on, run the same command again{with}{}", self.further_flags));
    }

    fn advise(&self, advice: String) {
        let message = Box::new(move |path: &Path, count: u64| {
            format!("Kept {} in {}.{advice}", counted(count, "puzzle"), path.display())
        });
        self.sink.keep_if_stopped(Rescue { closing: self.closing, message });
    }

    pub fn discard(self) {
        self.sink.discard();
    }
}
