//! Checks whole inputs: their claims, their numbering, their seeds, and repeats among them.

use std::collections::HashMap;
use std::collections::hash_map::Entry as Slot;
use std::fmt;
use std::ops::Range;

#[cfg(feature = "parallel")]
use rayon::prelude::*;

use super::claims::{self, Verdict};
use super::summary::Part;
use super::{Extra, Fingerprint, Header, Origin, ReadError, Record, Summary};
use crate::generate::{Batch, Generator};
use crate::grid::{Grid, Symbols};

/// How many records are checked side by side: enough to keep many cores busy, in little memory.
const CHUNK: usize = 512;
/// If the seed fails to give so many puzzles in a row, the header is wrong rather than the puzzles,
/// and naming all the rest would tell nothing new.
const MISSES_IN_A_ROW: u32 = 3;

/// Recomputes all that inputs claim, and finds equivalent puzzles within and across them.
#[derive(Default)]
pub struct Verifier {
    trusts_seeds: bool,
    symbols: Symbols,
    unreplayed: u64,
    names: Vec<String>,
    seen: HashMap<Fingerprint, Sighting>,
}

/// Where a puzzle was first seen. One is kept for every puzzle, so its numbers are small.
#[derive(Clone, Copy)]
struct Sighting {
    input: u32,
    position: u32,
    line: u32,
}

impl Verifier {
    /// A verifier that makes every seeded puzzle again, which costs what generating it did.
    pub fn new() -> Self {
        Self::default()
    }

    /// Does not check that a pack's seed gives its puzzles. All else is still recomputed.
    #[must_use]
    pub fn without_regenerating(self) -> Self {
        Self { trusts_seeds: true, ..self }
    }

    /// Names givens that clash in these symbols.
    #[must_use]
    pub fn symbols(self, symbols: Symbols) -> Self {
        Self { symbols, ..self }
    }

    /// How many puzzles so far were checked in all but their seed, since that can [no longer be
    /// replayed](Origin::generator).
    pub fn unreplayed(&self) -> u64 {
        self.unreplayed
    }

    /// Checks one input, given its summary from an earlier pass, and reports findings in order.
    /// `name` is how later findings refer to this input. With the feature `parallel`, the work is
    /// spread over rayon's current pool.
    pub fn check(
        &mut self,
        name: &str,
        summary: &Summary,
        records: &mut dyn Iterator<Item = Result<Record, ReadError>>,
        report: &mut dyn FnMut(Finding),
    ) -> Result<(), ReadError> {
        self.names.push(name.to_owned());
        let mut position = 0u32;
        for part in &summary.parts {
            let mut of_header = |message| report(Finding::in_header(part.line, message));
            part.header_faults.iter().cloned().for_each(&mut of_header);
            let origin = part.header.as_ref().and_then(Header::origin);
            let generator = origin.and_then(|origin| generator_for(origin, of_header));
            if origin.is_some() && generator.is_none() && !self.trusts_seeds {
                self.unreplayed += part.count;
            }
            let generator = generator.filter(|_| !self.trusts_seeds);
            let mut sequence = Sequence::new(part, generator);
            let mut records = (0..part.count).map_while(|_| records.next());
            loop {
                let chunk: Vec<Record> = records.by_ref().take(CHUNK).collect::<Result<_, _>>()?;
                if chunk.is_empty() {
                    break;
                }
                let examined = examine(&chunk, part, &self.symbols);
                for (record, (verdict, class)) in chunk.iter().zip(examined) {
                    position = position.saturating_add(1);
                    let of_sequence = [
                        sequence.check_index(record),
                        sequence.check_seed(record.grid(), verdict.meets_request),
                    ];
                    let faults = verdict.faults.into_iter().chain(lost_extras(record, part));
                    for message in faults.chain(of_sequence.into_iter().flatten()) {
                        report(Finding::in_record(record, message));
                    }
                    self.check_repeat(class, record, position).into_iter().for_each(&mut *report);
                }
            }
        }
        Ok(())
    }

    fn check_repeat(
        &mut self,
        class: Fingerprint,
        record: &Record,
        position: u32,
    ) -> Option<Finding> {
        let input = self.names.len() as u32 - 1;
        let first = match self.seen.entry(class) {
            Slot::Occupied(first) => *first.get(),
            Slot::Vacant(slot) => {
                let line = record.line().try_into().unwrap_or(u32::MAX);
                slot.insert(Sighting { input, position, line });
                return None;
            }
        };
        let (name, Sighting { position, line, .. }) = (&self.names[first.input as usize], first);
        let message = format!(
            "a duplicate: equivalent to the puzzle on line {line} of {name} (entry {position}, \
             counting from 1)"
        );
        Some(Finding {
            repeats_own_input: first.input == input,
            ..Finding::in_record(record, message)
        })
    }
}

