//! Reads the header of a pack: the fields that stand around `puzzles`, in whatever order.

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use super::difference::{differences, quoted};
use super::fields::doubled;
use super::header::{FORMAT, VERSION};
use super::{Header, Origin, ReadError};

const ORIGIN_FIELDS: [&str; 4] = ["engine", "seed", "start", "request"];

/// A pack's text with its list of puzzles left empty.
pub(super) struct HeaderText {
    pub(super) text: Vec<u8>,
    pub(super) line: u64,
    /// The line on which the list opens, and how many lines were left out with its puzzles.
    pub(super) list_line: u64,
    pub(super) list_lines: u64,
}

#[derive(Deserialize)]
struct Sources {
    #[serde(default)]
    sources: Vec<Origin>,
}

impl HeaderText {
    /// For a text from which no lines were left out.
    pub(super) fn new(line: u64, text: Vec<u8>) -> Self {
        Self { text, line, list_line: 0, list_lines: 0 }
    }

    /// The fields as the current version has them. Another format is refused.
    pub(super) fn fields(&self) -> Result<Map<String, Value>, ReadError> {
        let mut fields: Map<String, Value> = self.parse()?;
        if let Some(format) = fields.get("format").filter(|&format| format != FORMAT) {
            let cause =
                format!("`format` is {}, but that of a pack is \"{FORMAT}\"", quoted(format));
            return Err(ReadError::new(self.line, cause));
        }
        migrate(&mut fields).map_err(|cause| ReadError::new(self.line, cause))?;
        Ok(fields)
    }

    /// The header, and those faults in it that do not keep the puzzles from being read.
    pub(super) fn header(&self) -> Result<(Header, Vec<String>), ReadError> {
        let mut fields = self.fields()?;
        fields.remove("puzzles");
        let (present, absent): (Vec<&str>, _) =
            ORIGIN_FIELDS.iter().partition(|&&name| fields.contains_key(name));
        let header: Header = match absent[..] {
            // The date follows from the start, so a date that does not is a fault.
            [] => self.parse::<Origin>()?.after(0).expect("nothing is added").into(),
            _ => Header::collected(self.parse::<Sources>()?.sources),
        };
        let mut faults = if present.is_empty() || absent.is_empty() {
            differences(&fields.into(), &serde_json::json!(header.fields()))
        } else {
            absent.iter().map(|name| format!("`{name}` is missing")).collect()
        };
        faults.extend(doubled(&String::from_utf8_lossy(&self.text)));
        Ok((header, faults))
    }

    fn parse<T: DeserializeOwned>(&self) -> Result<T, ReadError> {
        serde_json::from_slice(&self.text).map_err(|error| {
            let error = ReadError::in_json(self.line, &error);
            let skipped = if error.line() > self.list_line { self.list_lines } else { 0 };
            ReadError::new(error.line() + skipped, error.cause())
        })
    }
}

/// Brings a stored pack up to the current version. Every field of versions 1 and 2 means the same in
/// version 3, so only the number changes.
fn migrate(header: &mut Map<String, Value>) -> Result<(), String> {
    let Some(version) = header.get_mut("version") else { return Ok(()) };
    match version.as_f64() {
        Some(1.0 | 2.0 | 3.0) => *version = VERSION.into(),
        Some(newer) if newer > VERSION.into() => {
            return Err(format!(
                "this pack is of version {version}, newer than the {VERSION} that this release \
                 reads; upgrade sudokusmith"
            ));
        }
        _ => return Err(format!("`version` is {}, but must be 1 to {VERSION}", quoted(version))),
    }
    Ok(())
}
