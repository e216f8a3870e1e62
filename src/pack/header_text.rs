//! Reads the header of a pack: the fields that stand around `puzzles`, in whatever order.

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use super::difference::{differences, quoted};
use super::fields::doubled;
use super::header::FORMAT;
use super::summary::Part;
use super::version::NEWEST_VERSION;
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

    /// The fields, unless they are of another format or of a version that is not known.
    pub(super) fn fields(&self) -> Result<Map<String, Value>, ReadError> {
        let fields: Map<String, Value> = self.parse()?;
        let cause = match (fields.get("format"), fields.get("version")) {
            (Some(format), _) if format != FORMAT => {
                format!("`format` is {}, but that of a pack is \"{FORMAT}\"", quoted(format))
            }
            (_, Some(version)) if version.as_f64() > Some(NEWEST_VERSION.into()) => format!(
                "this pack is of version {version}, newer than the {NEWEST_VERSION} that this \
                 release reads; upgrade sudokusmith"
            ),
            (_, Some(version)) if !matches!(version.as_f64(), Some(1.0 | 2.0)) => {
                format!("`version` is {}, but packs are of version 1 or 2", quoted(version))
            }
            _ => return Ok(fields),
        };
        Err(ReadError::new(self.line, cause))
    }

    /// The header of those entries, and the faults in it that do not stand in the way of reading
    /// them.
    pub(super) fn header(&self, entries: &Part) -> Result<(Header, Vec<String>), ReadError> {
        let mut fields = self.fields()?;
        fields.remove("puzzles");
        let (present, absent): (Vec<&str>, _) =
            ORIGIN_FIELDS.iter().partition(|&&name| fields.contains_key(name));
        let header = match absent[..] {
            // The date follows from the start, so a date that does not is a fault.
            [] => self.parse::<Origin>()?.after(0).expect("nothing is added").into(),
            _ => Header::collected(self.parse::<Sources>()?.sources),
        };
        let header = header.holding(entries.added);
        let mut actual = serde_json::json!(header.fields());
        // A writer chooses the version first, and may then drop every puzzle that needed it.
        let may_aim_too_high = header.origin().is_none() || entries.count == 0;
        if may_aim_too_high && fields.get("version").is_some_and(|stated| stated == NEWEST_VERSION)
        {
            actual["version"] = NEWEST_VERSION.into();
        }
        let mut faults = if present.is_empty() || absent.is_empty() {
            differences(&fields.into(), &actual)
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
