//! Writes packs and JSON Lines, one puzzle at a time.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::ser::Formatter;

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
    #[cfg_attr(not(feature = "formats"), expect(dead_code))]
    pub(crate) fn list(out: impl Write + 'a) -> Self {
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
    #[cfg_attr(not(feature = "formats"), expect(dead_code))]
    pub(crate) fn write_report(&mut self, report: &Report) -> io::Result<()> {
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
    pub(crate) fn closing(&self) -> &'static str {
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

/// Appends an object with a line for each field and for each item of its lists, which suits readers
/// and diffs. Its own first line is already indented by `margin` levels.
pub(crate) fn lay_out(value: &impl Serialize, margin: usize, out: &mut Vec<u8>) -> io::Result<()> {
    let layout = Layout { margin, open: Vec::new() };
    Ok(value.serialize(&mut serde_json::Serializer::with_formatter(out, layout))?)
}

fn new_line(level: usize, out: &mut (impl Write + ?Sized)) -> io::Result<()> {
    out.write_all(b"\n")?;
    (0..level).try_for_each(|_| out.write_all(b"  "))
}

struct Layout {
    margin: usize,
    open: Vec<Bracket>,
}

struct Bracket {
    one_line: bool,
    empty: bool,
}

impl Layout {
    /// Opens a list or an object. Inside more than `depth` others, it stays on one line.
    fn begin<W: Write + ?Sized>(
        &mut self,
        out: &mut W,
        mark: &[u8],
        depth: usize,
    ) -> io::Result<()> {
        self.open.push(Bracket { one_line: self.open.len() > depth, empty: true });
        out.write_all(mark)
    }

    fn item<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        let level = self.margin + self.open.len();
        let Some(bracket) = self.open.last_mut() else { return Ok(()) };
        if !std::mem::take(&mut bracket.empty) {
            out.write_all(if bracket.one_line { b", " } else { b"," })?;
        }
        if bracket.one_line { Ok(()) } else { new_line(level, out) }
    }

    fn end<W: Write + ?Sized>(&mut self, out: &mut W, mark: &[u8]) -> io::Result<()> {
        if self.open.pop().is_some_and(|bracket| !bracket.one_line && !bracket.empty) {
            new_line(self.margin + self.open.len(), out)?;
        }
        out.write_all(mark)
    }
}

impl Formatter for Layout {
    fn begin_object<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        self.begin(out, b"{", 0)
    }

    fn begin_object_key<W: Write + ?Sized>(&mut self, out: &mut W, _: bool) -> io::Result<()> {
        self.item(out)
    }

    fn begin_object_value<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        out.write_all(b": ")
    }

    fn end_object<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        self.end(out, b"}")
    }

    fn begin_array<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        self.begin(out, b"[", 1)
    }

    fn begin_array_value<W: Write + ?Sized>(&mut self, out: &mut W, _: bool) -> io::Result<()> {
        self.item(out)
    }

    fn end_array<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        self.end(out, b"]")
    }
}
