//! What a pass over some inputs has learnt of them, in constant memory.

use std::collections::{BTreeMap, BTreeSet};

use super::{Extra, Header, Origin, Record};
use crate::grid::Rules;

/// The headers, count and shapes of one input or of several in order.
///
/// Merging and verifying read their inputs twice: once for this summary, and once for the puzzles.
/// A merged pack starts with a header that depends on all inputs, and in a reformatted pack the
/// header that the puzzles are checked against may stand after them.
#[derive(Clone, Debug, Default)]
pub struct Summary {
    pub(super) parts: Vec<Part>,
    shapes: Vec<(usize, Rules)>,
    has_marks: bool,
    /// The optional fields that any puzzle has.
    fields: BTreeSet<&'static str>,
    pub(super) cut_short: bool,
}

/// A pack, or a stretch of puzzles outside any.
#[derive(Clone, Debug, Default)]
pub(super) struct Part {
    pub(super) line: u64,
    pub(super) header: Option<Header>,
    pub(super) header_faults: Vec<String>,
    pub(super) count: u64,
    pub(super) first_index: Option<u64>,
    out_of_sequence: bool,
    /// For each extra field, how many entries have it (`true`), and how many lack it.
    extras: BTreeMap<(Extra, bool), u64>,
}

impl Part {
    /// Whether exactly one entry lacks that field, which must then have been lost. Several entries
    /// may be a slice that was made without it, and a collection may mix entries freely.
    pub(super) fn has_one_without(&self, extra: Extra) -> bool {
        self.header.as_ref().is_none_or(|header| header.origin().is_some())
            && self.extras.get(&(extra, false)) == Some(&1)
            && self.extras.contains_key(&(extra, true))
    }

    /// Its origin, if its puzzles count up from that origin's `start` without a gap.
    fn intact_origin(&self) -> Option<&Origin> {
        let origin = self.header.as_ref()?.origin()?;
        let starts_right = self.count == 0 || self.first_index == Some(origin.start());
        (starts_right && !self.out_of_sequence).then_some(origin)
    }
}

impl Summary {
    pub(super) fn open_pack(&mut self, line: u64) {
        self.parts.push(Part { line, ..Part::default() });
    }

    pub(super) fn close_pack(&mut self, header: Header, faults: Vec<String>) {
        let part = self.parts.last_mut().expect("a pack was opened");
        (part.header, part.header_faults) = (Some(header), faults);
    }

    pub(crate) fn note(&mut self, record: &Record) {
        if self.parts.last().is_none_or(|part| part.header.is_some()) {
            self.open_pack(record.line());
        }
        let part = self.parts.last_mut().expect("there is an open part");
        if part.count == 0 {
            part.first_index = record.index();
        }
        let expected = part.first_index.and_then(|first| first.checked_add(part.count));
        part.out_of_sequence |= record.index() != expected;
        part.count += 1;
        for key in Extra::FIELDS.into_iter().filter_map(|extra| Some((extra, record.has(extra)?))) {
            *part.extras.entry(key).or_default() += 1;
        }
        self.fields.extend(record.extras().iter().map(|extra| extra.field()));
        self.fields.extend(record.date().map(|_| "date"));
        self.has_marks |= record.grid().has_marks();
        self.note_shape((record.grid().shape().size(), record.grid().shape().rules()));
    }

    fn note_shape(&mut self, shape: (usize, Rules)) {
        if !self.shapes.contains(&shape) {
            self.shapes.push(shape);
        }
    }

    /// Adds an input that follows those summed up so far.
    pub fn append(&mut self, next: Summary) {
        self.parts.extend(next.parts);
        self.fields.extend(next.fields);
        self.has_marks |= next.has_marks;
        self.cut_short |= next.cut_short;
        next.shapes.into_iter().for_each(|shape| self.note_shape(shape));
    }

    #[cfg(feature = "formats")]
    pub(crate) fn fields(&self) -> impl Iterator<Item = &'static str> {
        self.fields.iter().copied()
    }

    /// The number of puzzles.
    pub fn count(&self) -> u64 {
        self.parts.iter().map(|part| part.count).sum()
    }

    /// Whether an input ended in the middle of its JSON, and the whole puzzles before that point
    /// were rescued. Only an input that is read with `formats::Input::rescuing` can end so.
    pub fn cut_short(&self) -> bool {
        self.cut_short
    }

    /// Whether `next` starts with the puzzle that follows the last one here: by its index, and by
    /// its seed and request where both inputs state them.
    pub fn is_continued_by(&self, next: &Summary) -> bool {
        let (Some(last), Some(first)) = (self.parts.last(), next.parts.first()) else {
            return false;
        };
        if let (Some(origin), Some(next_origin)) = (last.intact_origin(), first.intact_origin()) {
            return origin.after(last.count).as_ref() == Some(next_origin);
        }
        let start = last.first_index.filter(|_| !last.out_of_sequence);
        let end = start.and_then(|start| start.checked_add(last.count));
        end.is_some() && end == first.first_index
    }

    /// Whether any grid has pencil marks of its own.
    pub fn has_marks(&self) -> bool {
        self.has_marks
    }

    /// Each size met, with its rules.
    pub fn shapes(&self) -> &[(usize, Rules)] {
        &self.shapes
    }

    /// The header of a pack of all these puzzles in order. Consecutive slices of one run rejoin
    /// into that run; anything else is a collection.
    pub fn header(&self) -> Header {
        let headers = self.parts.iter().filter_map(|part| part.header.as_ref());
        match self.sequel() {
            Some(_) => self.parts[0].header.clone().unwrap_or_default(),
            None => Header::collected(headers.flat_map(Header::origins).cloned().collect()),
        }
    }

    /// Where the run goes on, if the puzzles are one seeded run with none missing or moved.
    pub fn sequel(&self) -> Option<Origin> {
        let first = self.parts.first()?.intact_origin()?.clone();
        self.parts.iter().try_fold(first, |expected, part| {
            part.intact_origin().filter(|&origin| *origin == expected)?.after(part.count)
        })
    }
}
