//! Reads packs and JSON Lines, one puzzle at a time.

use std::collections::VecDeque;
use std::io::{BufRead, BufReader, Read};

use super::alphabet::Alphabet;
use super::error::{Cause, ReadErrorKind};
use super::fields::Fields;
use super::hardness::Scale;
use super::header::Header;
use super::header_text::HeaderText;
use super::record::Hints;
use super::scanner::{Object, Scanner, Stop};
use super::unread::check_rules;
use super::{ReadError, Record, Summary};
use crate::grid::Symbols;

/// Reads the puzzles of an object in another tool's format, or answers `None` if it is not in that format.
pub(crate) type ForeignReader = fn(u64, &Fields, &Hints) -> Option<Result<Vec<Record>, Cause>>;

/// The puzzles of a UTF-8 JSON input, in constant memory. It ends after its first error.
///
/// The input is any sequence of packs, of objects with a `puzzle` field, and of lists of such
/// objects, however it is spaced and in whatever order its keys stand.
pub struct Reader {
    scanner: Scanner,
    state: State,
    summary: Summary,
    hints: Hints,
    foreign: ForeignReader,
    /// The puzzles of the last object that have not been given out.
    ready: VecDeque<Record>,
    rescues: bool,
    /// The fields before `puzzles`, while their pack is still open.
    open_header: Option<HeaderText>,
}

enum State {
    Start,
    Outside,
    InList(List),
    Done,
    Failed(ReadError),
}

struct List {
    /// The pack whose `puzzles` this is, as far as it has been read.
    pack: Option<Object>,
    scale: Option<Scale>,
    line: u64,
    items: u64,
}

impl Reader {
    /// Reads nothing yet. The input needs no buffer of its own.
    pub fn new(input: Box<dyn Read + Send>) -> Self {
        Self::with(Box::new(BufReader::new(input)), Hints::default(), |_, _, _| None)
    }

    /// Reads grids in these symbols, unless they are a pack's own.
    #[must_use]
    pub fn symbols(mut self, symbols: Symbols) -> Self {
        self.hints.alphabet = Alphabet::new(symbols);
        self
    }

    pub(crate) fn with(
        input: Box<dyn BufRead + Send>,
        hints: Hints,
        foreign: ForeignReader,
    ) -> Self {
        let (scanner, summary) = (Scanner::new(input), Summary::default());
        Self {
            scanner,
            state: State::Start,
            summary,
            hints,
            foreign,
            ready: VecDeque::new(),
            rescues: false,
            open_header: None,
        }
    }

    #[cfg(feature = "formats")]
    pub(crate) fn rescuing(self, rescues: bool) -> Self {
        Self { rescues, ..self }
    }

    /// Reads whatever is left, and sums up the whole input.
    pub fn summarize(mut self) -> Result<Summary, ReadError> {
        self.by_ref().for_each(drop);
        match self.state {
            State::Failed(error) => Err(error),
            _ => Ok(self.summary),
        }
    }

    fn advance(&mut self) -> Result<Option<Record>, ReadError> {
        loop {
            if let Some(record) = self.ready.pop_front() {
                return Ok(Some(record));
            }
            match std::mem::replace(&mut self.state, State::Done) {
                ended @ (State::Done | State::Failed(_)) => {
                    self.state = ended;
                    return Ok(None);
                }
                State::Start if self.scanner.peek()?.is_none() => {
                    return Err(ReadError::new(1, "the input is empty"));
                }
                State::Start | State::Outside => match self.scanner.peek()? {
                    None => return Ok(None),
                    Some(b'[') => {
                        self.scanner.skip();
                        self.enter_list(None, &Header::default());
                    }
                    Some(_) => match self.scanner.object()? {
                        (pack, Stop::InPuzzles) => self.enter_pack(pack)?,
                        (object, Stop::AfterObject) => {
                            self.take_loose(&object)?;
                            self.state = State::Outside;
                        }
                    },
                },
                State::InList(mut list) => {
                    let Some(item) = self.item(&mut list)? else {
                        self.leave_list(list)?;
                        self.state = State::Outside;
                        continue;
                    };
                    if let Err(error) = self.take(&item, list.scale) {
                        return Err(self.trailing_version_error(list).unwrap_or(error));
                    }
                    self.state = State::InList(list);
                }
            }
        }
    }

    /// Makes the puzzles of an object ready.
    fn take(&mut self, object: &Object, scale: Option<Scale>) -> Result<(), ReadError> {
        let (line, json) = (object.line, object.to_text());
        match Record::from_json(line, &json, &self.hints) {
            Ok(mut record) => {
                record.pack_scale = scale;
                self.ready.push_back(record);
            }
            Err(error) => {
                let foreign = (self.foreign)(line, &Fields::parse(line, &json)?, &self.hints);
                self.ready.extend(foreign.ok_or(error)?.map_err(|cause| cause.at(line))?);
            }
        }
        Ok(())
    }

