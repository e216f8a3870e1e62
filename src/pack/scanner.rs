//! Cuts a stream of JSON into objects without holding more than one. `serde_json` parses them.
//!
//! A streaming parser would give values, but verification needs each puzzle's own text, for its
//! doubled keys and their lines. A byte that is not UTF-8 in a title must not stop the reading either.

use std::borrow::Cow;
use std::io::BufRead;

use serde::de::IgnoredAny;

use super::error::{Cause, ReadError, ReadErrorKind};

/// The most that one puzzle with its steps, or one header, may take. It is far more than any real
/// one needs, and keeps an input without end from filling the memory.
pub(crate) const MAX_OBJECT_BYTES: usize = 16 << 20;
/// A pack nests seven deep. The limit keeps recursive readers well within their stack.
pub(crate) const MAX_NESTING: usize = 32;

/// Where [`Scanner::object`] stopped.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Stop {
    AfterObject,
    /// Just inside the list of the object's own `puzzles` field.
    InPuzzles,
}

pub(super) struct Scanner {
    input: Box<dyn BufRead + Send>,
    pub(super) line: u64,
}

/// An object's text, as far as it has been read.
pub(super) struct Object {
    pub(super) line: u64,
    pub(super) text: Vec<u8>,
    depth: usize,
    in_string: bool,
    escaped: bool,
}

impl Scanner {
    pub(super) fn new(input: Box<dyn BufRead + Send>) -> Self {
        Self { input, line: 1 }
    }

    /// The next byte that is not white space, which stays unread.
    pub(super) fn peek(&mut self) -> Result<Option<u8>, ReadError> {
        let mut passed = 0;
        while passed <= MAX_OBJECT_BYTES {
            let bytes = self.input.fill_buf().map_err(|it| ReadError::in_source(self.line, &it))?;
            let (space, rest) = bytes.split_at(bytes.len() - bytes.trim_ascii_start().len());
            let (length, next) = (space.len(), rest.first().copied());
            self.line += space.iter().filter(|&&byte| byte == b'\n').count() as u64;
            self.input.consume(length);
            if next.is_some() || length == 0 {
                return Ok(next);
            }
            passed += length;
        }
        let limit = MAX_OBJECT_BYTES >> 20;
        Err(ReadError::new(self.line, format!("more than {limit} MiB of white space")))
    }

    /// Passes the byte that [`Scanner::peek`] gave.
    pub(super) fn skip(&mut self) {
        self.input.consume(1);
    }

    /// An error for the byte that [`Scanner::peek`] gave.
    pub(super) fn unexpected(&self, found: Option<u8>, wanted: &str) -> ReadError {
        let cause = match found {
            Some(byte) => format!("expected {wanted}, but found `{}`", byte.escape_ascii()).into(),
            None => Cause::new(
                ReadErrorKind::CutShort,
                format!("expected {wanted}, but the input is cut short"),
            ),
        };
        cause.at(self.line)
    }

    pub(super) fn object(&mut self) -> Result<(Object, Stop), ReadError> {
        let first = self.peek()?;
        if first != Some(b'{') {
            return Err(self.unexpected(first, "a JSON object"));
        }
        let text = Vec::with_capacity(512);
        let mut object =
            Object { line: self.line, text, depth: 0, in_string: false, escaped: false };
        let stop = self.resume(&mut object)?;
        Ok((object, stop))
    }

    /// Reads on in an object.
    pub(super) fn resume(&mut self, object: &mut Object) -> Result<Stop, ReadError> {
        loop {
            let bytes = self.input.fill_buf().map_err(|it| ReadError::in_source(self.line, &it))?;
            if bytes.is_empty() {
                let cause = "the input is cut short in the object that starts here";
                return Err(object.fault(Cause::new(ReadErrorKind::CutShort, cause)));
            }
            for (index, &byte) in bytes.iter().enumerate() {
                self.line += u64::from(byte == b'\n');
                if let Some(stop) = object.push(byte)? {
                    self.input.consume(index + 1);
                    return Ok(stop);
                }
            }
            let length = bytes.len();
            self.input.consume(length);
            if object.text.len() > MAX_OBJECT_BYTES {
                let limit = MAX_OBJECT_BYTES >> 20;
                return Err(object.fault(format!("an object of more than {limit} MiB").into()));
            }
        }
    }
}

impl Object {
    /// Bytes that are not UTF-8 become U+FFFD, so that they do no harm in a title or a name.
    pub(super) fn to_text(&self) -> Cow<'_, str> {
        String::from_utf8_lossy(&self.text)
    }

    #[inline]
    fn push(&mut self, byte: u8) -> Result<Option<Stop>, ReadError> {
        self.text.push(byte);
        if self.in_string {
            self.in_string = self.escaped || byte != b'"';
            self.escaped = !self.escaped && byte == b'\\';
            return Ok(None);
        }
        match byte {
            b'"' => self.in_string = true,
            b'[' if self.depth == 1 && self.opens_puzzles() => return Ok(Some(Stop::InPuzzles)),
            b'{' | b'[' if self.depth == MAX_NESTING => {
                return Err(self.fault(format!("nested more than {MAX_NESTING} deep").into()));
            }
            b'{' | b'[' => self.depth += 1,
            b'}' | b']' => {
                self.depth -= 1;
                return Ok((self.depth == 0).then_some(Stop::AfterObject));
            }
            _ => {}
        }
        Ok(None)
    }

    fn opens_puzzles(&self) -> bool {
        let before = self.text[..self.text.len() - 1].trim_ascii_end().strip_suffix(b":");
        before.is_some_and(|key| key.trim_ascii_end().ends_with(b"\"puzzles\""))
    }

    /// The first fault of syntax in the text so far, or else `otherwise`. After a lost quote or
    /// bracket the scanner runs on to the end or to a limit, far from the true cause.
    #[cold]
    fn fault(&self, otherwise: Cause) -> ReadError {
        // `serde_json` would call a number that is cut after its point or sign a fault of syntax.
        let sound =
            self.text.strip_suffix(b".").or(self.text.strip_suffix(b"-")).unwrap_or(&self.text);
        match serde_json::from_slice::<IgnoredAny>(sound) {
            Err(error) if error.is_syntax() => ReadError::in_json(self.line, &error),
            _ => otherwise.at(self.line),
        }
    }
}
