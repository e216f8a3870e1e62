//! A pack held in memory.

use std::io::{self, Read};
use std::ops::Range;
use std::str::FromStr;

use super::{Entry, Extra, Header, ReadError, Reader, Writer};
use crate::generate::{GenerateError, Generator};

/// A whole pack. For millions of puzzles, [`Reader`] and [`Writer`] stream.
#[derive(Clone, Debug, PartialEq)]
pub struct Pack {
    header: Header,
    entries: Vec<Entry>,
}

impl Pack {
    /// The generator's puzzles with those indices: the pack that `generate` writes.
    pub fn generate(
        generator: &Generator,
        indices: Range<u64>,
        extras: &[Extra],
    ) -> Result<Self, GenerateError> {
        let header = Header::seeded(generator, indices.start);
        let entries = generator.batch(indices).map(|made| Ok(Entry::generated(&made?, extras)));
        Ok(Self::new(header, entries.collect::<Result<_, GenerateError>>()?))
    }

    /// A pack of any entries, which it numbers from the header's first index.
    pub fn new(header: Header, entries: Vec<Entry>) -> Self {
        let indices = header.first_index()..=u64::MAX;
        let entries = entries.into_iter().zip(indices).map(|(entry, index)| entry.numbered(index));
        Self { header, entries: entries.collect() }
    }

    /// Reads whatever a [`Reader`] does. Each grid must be a puzzle; see
    /// [`Record::to_entry`](super::Record::to_entry) for what is taken on trust.
    pub fn load(input: Box<dyn Read + Send>) -> Result<Self, ReadError> {
        let mut reader = Reader::new(input);
        let mut entries = Vec::new();
        for record in &mut reader {
            let record = record?;
            entries.push(record.to_entry(0, &[]).map_err(|report| {
                ReadError::new(record.line(), report.message().unwrap_or_default())
            })?);
        }
        Ok(Self::new(reader.summarize()?.header(), entries))
    }

    /// The pack's text.
    pub fn to_json(&self) -> String {
        let mut json = Vec::new();
        let mut writer = Writer::pack(&mut json, &self.header);
        let written = self.entries.iter().try_for_each(|entry| writer.write(entry));
        written.and_then(|()| writer.finish()).expect("memory takes every write");
        String::from_utf8(json).expect("JSON is UTF-8")
    }

    /// Where the puzzles come from.
    pub fn header(&self) -> &Header {
        &self.header
    }

    /// The puzzles.
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }
}

impl FromStr for Pack {
    type Err = ReadError;

    fn from_str(json: &str) -> Result<Self, ReadError> {
        Self::load(Box::new(io::Cursor::new(json.trim_start_matches('\u{feff}').to_owned())))
    }
}