fn examine(chunk: &[Record], part: &Part, symbols: &Symbols) -> Vec<(Verdict, Fingerprint)> {
    #[cfg(feature = "parallel")]
    let records = chunk.par_iter();
    #[cfg(not(feature = "parallel"))]
    let records = chunk.iter();
    let header = part.header.as_ref();
    records
        .map(|record| (claims::verdict(record, header, symbols), Fingerprint::of(record.grid())))
        .collect()
}

fn lost_extras(record: &Record, part: &Part) -> impl Iterator<Item = String> {
    let is_lost = |&extra: &Extra| record.has(extra) == Some(false) && part.has_one_without(extra);
    let lost = Extra::FIELDS.into_iter().filter(is_lost);
    lost.map(|extra| format!("`{extra}` is missing, though every other entry has it"))
}

/// `None` if the seed can no longer be replayed.
fn generator_for(origin: &Origin, report: impl FnOnce(String)) -> Option<Generator> {
    let generator = origin.generator()?;
    let (stated, actual) = (origin.engine(), generator.used_key_number());
    if stated != actual {
        report(format!("`engine` is {stated}, but should be {actual}"));
    }
    #[cfg(feature = "parallel")]
    let generator = generator.threads(rayon::current_num_threads());
    Some(generator)
}

/// Follows the puzzles of one part in order.
struct Sequence {
    next_index: u64,
    /// The pack's generator, until it is started on what is left of `indices`.
    generator: Option<Generator>,
    indices: Range<u64>,
    remade: Option<Batch>,
    misses: u32,
}

impl Sequence {
    fn new(part: &Part, generator: Option<Generator>) -> Self {
        let start = part.header.as_ref().map(Header::first_index).or(part.first_index).unwrap_or(0);
        let indices = start..start.saturating_add(part.count);
        Self { next_index: start, generator, indices, remade: None, misses: 0 }
    }

    /// Counts on from the index found, so that one gap is one finding.
    fn check_index(&mut self, record: &Record) -> Option<String> {
        let expected = self.next_index;
        self.next_index = record.index().unwrap_or(expected).saturating_add(1);
        match record.index() {
            Some(index) if index == expected => None,
            Some(index) => Some(format!("`index` is {index}, but {expected} comes next")),
            None => record.is_entry().then(|| format!("`index` is missing: {expected} comes next")),
        }
    }

    /// Starts to generate only at the first puzzle that meets the request. Until then the request
    /// may be an impossible one, on which the generator would take long to give up.
    fn check_seed(&mut self, grid: &Grid, meets_request: bool) -> Option<String> {
        if let Some(generator) = self.generator.take_if(|_| meets_request) {
            self.remade = Some(generator.batch(self.indices.clone()));
        }
        self.indices.next();
        let mut fault = match self.remade.as_mut()?.next()? {
            Ok(made) if made.puzzle().givens() == grid => {
                self.misses = 0;
                return None;
            }
            Ok(made) => {
                self.misses += 1;
                format!("they give {}", made.puzzle())
            }
            Err(error) => {
                self.misses = MISSES_IN_A_ROW;
                error.to_string()
            }
        };
        if self.misses == MISSES_IN_A_ROW {
            self.remade = None;
            fault.push_str("; the rest were not made again");
        }
        Some(format!("`puzzle` does not come from this `seed`, `start` and `request`: {fault}"))
    }
}

/// Something that an input claims and that is not so. It prints as `line 9, puzzle 0: ...`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    line: u64,
    index: Option<u64>,
    message: String,
    repeats_own_input: bool,
}

impl Finding {
    fn in_header(line: u64, message: String) -> Self {
        Self { line, index: None, message, repeats_own_input: false }
    }

    fn in_record(record: &Record, message: String) -> Self {
        Self { index: record.index(), ..Self::in_header(record.line(), message) }
    }

    /// Whether this is a duplicate of a puzzle in the same input.
    pub fn repeats_own_input(&self) -> bool {
        self.repeats_own_input
    }

    /// The line on which the puzzle, or the pack, starts.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// The puzzle's `index`, if it has one.
    pub fn index(&self) -> Option<u64> {
        self.index
    }

    /// The field and what is wrong with it.
    pub fn message(&self) -> &str {
        &self.message
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.index {
            Some(index) => write!(f, "line {}, puzzle {index}: {}", self.line, self.message),
            None => write!(f, "line {}: {}", self.line, self.message),
        }
    }
}
