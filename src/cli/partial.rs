//! Keeps the puzzles of a run of `generate` in a `.partial` file if it stops early.

use std::path::{Path, PathBuf};

use anyhow::Result;
use sudokusmith::formats::{Format, Output, Writer};
use sudokusmith::pack::Entry;
use sudokusmith::{GenerateError, Generated};

use super::output::{Destination, Medium, Rescue, Sink};
use super::puzzle_writer::PuzzleWriter;
use super::resume::{Kept, Resume};
use super::words::counted;

/// After the search has given up, the advice is to try this many times as long.
const ATTEMPTS_FACTOR: u64 = 10;

/// The file that is kept: the unfinished output itself if `convert` can join that to the missing
/// puzzles, and otherwise a pack that is written beside it.
pub struct PartialFile {
    sink: Sink,
    format: Format,
    closing: &'static str,
    side_pack: Option<Writer<'static, Sink>>,
    /// The file that the run is to write.
    output: PathBuf,
    resume: Resume,
}

impl PartialFile {
    /// `None` if nothing needs keeping: the output is a stream, or holds only one puzzle.
    pub fn open(
        (medium, destination): (Medium, &Destination),
        puzzles: &PuzzleWriter,
        pack: Output,
        resume: Resume,
    ) -> Result<Option<Self>> {
        let Destination::File(path, _) = destination else { return Ok(None) };
        // `convert` learns OpenSudoku's seed, a level and a date only from JSON. And grids that are
        // drawn in symbols such as `+` or `,` cannot be read back.
        let reads_back = |format: Format| match format {
            Format::Text | Format::Csv => {
                !resume.is_beyond_version_1 && resume.symbols_flag.is_none()
            }
            _ => format != Format::OpenSudoku,
        };
        let (sink, format, closing, side_pack) = match (medium, puzzles) {
            (Medium::Data(Format::Sdk | Format::Ipuz), _) => return Ok(None),
            (Medium::Data(format), PuzzleWriter::Data(writer, sink)) if reads_back(format) => {
                (sink.clone(), format, writer.closing(), None)
            }
            _ => {
                let sink = Sink::open(&destination.even_if_taken())?;
                let writer = pack.write_into(sink.clone())?;
                (sink, Format::Json, writer.closing(), Some(writer))
            }
        };
        let partial = Self { sink, format, closing, side_pack, output: path.clone(), resume };
        partial.keep_if_stopped();
        Ok(Some(partial))
    }

    /// To be called for each puzzle before it is written to the output, with its entry if it has one.
    pub fn add(&mut self, made: &Generated, entry: Option<&Entry>) -> Result<()> {
        let Some(writer) = &mut self.side_pack else { return Ok(()) };
        writer.write_entry(&entry.cloned().unwrap_or_else(|| Entry::generated(made, &[])))?;
        self.sink.end_puzzle()
    }

    /// Changes the advice, since the same search would only stop at the same puzzle again.
    pub fn search_ended(&mut self, error: &GenerateError) {
        match error {
            GenerateError::GaveUp { attempts, .. } => {
                self.resume.max_attempts = Some(attempts.saturating_mul(ATTEMPTS_FACTOR));
            }
            // There are no more puzzles to make.
            _ => self.resume.indices.end = self.resume.indices.start,
        }
        self.keep_if_stopped();
    }

    pub fn discard(self) {
        self.sink.discard();
    }

    fn keep_if_stopped(&self) {
        let (resume, format, output) = (self.resume.clone(), self.format, self.output.clone());
        let message = Box::new(move |path: &Path, count: u64| {
            let advice = resume.advice(&Kept { path, format, count }, &output);
            format!("Kept {} in {}. {advice}", counted(count, "puzzle"), path.display())
        });
        self.sink.keep_if_stopped(Rescue { closing: self.closing, message });
    }
}
