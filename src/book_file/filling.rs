//! Reads the files that a book names, and generates the rest of its puzzles.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::io::{self, Read};

#[cfg(feature = "parallel")]
use rayon::prelude::*;

use super::BookFile;
use super::error::{BookFileError, Fault, Result};
use super::field::NamedFile;
use super::section::{PackFile, Search, Supply};
use crate::formats::{Input, Reader};
use crate::generate::{Date, Generated, Generator};
use crate::grid::Symbols;
use crate::pack::{Entry, Fingerprint, Header, Pack, Record, Repeats};
use crate::render::{Book, Font, Logo};

/// After so many repeats in a row, a small grid is taken to have no further puzzles.
const PATIENCE: usize = 2_000;
/// How many puzzles are examined side by side: enough to keep many cores busy, in little memory.
const CHUNK: usize = 512;

/// Opens a file by the name that a book file gives it.
pub type Open<'a> = dyn FnMut(&str) -> io::Result<Box<dyn Read + Send>> + 'a;

/// All that a [`BookFile`] gives.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct FilledBook {
    /// The book, with its sections.
    pub book: Book,
    /// Its puzzles, in its order.
    pub pack: Pack,
    /// The repeats that could not be avoided, in whole files and in calendars.
    pub repeats: Repeats,
}

impl BookFile {
    /// Gets the book's puzzles. `open` supplies each of its [files](BookFile::files), and `advance`
    /// is called for each puzzle.
    pub fn fill(
        &self,
        open: &mut Open,
        advance: &mut dyn FnMut(),
    ) -> Result<FilledBook, BookFileError> {
        let mut book = self.book.clone();
        if let Some(file) = &self.font {
            book = book.font(whole(open, file, Font::MOST_BYTES, Font::new)?);
        }
        if let Some(file) = &self.logo {
            book = book.logo(whole(open, file, Logo::MOST_BYTES, Logo::new)?);
        }
        book = book.cover(match &self.image {
            Some(file) => whole(open, file, Logo::MOST_BYTES, |it| self.cover.clone().image(it))?,
            None => self.cover.clone(),
        });
        let mut filler = Filler { open, advance, repeats: Repeats::default() };
        for file in &self.without {
            filler.exclude(file).map_err(|fault| fault.at_line(file.line))?;
        }

        // The less choice a section has, the sooner it is filled, so that the rest can avoid it.
        let mut plans: Vec<_> = self.sections.iter().enumerate().collect();
        plans.sort_by_cached_key(|(_, plan)| match &plan.supply {
            Supply::File(PackFile { count: None, .. }) => 0_usize,
            Supply::Search(Search { date: Some(_), .. }) => 0,
            Supply::File(_) => 1,
            Supply::Search(_) => 2,
        });
        let mut filled = vec![(Header::default(), Vec::new()); plans.len()];
        for (index, plan) in plans {
            let result = match &plan.supply {
                Supply::File(pack) => filler.read(pack, plan.looks.symbols.unwrap_or(self.symbols)),
                Supply::Search(search) => {
                    filler.generate(search, &search.generator(&self.seed()).threads(self.threads))
                }
            };
            filled[index] =
                result.map_err(|fault| fault.within(format!("section {}", index + 1)))?;
        }

        let (mut header, mut entries) = (Header::default(), Vec::new());
        for (plan, (own_header, own_entries)) in self.sections.iter().zip(filled) {
            book = book.with_section(plan.looks.section(&own_entries));
            header = header.merged(&own_header);
            entries.extend(own_entries);
        }
        Ok(FilledBook { book, pack: Pack::new(header, entries), repeats: filler.repeats })
    }
}

/// Reads a font or a picture. The limit makes a file without end an error.
fn whole<T, E: Into<Fault>>(
    open: &mut Open,
    file: &NamedFile,
    most_bytes: usize,
    make: impl FnOnce(Vec<u8>) -> Result<T, E>,
) -> Result<T> {
    let mut bytes = Vec::new();
    let read =
        open(&file.name).and_then(|it| it.take(most_bytes as u64 + 1).read_to_end(&mut bytes));
    let made = read.map_err(Fault::from).and_then(|_| make(bytes).map_err(Into::into));
    made.map_err(|fault| fault.within(format!("cannot read {}", file.name)).at_line(file.line))
}

struct Filler<'a, 'b> {
    open: &'a mut Open<'b>,
    advance: &'a mut dyn FnMut(),
    repeats: Repeats,
}

impl Filler<'_, '_> {
    fn reader(&mut self, name: &str, input: &Input) -> Result<Reader> {
        Ok(input.read((self.open)(name).map_err(|error| format!("cannot read {name}: {error}"))?))
    }

    fn exclude(&mut self, NamedFile { name, .. }: &NamedFile) -> Result<()> {
        let mut reader = self.reader(name, &Input::new())?;
        while let chunk @ [_, ..] = &next_chunk(&mut reader, name)?[..] {
            self.repeats.exclude(chunk.iter().map(|&(class, _)| class));
        }
        Ok(())
    }

