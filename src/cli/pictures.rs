//! Pictures, a file each.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use sudokusmith::Date;
use sudokusmith::pack::{Header, Origin};
use sudokusmith::render::{Picture, Width};

use super::output::{Destination, Sink, gzip};
use super::picture_format::PictureFormat;

/// The pictures are held in memory until all are made, at some 5 kB each for 9x9 puzzles.
const MOST_FILES: usize = 100_000;

/// One picture goes where `-o` says. Several go to `name-1.svg`, `name-2.svg` and so on, and none
/// is written unless all may be.
pub struct Pictures {
    destination: Destination,
    format: PictureFormat,
    numbered: Vec<(u64, Picture)>,
    is_dated: bool,
    width: Option<Width>,
}

impl Pictures {
    pub fn new(destination: Destination, format: PictureFormat) -> Self {
        Self { destination, format, numbered: Vec::new(), is_dated: false, width: None }
    }

    /// For the grids of puzzles with that header. In a calendar the numbers are the indices of days,
    /// so the files are `name-2027-01-01.svg` and so on.
    pub fn of_puzzles(self, header: &Header, width: Option<Width>) -> Self {
        Self { is_dated: header.origin().and_then(Origin::date).is_some(), width, ..self }
    }

    /// Refuses, before the work, if pictures with these numbers could not be written.
    pub fn check(&self, numbers: impl Iterator<Item = u64>) -> Result<()> {
        let numbers: Vec<_> = numbers.take(MOST_FILES + 1).collect();
        if numbers.len() > MOST_FILES {
            bail!("one run writes at most {MOST_FILES} pictures");
        }
        let destinations = self.destinations(&numbers)?;
        for destination in &destinations {
            if let Destination::File(path, existing) = destination {
                existing.check(path).with_context(|| format!("cannot write {}", path.display()))?;
            }
        }
        if let Some(first @ Destination::File(..)) = destinations.first() {
            Sink::open(first)?.discard();
        }
        Ok(())
    }

    pub fn add(&mut self, number: u64, picture: Picture) {
        self.numbered.push((number, self.width.into_iter().fold(picture, Picture::at_width)));
    }

    pub fn finish(self) -> Result<()> {
        let (numbers, pictures): (Vec<_>, Vec<_>) =
            self.numbered.iter().map(|(number, picture)| (*number, picture)).unzip();
        self.check(numbers.iter().copied())?;
        for (destination, picture) in self.destinations(&numbers)?.iter().zip(pictures) {
            Sink::write_whole(destination, self.format.bytes(picture)?)?;
        }
        Ok(())
    }

    fn destinations(&self, numbers: &[u64]) -> Result<Vec<Destination>> {
        let extension = self.format.extension();
        match (&self.destination, numbers) {
            (_, []) => Ok(Vec::new()),
            (only, [_]) => Ok(vec![only.clone()]),
            (Destination::File(path, existing), [.., last]) => {
                let width = last.to_string().len();
                let label = |number| match Date::from_index(number).filter(|_| self.is_dated) {
                    Some(date) => date.to_string(),
                    None => format!("{number:0width$}"),
                };
                let at = |&number| {
                    Destination::at(&labelled(path, &label(number), extension), *existing)
                };
                numbers.iter().map(at).collect()
            }
            _ => bail!(
                "a file holds one picture, and here are {}; -o name.{extension} writes a numbered file for each",
                numbers.len()
            ),
        }
    }
}

fn labelled(path: &Path, label: &str, usual_extension: &str) -> PathBuf {
    if gzip::is_named(path) {
        return labelled(&gzip::inner_name(path), label, usual_extension)
            .with_added_extension("gz");
    }
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{label}"));
    path.with_file_name(name)
        .with_added_extension(path.extension().unwrap_or(usual_extension.as_ref()))
}
