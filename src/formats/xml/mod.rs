//! Other programs' XML, and a parser for it whose memory is bounded.

pub(super) mod ksudoku;
pub(super) mod opensudoku;

use std::error::Error;
use std::io::{self, BufRead, Read};

use quick_xml::XmlVersion;
use quick_xml::events::{BytesStart, Event};

use super::lines::{MAX_LINE_BYTES, too_long};
use crate::pack::ReadError;

pub(super) struct Xml<'a>(quick_xml::Reader<LineCounter<'a>>);

impl<'a> Xml<'a> {
    pub(super) fn new(input: Box<dyn BufRead + Send + 'a>) -> Self {
        Self(quick_xml::Reader::from_reader(LineCounter { input, line: 1, event_bytes: 0 }))
    }

    /// The next event, with the line on which it starts.
    pub(super) fn next<'b>(
        &mut self,
        buffer: &'b mut Vec<u8>,
    ) -> Result<(u64, Event<'b>), ReadError> {
        buffer.clear();
        self.0.get_mut().event_bytes = 0;
        let line = self.0.get_ref().line;
        let event = self.0.read_event_into(buffer);
        Ok((line, event.map_err(|error| ReadError::new(line, with_causes(&error)))?))
    }
}

/// `None` if the tag has no such attribute that can be read.
pub(super) fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    Some(tag.try_get_attribute(name).ok()??.normalized_value(XmlVersion::Implicit1_0).ok()?.into())
}

/// The text without what XML cannot hold even escaped: most control characters.
pub(super) fn escaped(text: &str) -> String {
    let is_barred = |mark: char| mark.is_control() || matches!(mark, '\u{fffe}' | '\u{ffff}');
    quick_xml::escape::escape(text.replace(is_barred, "")).into()
}

fn with_causes(error: &dyn Error) -> String {
    error.source().map_or(error.to_string(), |cause| format!("{error}: {}", with_causes(cause)))
}

/// Counts the lines that the parser has passed, and bounds what it may take for one event.
struct LineCounter<'a> {
    input: Box<dyn BufRead + Send + 'a>,
    line: u64,
    event_bytes: usize,
}

impl Read for LineCounter<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.fill_buf()?.read(buffer)?;
        self.consume(length);
        Ok(length)
    }
}

impl BufRead for LineCounter<'_> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        if self.event_bytes > MAX_LINE_BYTES {
            return Err(too_long("a tag or text"));
        }
        self.input.fill_buf()
    }

    fn consume(&mut self, length: usize) {
        let passed = self.input.fill_buf().unwrap_or_default().iter().take(length);
        self.line += passed.filter(|&&byte| byte == b'\n').count() as u64;
        self.event_bytes += length;
        self.input.consume(length);
    }
}
