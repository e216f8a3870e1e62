//! Reads and generates the puzzles of a book's sections.

use std::cmp::Reverse;
use std::collections::HashSet;

use anyhow::{Context, Result, bail};
use sudokusmith::pack::{Entry, Fingerprint, Header, Pack, Record, Report};
use sudokusmith::render::Section;
use sudokusmith::{Date, GenerateError, Generated, Generator};

use super::file::BookFile;
use super::section::{Search, Supply};
use crate::cli::exit::Failed;
use crate::cli::input::{Reading, Source};
use crate::cli::parallel::{self, Threads, in_order};
use crate::cli::progress;
use crate::cli::repeats::Repeats;
use crate::cli::sieve::Sieve;
use crate::cli::words::counted;

/// After so many repeats in a row, a small grid is taken to have no further puzzles.
const PATIENCE: usize = 2_000;

/// The puzzles of a file, with a warning for each repeat.
pub fn read_puzzles(source: &Source, repeats: &mut Repeats) -> Result<Vec<Entry>> {
    read_some(source, repeats, |_| true)
}

/// `is_wanted` is given each puzzle's place in the file.
fn read_some(
    source: &Source,
    repeats: &mut Repeats,
    is_wanted: impl Fn(usize) -> bool,
) -> Result<Vec<Entry>> {
    let (mut puzzles, mut places) = (Vec::new(), 0..);
    let examine = |record: &Record| (record.to_entry(0, &[]), Fingerprint::of(record.grid()));
    in_order(source, None, examine, |record, (entry, class)| {
        if places.next().is_some_and(&is_wanted) {
            let fault =
                |report: Box<Report>| source.fault_in(record, report.message().unwrap_or_default());
            puzzles.push(entry.map_err(fault).map_err(Failed)?);
            repeats.note(class, format!("{} line {}", source.name, record.line()));
        }
        Ok(())
    })?;
    Ok(puzzles)
}

impl BookFile {
    /// How many puzzles it asks for, if each section says.
    pub fn count(&self) -> Option<u64> {
        let counts = self.sections.iter().map(|plan| match &plan.supply {
            Supply::File { count, .. } => *count,
            Supply::Search(search) => Some(search.count),
        });
        counts.sum::<Option<usize>>().map(|count| count as u64)
    }

    /// The sections, and all their puzzles as a pack.
    pub fn fill(&self, threads: &Threads) -> Result<(Vec<Section>, Pack)> {
        let seed = &self.seed();
        let mut filler =
            Filler { repeats: Repeats::default(), sieve: Sieve::new(false, &self.without)? };
        let mut filled = vec![(Header::default(), Vec::new()); self.sections.len()];
        // Puzzles that cannot be swapped for others come first, so that the rest can avoid them.
        let mut plans: Vec<_> = self.sections.iter().enumerate().collect();
        plans.sort_by_key(|(_, plan)| match &plan.supply {
            Supply::File { count: None, .. } | Supply::Search(Search { date: Some(_), .. }) => 0,
            Supply::File { .. } => 1,
            Supply::Search(_) => 2,
        });
        for (index, plan) in plans {
            let result = match &plan.supply {
                Supply::File { path, input, count } => {
                    let symbols = plan.looks.symbols.unwrap_or(self.symbols);
                    Source::new(path.as_os_str(), Reading { input: input.clone(), symbols })
                        .and_then(|source| filler.read(source, *count))
                }
                Supply::Search(search) => {
                    filler.generate(search, &search.generator(seed).threads(threads.count()))
                }
            };
            filled[index] = result.with_context(|| format!("section {}", index + 1))?;
        }
        filler.repeats.conclude();
        let sections = self.sections.iter().zip(&filled);
        let sections = sections.map(|(plan, (_, entries))| plan.looks.section(entries)).collect();
        let header = filled.iter().fold(Header::default(), |all, (header, _)| all.merged(header));
        Ok((sections, Pack::new(header, filled.into_iter().flat_map(|(_, all)| all).collect())))
    }
}

struct Filler {
    repeats: Repeats,
    sieve: Sieve,
}

impl Filler {
    fn read(&mut self, source: Source, count: Option<usize>) -> Result<(Header, Vec<Entry>)> {
        let (source, summary) = source.surveyed()?;
        if summary.count() < count.unwrap_or(1) as u64 {
            bail!("{} has only {}", source.name, counted(summary.count(), "puzzle"));
        }
        let Some(count) = count else {
            return Ok((summary.header(), read_puzzles(&source, &mut self.repeats)?));
        };
        let (mut seen, mut ranked) = (HashSet::new(), Vec::new());
        in_order(
            &source,
            None,
            |record| Fingerprint::of(record.grid()),
            |_, class| {
                let is_new =
                    !self.repeats.has(&class) && self.sieve.keeps(class) && seen.insert(class);
                ranked.push((!is_new, ranked.len()));
                Ok(())
            },
        )?;
        // Repeats are taken only if the file has too few others.
        ranked.sort_unstable();
        let places: HashSet<usize> = ranked[..count].iter().map(|&(_, place)| place).collect();
        let puzzles = read_some(&source, &mut self.repeats, |place| places.contains(&place))?;
        Ok((summary.header(), puzzles))
    }

    fn generate(&mut self, search: &Search, generator: &Generator) -> Result<(Header, Vec<Entry>)> {
        let start = search.date.map_or(0, Date::index);
        let (mut next, mut in_vain, mut ranked) = (start, 0, Vec::new());
        let examine = |made: Result<Generated, GenerateError>| {
            let entry = Entry::generated(&made?, &[]);
            Ok::<_, GenerateError>((Fingerprint::of(entry.puzzle().givens()), rank(&entry), entry))
        };
        while ranked.len() < search.count {
            // It makes no more than it lacks, unless most turn out to be repeats.
            let indices = next..next + (search.count - ranked.len()).max(in_vain) as u64;
            next = indices.end;
            for examined in parallel::map(generator.batch(indices), examine) {
                let (class, rank, entry) = examined.map_err(|error| Failed(error.to_string()))?;
                // A calendar cannot skip a day.
                let is_new = !self.repeats.has(&class) && self.sieve.keeps(class);
                in_vain += 1;
                if (is_new || entry.date().is_some()) && ranked.len() < search.count {
                    let place = entry.date().map(|date| format!("the puzzle of {date}"));
                    self.repeats.note(class, place.unwrap_or_default());
                    ranked.push((rank, entry));
                    progress::advance();
                    in_vain = 0;
                }
            }
            if in_vain >= PATIENCE && ranked.len() < search.count {
                let found = counted(ranked.len() as u64, "puzzle");
                bail!(Failed(format!(
                    "only {found} could be found that the book does not have yet, even turned or \
                     relabelled; lower the `count`, or widen `clues` or `symmetry`"
                )));
            }
        }
        if search.date.is_none() {
            ranked.sort_by_key(|&(rank, _)| rank);
        }
        Ok((Header::seeded(generator, start), ranked.into_iter().map(|(_, entry)| entry).collect()))
    }
}

/// The level or else the rating, then the minutes in tenths, and then the clues.
type Rank = (u8, u32, Reverse<usize>);

fn rank(entry: &Entry) -> Rank {
    let minutes = entry.minutes().or_else(|| entry.puzzle().minutes()).unwrap_or_default();
    let grade = entry.level().unwrap_or(entry.rating().tenths());
    (grade, (minutes * 10.0).round() as u32, Reverse(entry.puzzle().givens().clues()))
}
