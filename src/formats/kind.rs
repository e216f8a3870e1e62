//! Tells what kind of input some bytes are by how they start, and never waits for more than it needs.

use std::io::{self, BufRead, Cursor, Read};

pub(super) type Bytes = Box<dyn BufRead + Send>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Packing {
    Gzip,
    Zip,
    Parquet,
}

#[derive(Clone, Copy)]
pub(super) enum Kind {
    Json,
    /// JSON within a call, such as `ipuz({...})`.
    Call,
    OpenSudoku,
    KSudoku,
    SoloSave,
    Text,
}

/// The first bytes of an input, which are put back before it is read.
pub(super) struct Start {
    bytes: Vec<u8>,
    rest: Bytes,
}

impl Start {
    pub(super) fn of(input: Bytes) -> Self {
        Self { bytes: Vec::new(), rest: input }
    }

    pub(super) fn whole(self) -> Bytes {
        Box::new(Cursor::new(self.bytes).chain(self.rest))
    }

    fn byte(&mut self, place: usize) -> io::Result<Option<u8>> {
        let missing = (place + 1).saturating_sub(self.bytes.len());
        self.rest.by_ref().take(missing as u64).read_to_end(&mut self.bytes)?;
        Ok(self.bytes.get(place).copied())
    }

    fn has_at(&mut self, place: usize, sign: &[u8]) -> io::Result<bool> {
        for (place, &wanted) in (place..).zip(sign) {
            if self.byte(place)? != Some(wanted) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// The first place from this one on whose byte is not to be skipped.
    fn past(&mut self, mut place: usize, is_skipped: fn(&u8) -> bool) -> io::Result<usize> {
        /// Keeps an endless run from filling the memory. Past it, the input counts as text.
        const MOST_SKIPPED: usize = 1 << 16;
        while place < MOST_SKIPPED && self.byte(place)?.as_ref().is_some_and(is_skipped) {
            place += 1;
        }
        Ok(place)
    }

    /// The next two bytes that are not white space, with 0 for the end.
    fn two_marks(&mut self, place: usize) -> io::Result<[u8; 2]> {
        let first = self.past(place, u8::is_ascii_whitespace)?;
        let second = self.past(first + 1, u8::is_ascii_whitespace)?;
        Ok([self.byte(first)?.unwrap_or(0), self.byte(second)?.unwrap_or(0)])
    }

    pub(super) fn packing(&mut self) -> io::Result<Option<Packing>> {
        let signs: [(&[u8], _); 3] = [
            (b"\x1f\x8b", Packing::Gzip),
            (b"PK\x03\x04", Packing::Zip),
            (b"PAR1\x15", Packing::Parquet),
        ];
        for (sign, packing) in signs {
            if self.has_at(0, sign)? {
                return Ok(Some(packing));
            }
        }
        Ok(None)
    }

    /// Of decoded text.
    pub(super) fn kind(&mut self) -> io::Result<Kind> {
        /// Room for a declaration and a comment before the root element.
        const XML_OPENING: usize = 512;
        let first = self.past(0, u8::is_ascii_whitespace)?;
        Ok(match &self.two_marks(first)? {
            b"{\"" | b"{}" | b"[{" | b"{\0" => Kind::Json,
            [b'<', b'?' | b'!' | b'a'..=b'z' | b'A'..=b'Z'] => {
                self.byte(first + XML_OPENING)?;
                let is_ksudoku = String::from_utf8_lossy(&self.bytes).contains("<ksudoku");
                if is_ksudoku { Kind::KSudoku } else { Kind::OpenSudoku }
            }
            [b'S', _] if self.has_at(first, b"SAVEFILE:")? => Kind::SoloSave,
            [b'a'..=b'z' | b'A'..=b'Z' | b'_' | b'$', _] => {
                let end =
                    self.past(first, |it| it.is_ascii_alphanumeric() || b"_$.".contains(it))?;
                let is_call = self.has_at(end, b"(")? && self.two_marks(end + 1)? == *b"{\"";
                if is_call { Kind::Call } else { Kind::Text }
            }
            _ => Kind::Text,
        })
    }
}