    /// With a count, repeats are taken only if the file has too few other puzzles.
    fn read(&mut self, pack: &PackFile, symbols: Symbols) -> Result<(Header, Vec<Entry>)> {
        let (name, count) = (&pack.file.name, pack.count.unwrap_or(usize::MAX));
        let mut reader = self.reader(name, &pack.input.clone().symbols(symbols))?;
        let (mut taken, mut spare, mut seen) = (Vec::new(), Vec::new(), HashSet::new());
        let mut places = 0u64..;
        while taken.len() < count {
            let chunk = next_chunk(&mut reader, name)?;
            if chunk.is_empty() {
                break;
            }
            for ((class, record), place) in chunk.into_iter().zip(&mut places) {
                let is_new = !self.repeats.has(class) && seen.insert(class);
                let list = if is_new { &mut taken } else { &mut spare };
                list.extend((list.len() < count).then_some((place, class, record)));
            }
        }
        let header = reader.summarize().map_err(|error| format!("{name}: {error}"))?.header();
        taken.extend(spare);
        taken.truncate(count);
        taken.sort_by_cached_key(|&(place, ..)| place);
        if taken.len() < pack.count.unwrap_or(1) {
            return Err(format!("{name} has only {}", puzzles(taken.len())).into());
        }

        let mut entries = Vec::new();
        for chunk in taken.chunks(CHUNK) {
            let solved = on_all_cores(chunk, |(.., record)| record.to_entry(0, &[]));
            for ((_, class, record), entry) in chunk.iter().zip(solved) {
                let place = || format!("{name}: line {}", record.line());
                let fits = symbols.check(record.grid().shape().size());
                fits.map_err(|error| Fault::from(error).within(place()))?;
                entries.push(entry.map_err(|report| {
                    Fault::in_puzzles(report.in_symbols(symbols).message().unwrap_or_default())
                        .within(place())
                })?);
                self.repeats.note(*class, format!("{name} line {}", record.line()));
                (self.advance)();
            }
        }
        Ok((header, entries))
    }

    fn generate(&mut self, search: &Search, generator: &Generator) -> Result<(Header, Vec<Entry>)> {
        let start = search.date.map_or(0, Date::index);
        let (mut next, mut in_vain, mut ranked) = (start, 0, Vec::new());
        while ranked.len() < search.count {
            // It makes no more than it lacks, unless most turn out to be repeats.
            let indices = next..next + (search.count - ranked.len()).max(in_vain) as u64;
            next = indices.end;
            let mut kept = Vec::new();
            for made in generator.batch(indices) {
                let made = made.map_err(Fault::in_puzzles)?;
                let class = Fingerprint::of(made.puzzle().givens());
                in_vain += 1;
                // A calendar cannot skip a day.
                if !self.repeats.has(class) || made.date().is_some() {
                    let place = made.date().map(|date| format!("the puzzle of {date}"));
                    self.repeats.note(class, place.unwrap_or_default());
                    kept.push(made);
                    (self.advance)();
                    in_vain = 0;
                }
                if ranked.len() + kept.len() == search.count {
                    break;
                }
            }
            ranked.extend(on_all_cores(&kept, ranked_entry));
            if in_vain >= PATIENCE {
                return Err(Fault::in_puzzles(format!(
                    "only {} could be found that the book does not have yet, even turned or \
                     relabelled; lower the `count`, or widen `clues` or `symmetry`",
                    puzzles(ranked.len())
                )));
            }
        }
        if search.date.is_none() {
            ranked.sort_by_key(|&(rank, _)| rank);
        }
        Ok((Header::seeded(generator, start), ranked.into_iter().map(|(_, entry)| entry).collect()))
    }
}

/// It is empty at the end of the file.
fn next_chunk(reader: &mut Reader, name: &str) -> Result<Vec<(Fingerprint, Record)>> {
    let records: Result<Vec<Record>, _> = reader.take(CHUNK).collect();
    let records = records.map_err(|error| format!("{name}: {error}"))?;
    let classes = on_all_cores(&records, |record| Fingerprint::of(record.grid()));
    Ok(classes.into_iter().zip(records).collect())
}

fn on_all_cores<T: Sync, U: Send>(items: &[T], work: fn(&T) -> U) -> Vec<U> {
    #[cfg(feature = "parallel")]
    let items = items.par_iter();
    #[cfg(not(feature = "parallel"))]
    let items = items.iter();
    items.map(work).collect()
}

fn puzzles(count: usize) -> String {
    format!("{count} puzzle{}", if count == 1 { "" } else { "s" })
}

/// The level or else the rating, then the work in tenths of a minute, and then the clues.
type Rank = (u8, u32, Reverse<usize>);

fn ranked_entry(made: &Generated) -> (Rank, Entry) {
    let entry = Entry::generated(made, &[]);
    let minutes = entry.minutes().or_else(|| entry.puzzle().minutes());
    // A band of another shape goes by rating and clues alone, as the books in print do.
    let work =
        minutes.or_else(|| entry.level().map(|_| entry.puzzle().workload())).unwrap_or_default();
    let grade = entry.level().unwrap_or(entry.rating().tenths());
    ((grade, (work * 10.0).round() as u32, Reverse(entry.puzzle().givens().clues())), entry)
}
