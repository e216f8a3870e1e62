//! Writes packs and JSON Lines, one puzzle at a time.

use std::io::{self, Write};
use std::marker::PhantomData;

use serde::Serialize;

use super::layout::{lay_out, new_line};
use super::{Entry, Header, Report};

/// Streams JSON. Equal contents give equal bytes, and each puzzle is one write to the output.
///
/// A writer borrows its output for `'a`, or owns it if it was made by [`Writer::pack_into`] or the
/// like.
///
/// A pack is whole only after [`Writer::finish`]. To save an interrupted run, finish early: the
/// result is a sound pack of the puzzles so far, and [`Summary::sequel`](super::Summary::sequel)
/// tells where it goes on.
pub struct Writer<'a, W = &'a mut dyn Write> {
    out: W,
    /// What is yet to be written: nothing goes out before the first puzzle or the end.
    pending: Vec<u8>,
    container: Container,
    /// Whether the entries must do without the fields of version 2.
    is_version_1: bool,
    written: u64,
    borrow: PhantomData<&'a ()>,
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
    pub fn pack(out: &'a mut dyn Write, header: &Header) -> io::Result<Self> {
        Self::pack_into(out, header)
    }

    /// Starts a bare JSON list, which suits reports.
    pub fn list(out: &'a mut dyn Write) -> Self {
        Self::list_into(out)
    }

    /// Starts JSON Lines.
    pub fn lines(out: &'a mut dyn Write) -> Self {
        Self::lines_into(out)
    }
}

impl<W: Write> Writer<'_, W> {
    /// Like [`Writer::pack`], but the writer owns its output.
    pub fn pack_into(out: W, header: &Header) -> io::Result<Self> {
        let mut opening = Vec::new();
        lay_out(&header.fields(), 0, &mut opening)?;
        opening.truncate(opening.len() - "\n}".len());
        opening.extend(b",\n  \"puzzles\": [");
        Ok(Self {
            is_version_1: header.version() == 1,
            ..Self::start(out, Container::Pack, opening)
        })
    }

    /// Like [`Writer::list`], but the writer owns its output.
    pub fn list_into(out: W) -> Self {
        Self::start(out, Container::List, b"[".into())
    }

    /// Like [`Writer::lines`], but the writer owns its output.
    pub fn lines_into(out: W) -> Self {
        Self::start(out, Container::Lines, Vec::new())
    }

    fn start(out: W, container: Container, opening: Vec<u8>) -> Self {
        Self {
            out,
            pending: opening,
            container,
            is_version_1: false,
            written: 0,
            borrow: PhantomData,
        }
    }

    /// Writes the next puzzle.
    pub fn write(&mut self, entry: &Entry) -> io::Result<()> {
        if self.is_version_1
            && let Some(field) = entry.added_fields().first()
        {
            let refusal = format!("the pack's header is of version 1, which has no `{field}`");
            return Err(io::Error::new(io::ErrorKind::InvalidInput, refusal));
        }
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
    pub fn finish(self) -> io::Result<()> {
        self.close().map(drop)
    }

    /// Like [`Writer::finish`], and hands the output back.
    pub fn close(mut self) -> io::Result<W> {
        // An empty list stays on one line.
        let closing = if self.written == 0 { self.closing().trim_start() } else { self.closing() };
        self.pending.extend(closing.bytes());
        self.out.write_all(&self.pending)?;
        self.out.flush()?;
        Ok(self.out)
    }
}
