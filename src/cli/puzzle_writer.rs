//! Writes the puzzles of `generate` and `convert` as data, as pictures or as a worksheet.

use std::ops::Range;

use anyhow::Result;
use sudokusmith::formats::{Format, Output, Writer};
use sudokusmith::pack::{Entry, Header, Origin, Report};
use sudokusmith::render::{Book, grid_svg_with};
use sudokusmith::{Grid, Symbols};

use super::output::{Destination, Medium, Pictures, Sink};
use super::pdf::{self, PdfFlags};

pub enum PuzzleWriter<'a> {
    Data(Box<Writer<'static, Sink>>, Sink),
    Pictures(Pictures, Symbols),
    Worksheet(Vec<Entry>, Symbols, &'a PdfFlags, Sink),
}

impl<'a> PuzzleWriter<'a> {
    /// Opens it for puzzles with these indices.
    pub fn open(
        (medium, destination): (Medium, &Destination),
        header: &Header,
        indices: Range<u64>,
        output: impl FnOnce(Format) -> Output,
        symbols: Symbols,
        pdf: &'a PdfFlags,
    ) -> Result<Self> {
        pdf.check(medium)?;
        Ok(match medium {
            Medium::Data(format) => {
                let sink = Sink::open(destination)?;
                Self::Data(output(format).symbols(symbols).write_into(sink.clone())?.into(), sink)
            }
            Medium::Svg => {
                let pictures = Pictures::new(destination.clone());
                let is_dated = header.origin().and_then(Origin::date).is_some();
                let pictures = if is_dated { pictures.named_by_date() } else { pictures };
                pictures.check(indices)?;
                Self::Pictures(pictures, symbols)
            }
            Medium::Pdf => Self::Worksheet(Vec::new(), symbols, pdf, Sink::open(destination)?),
        })
    }

    /// The sink that gets the puzzles one by one. Pictures and PDF are written only at the end.
    pub fn stream(&self) -> Option<Sink> {
        if let Self::Data(_, sink) = self { Some(sink.clone()) } else { None }
    }

    pub fn write_entry(&mut self, entry: &Entry) -> Result<()> {
        match self {
            Self::Data(writer, sink) => {
                writer.write_entry(entry)?;
                sink.end_puzzle()
            }
            Self::Pictures(..) => self.write_grid(entry.index(), entry.puzzle().givens()),
            Self::Worksheet(puzzles, ..) => {
                puzzles.push(entry.clone());
                Ok(())
            }
        }
    }

    /// Writes a bare grid, to a medium that [shows no more](Medium::shows_only_grids).
    pub fn write_grid(&mut self, index: u64, grid: &Grid) -> Result<()> {
        match self {
            Self::Data(writer, sink) => {
                writer.write_grid(grid)?;
                sink.end_puzzle()
            }
            Self::Pictures(pictures, symbols) => {
                pictures.add(index, grid_svg_with(grid, symbols)?);
                Ok(())
            }
            Self::Worksheet(..) => unreachable!("a worksheet shows solutions"),
        }
    }

    /// Writes a grid that is no puzzle, to a medium that [shows its status](Medium::shows_statuses).
    pub fn write_report(&mut self, report: &Report) -> Result<()> {
        let Self::Data(writer, sink) = self else { unreachable!("a picture shows no status") };
        writer.write_report(report)?;
        sink.end_puzzle()
    }

    pub fn finish(self) -> Result<()> {
        match self {
            Self::Data(writer, _) => writer.close()?.commit(),
            Self::Pictures(pictures, _) => pictures.finish(),
            Self::Worksheet(puzzles, symbols, flags, sink) => {
                let sheet = Book::worksheet(Vec::new()).entries("", &puzzles);
                pdf::write(&flags.apply(sheet.symbols(symbols))?, sink)
            }
        }
    }
}
