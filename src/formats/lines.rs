//! Numbered lines of bounded length, however they end.

use std::collections::VecDeque;
use std::io::{self, BufRead};

use crate::pack::{Alphabet, Cause, ReadError};

/// The most that a line, a row of a table or an XML tag may take. It is far more than any
/// real one needs, and keeps an input without end from filling the memory.
pub(super) const MAX_LINE_BYTES: usize = 1 << 20;

pub(super) fn too_long(what: &str) -> io::Error {
    io::Error::other(format!("{what} of more than {} MiB", MAX_LINE_BYTES >> 20))
}

pub(super) struct Lines {
    input: Box<dyn BufRead + Send>,
    alphabet: Alphabet,
    /// The number of the line last read.
    pub(super) number: u64,
    after_return: bool,
    /// Whether more of the input had arrived when the last line was read.
    has_more: bool,
    /// What has been read from the input, but not taken yet.
    ahead: VecDeque<io::Result<Option<String>>>,
}

impl Lines {
    pub(super) fn new(input: Box<dyn BufRead + Send>, alphabet: Alphabet) -> Self {
        Self {
            input,
            alphabet,
            number: 0,
            after_return: false,
            has_more: false,
            ahead: VecDeque::new(),
        }
    }

    pub(super) fn error(&self, cause: impl Into<Cause>) -> ReadError {
        ReadError::new(self.number.max(1), cause)
    }

    /// The next line without its end. Bytes that are not UTF-8 can only spoil a comment.
    pub(super) fn next(&mut self) -> io::Result<Option<String>> {
        let line = self.ahead.pop_front().unwrap_or_else(|| self.read());
        self.number += u64::from(!matches!(line, Ok(None)));
        line
    }

    /// A line that is still to come, counting from 0; `None` past the end of the input or a fault.
    pub(super) fn peek(&mut self, index: usize) -> Option<&str> {
        while self.ahead.len() <= index && matches!(self.ahead.back(), None | Some(Ok(Some(_)))) {
            let line = self.read();
            self.ahead.push_back(line);
        }
        self.ahead.get(index)?.as_ref().ok()?.as_deref()
    }

    /// Like [`Lines::peek`], but `None` for a line that would have to be waited for.
    pub(super) fn peek_arrived(&mut self, index: usize) -> Option<&str> {
        (index < self.ahead.len() || self.has_more).then(|| self.peek(index))?
    }

    /// Whether asking for another line may mean waiting for whoever writes the input.
    pub(super) fn may_wait(&self) -> bool {
        self.ahead.is_empty() && !self.has_more
    }

    pub(super) fn put_back(&mut self, line: String) {
        self.ahead.push_front(Ok(Some(line)));
        self.number -= 1;
    }

    /// Passes lines that [`Lines::peek`] has shown.
    pub(super) fn skip(&mut self, count: usize) {
        self.ahead.drain(..count);
        self.number += count as u64;
    }

    fn read(&mut self) -> io::Result<Option<String>> {
        let mut line = Vec::new();
        loop {
            let bytes = self.input.fill_buf()?;
            if bytes.is_empty() && line.is_empty() {
                return Ok(None);
            }
            if std::mem::take(&mut self.after_return) && bytes.starts_with(b"\n") {
                self.input.consume(1);
                continue;
            }
            let end = bytes.iter().position(|&byte| matches!(byte, b'\n' | b'\r' | 0));
            let (length, ending) = (end.unwrap_or(bytes.len()), end.map(|end| bytes[end]));
            line.extend(&bytes[..length]);
            self.has_more = !matches!(bytes[length..], [] | [_] | [b'\r', b'\n']);
            self.input.consume(length + usize::from(end.is_some()));
            self.after_return = ending == Some(b'\r');
            if line.len() > MAX_LINE_BYTES {
                return Err(too_long("a line"));
            }
            if ending == Some(0) {
                let cause = "a zero byte: this is not text, or is UTF-16 without a byte-order mark";
                return Err(io::Error::other(cause));
            }
            if ending.is_some() || length == 0 {
                let line = String::from_utf8_lossy(&line).into_owned();
                return Ok(Some(self.alphabet.with_stand_ins(line)));
            }
        }
    }
}