    /// The same for an object that stands in no list.
    fn take_loose(&mut self, object: &Object) -> Result<(), ReadError> {
        let Err(error) = self.take(object, None) else { return Ok(()) };
        // A later version may keep its puzzles under another name.
        let is_pack = |fields: Fields| fields.has("format") || fields.has("puzzles");
        if is_pack(Fields::parse(object.line, &object.to_text())?) {
            HeaderText::new(object.line, object.text.clone()).fields()?;
            return Err(ReadError::new(object.line, "the pack has no list `puzzles`"));
        }
        Err(error)
    }

    fn enter_list(&mut self, pack: Option<Object>, header: &Header) {
        let scale = header.scale();
        self.state = State::InList(List { pack, scale, line: self.scanner.line, items: 0 });
    }

    fn enter_pack(&mut self, mut pack: Object) -> Result<(), ReadError> {
        pack.text.push(b']');
        let so_far = HeaderText::new(pack.line, [&pack.text[..], b"}"].concat());
        so_far.fields()?;
        self.check_rules_of(&so_far)?;
        self.summary.open_pack(pack.line);
        // A fault in the header is named once all of it has been read.
        let header = so_far.header().map(|(header, _)| header);
        self.open_header = Some(so_far);
        self.enter_list(Some(pack), &header.unwrap_or_default());
        Ok(())
    }

    fn item(&mut self, list: &mut List) -> Result<Option<Object>, ReadError> {
        match self.scanner.peek()? {
            Some(b']') => {
                self.scanner.skip();
                return Ok(None);
            }
            _ if list.items == 0 => {}
            Some(b',') => self.scanner.skip(),
            other => return Err(self.scanner.unexpected(other, "`,` or `]` after a puzzle")),
        }
        list.items += 1;
        match self.scanner.object()? {
            (item, Stop::AfterObject) => Ok(Some(item)),
            (item, Stop::InPuzzles) => {
                Err(ReadError::new(item.line, "a pack in place of a puzzle"))
            }
        }
    }

    fn leave_list(&mut self, list: List) -> Result<(), ReadError> {
        let Some(pack) = list.pack else { return Ok(()) };
        let header_text = self.finish_header(pack, list.line)?;
        let (header, faults) = header_text.header()?;
        self.check_rules_of(&header_text)?;
        self.summary.close_pack(header, faults);
        self.open_header = None;
        Ok(())
    }

    /// Ends an input that is cut short as if it were whole, unless nothing of it could be read.
    fn rescue(&mut self, error: ReadError) -> Result<Option<Record>, ReadError> {
        if !self.rescues || error.kind() != ReadErrorKind::CutShort || self.summary.parts.is_empty()
        {
            return Err(error);
        }
        if let Some(header_text) = self.open_header.take() {
            let (header, faults) = header_text.header()?;
            self.summary.close_pack(header, faults);
        }
        self.summary.cut_short = true;
        Ok(None)
    }

    /// A rule beside `puzzles` would hold for all of them.
    fn check_rules_of(&self, header: &HeaderText) -> Result<(), ReadError> {
        let json = String::from_utf8_lossy(&header.text);
        let fields = Fields::parse(header.line, &json)?;
        let unread = fields.iter().filter(|(name, _)| !["request", "sources"].contains(name));
        check_rules(unread, self.hints.shape.read_as(), None).map_err(|cause| cause.at(header.line))
    }

    /// If a puzzle cannot be read, the better explanation may be that its pack is of a newer
    /// version. In a pack with sorted keys, `version` comes only after the puzzles.
    fn trailing_version_error(&mut self, mut list: List) -> Option<ReadError> {
        let pack = list.pack.take()?;
        while self.item(&mut list).ok()?.is_some() {}
        self.finish_header(pack, list.line).ok()?.fields().err()
    }

    /// Reads the rest of a pack whose list has just ended.
    fn finish_header(&mut self, mut pack: Object, list_line: u64) -> Result<HeaderText, ReadError> {
        let list_lines = self.scanner.line - list_line;
        if self.scanner.resume(&mut pack)? == Stop::InPuzzles {
            return Err(ReadError::new(self.scanner.line, "duplicate field `puzzles`"));
        }
        Ok(HeaderText { text: pack.text, line: pack.line, list_line, list_lines })
    }
}

impl Iterator for Reader {
    type Item = Result<Record, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        let next = self.advance().or_else(|error| self.rescue(error)).transpose()?;
        match &next {
            Ok(record) => self.summary.note(record),
            Err(error) => self.state = State::Failed(error.clone()),
        }
        Some(next)
    }
}
