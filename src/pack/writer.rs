//! Writes packs and JSON Lines, one puzzle at a time.

use std::io::{self, Write};

use serde::Serialize;

use super::layout::{lay_out, new_line};
use super::{Entry, Header, Report};

/// Streams JSON. Equal contents give equal bytes, and each puzzle is one write to the output.
///
/// A pack is whole only after [`Writer::finish`]. To save an interrupted run, finish early: the
/// result is a sound pack of the puzzles so far, and [`Summary::sequel`](super::Summary::sequel)
/// tells where it goes on.
pub struct Writer<'a> {
    out: Box<dyn Write + 'a>,
    /// What is yet to be written: nothing goes out before the first puzzle or the end.
    pending: Vec<u8>,
    container: Container,
    written: u64,
}

/// What holds the puzzles.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Container {
    Pack,
    List,
    Lines,
}

impl<'a> Writer<'a> {
    /// Starts a pack. Its entries are to be numbered from [`Header::first_index`].
    pub fn pack(out: impl Write + 'a, header: &Header) -> Self {
        let mut opening = Vec::new();
        lay_out(&header.fields(), 0, &mut opening).expect("every key is text");
        opening.truncate(opening.len() - "\n}".len());
        opening.extend(b",\n  \"puzzles\": [");
        Self::start(Box::new(out), Container::Pack, opening)
    }

    /// Starts a bare JSON list, which suits reports.
    pub fn list(out: impl Write + 'a) -> Self {
        Self::start(Box::new(out), Container::List, b"[".into())
    }

    /// Starts JSON Lines.
    pub fn lines(out: impl Write + 'a) -> Self {
        Self::start(Box::new(out), Container::Lines, Vec::new())
    }

    fn start(out: Box<dyn Write + 'a>, container: Container, opening: Vec<u8>) -> Self {
        Self { out, pending: opening, container, written: 0 }
    }

    /// Writes the next puzzle.
    pub fn write(&mut self, entry: &Entry) -> io::Result<()> {
        self.write_object(entry)
    }

    /// Writes the next report, to a list or to JSON Lines.
    pub fn write_report(&mut self, report: &Report) -> io::Result<()> {
        if self.container == Container::Pack {
            let cause = report.message().unwrap_or("this one has no index");
            let refusal = format!("a pack holds only numbered and graded puzzles: {cause}");
            return Err(io::Error::new(io::ErrorKind::InvalidInput, refusal));
        }
        self.write_object(report)
    }

    fn write_object(&mut self, object: &impl Serialize) -> io::Result<()> {
        if self.container == Container::Lines {
            serde_json::to_writer(&mut self.pending, object)?;
            self.pending.push(b'\n');
        } else {
            let indent = if self.container == Container::Pack { 2 } else { 1 };
            self.pending.extend((self.written > 0).then_some(b','));
            new_line(indent, &mut self.pending)?;
            lay_out(object, indent, &mut self.pending)?;
        }
        self.written += 1;
        self.out.write_all(&self.pending)?;
        self.pending.clear();
        Ok(())
    }

    /// What follows the last puzzle. An output that is cut off after any puzzle is whole again once
    /// this is added.
    pub fn closing(&self) -> &'static str {
        match self.container {
            Container::Pack => "\n  ]\n}\n",
            Container::List => "\n]\n",
            Container::Lines => "",
        }
    }

    /// Closes what is open, and flushes the output.
    pub fn finish(mut self) -> io::Result<()> {
        // An empty list stays on one line.
        let closing = if self.written == 0 { self.closing().trim_start() } else { self.closing() };
        self.pending.extend(closing.bytes());
        self.out.write_all(&self.pending)?;
        self.out.flush()
    }
}
