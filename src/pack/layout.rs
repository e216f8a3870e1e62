//! JSON laid out for reading and for diffs: a field a line, and a line for each item of its lists.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::ser::Formatter;

/// Appends an object whose own first line is already indented by `margin` levels.
pub(crate) fn lay_out(value: &impl Serialize, margin: usize, out: &mut Vec<u8>) -> io::Result<()> {
    let layout = Layout { margin, open: Vec::new() };
    Ok(value.serialize(&mut serde_json::Serializer::with_formatter(out, layout))?)
}

pub(super) fn new_line(level: usize, out: &mut (impl Write + ?Sized)) -> io::Result<()> {
    out.write_all(b"\n")?;
    (0..level).try_for_each(|_| out.write_all(b"  "))
}

struct Layout {
    margin: usize,
    open: Vec<Container>,
}

struct Container {
    one_line: bool,
    empty: bool,
}

impl Layout {
    /// Opens a container that has a line for each item if it lies inside at most `depth` others.
    fn begin<W: Write + ?Sized>(
        &mut self,
        out: &mut W,
        mark: &[u8],
        depth: usize,
    ) -> io::Result<()> {
        self.open.push(Container { one_line: self.open.len() > depth, empty: true });
        out.write_all(mark)
    }

    fn item<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        let level = self.margin + self.open.len();
        let Some(container) = self.open.last_mut() else { return Ok(()) };
        if !std::mem::take(&mut container.empty) {
            out.write_all(if container.one_line { b", " } else { b"," })?;
        }
        if container.one_line { Ok(()) } else { new_line(level, out) }
    }

    fn end<W: Write + ?Sized>(&mut self, out: &mut W, mark: &[u8]) -> io::Result<()> {
        if self.open.pop().is_some_and(|container| !container.one_line && !container.empty) {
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
