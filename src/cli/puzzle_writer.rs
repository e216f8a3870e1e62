//! Writes the puzzles of `generate` and `convert` as data, as pictures or as a worksheet.

use std::ops::Range;

use anyhow::Result;
use sudokusmith::formats::{Format, Output, WriteError, Writer};
use sudokusmith::pack::{Entry, Header, Report};
use sudokusmith::render::{Book, Picture, Section};
use sudokusmith::{Generated, Grid, Symbols};

use super::language::LanguageFlag;
use super::output::{Destination, Medium, Sink};
use super::pdf::{self, PdfFlags, Unprintable};
use super::picture_format::{PictureFlags, WidthFlag};
use super::pictures::Pictures;

// How puzzles are drawn, where they are.
#[derive(clap::Args)]
pub struct DrawingFlags {
    #[command(flatten)]
    pdf: PdfFlags,
    #[command(flatten)]
    pictures: PictureFlags,
    #[command(flatten)]
    width: WidthFlag,
}

/// As much of a new puzzle as the output needs.
pub enum Made {
    Grid(Generated),
    Entry(Entry),
}

impl Made {
    pub fn write_to(&self, writer: &mut Writer) -> Result<(), WriteError> {
        match self {
            Self::Grid(made) => writer.write_grid(made.puzzle().givens()),
            Self::Entry(entry) => writer.write_entry(entry),
        }
    }
}

pub enum PuzzleWriter {
    Data(Box<Writer<'static>>, Sink),
    Pictures(Pictures, Symbols),
    Worksheet(Box<Book>, Vec<Entry>, Sink),
}

impl PuzzleWriter {
    /// Opens it for puzzles with these indices.
    pub fn open(
        (medium, destination): (Medium, &Destination),
        header: &Header,
        indices: Range<u64>,
        output: &dyn Fn(Format) -> Output,
        (symbols, language): (Symbols, &LanguageFlag),
        flags: &DrawingFlags,
    ) -> Result<Self> {
        let width = flags.width.of(medium)?;
        flags.pdf.check(medium, width.is_some())?;
        let picture_format = flags.pictures.format(medium)?;
        Ok(match medium {
            Medium::Data(format) => {
                let sink = Sink::open(destination)?;
                Self::Data(output(format).write_to(sink.clone())?.into(), sink)
            }
            Medium::Pdf if width.is_none() => {
                let sheet = flags.pdf.apply(Book::worksheet(Vec::new()).symbols(symbols), language);
                let sheet = flags.pictures.font.read()?.into_iter().fold(sheet, Book::font);
                Self::Worksheet(sheet.into(), Vec::new(), Sink::open(destination)?)
            }
            Medium::Svg | Medium::Png | Medium::Pdf => {
                let pictures = Pictures::new(destination.clone(), picture_format);
                let pictures = pictures.of_puzzles(header, width);
                pictures.check(indices)?;
                Self::Pictures(pictures, symbols)
            }
        })
    }

    /// The sink that gets the puzzles one by one. Pictures and PDF are written only at the end.
    pub fn stream(&self) -> Option<Sink> {
        if let Self::Data(_, sink) = self { Some(sink.clone()) } else { None }
    }

    pub fn write(&mut self, made: &Made) -> Result<()> {
        match made {
            Made::Grid(made) => self.write_grid(made.index(), made.puzzle().givens()),
            Made::Entry(entry) => self.write_entry(entry),
        }
    }

    pub fn write_entry(&mut self, entry: &Entry) -> Result<()> {
        match self {
            Self::Data(writer, sink) => {
                writer.write_entry(entry)?;
                sink.end_puzzle()
            }
            Self::Pictures(..) => self.write_grid(entry.index(), entry.puzzle().givens()),
            Self::Worksheet(_, puzzles, _) => {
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
                pictures.add(index, Picture::of_grid(grid, symbols)?);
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
            Self::Data(writer, sink) => {
                writer.finish()?;
                sink.commit()
            }
            Self::Pictures(pictures, _) => pictures.finish(),
            Self::Worksheet(sheet, puzzles, sink) => {
                let sheet = sheet.with_section(Section::new(&puzzles).name(""));
                pdf::write(&sheet.to_pdf().map_err(Unprintable::from)?, sink)
            }
        }
    }
}
