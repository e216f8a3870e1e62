//! Turns packs, one after another, into the bytes of one file.

use std::cell::RefCell;
use std::io::{self, Write};
use std::path::Path;
use std::rc::Rc;

use pyo3::prelude::*;
use sudokusmith::Rules;
use sudokusmith::formats::{self, Format, Output, WriteError};
use sudokusmith::pack::{Header, Pack};
use sudokusmith_calls::Failure;

use crate::interrupt::{exception, interruptibly};

#[pyclass(unsendable)]
pub struct Writer {
    format: Format,
    told: Option<Rules>,
    /// It starts with the first pack, whose header it takes.
    open: Option<formats::Writer<'static>>,
    next_index: u64,
    written: Written,
}

/// The bytes that Python has not taken yet.
#[derive(Clone, Default)]
struct Written(Rc<RefCell<Vec<u8>>>);

impl Write for Written {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.borrow_mut().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[pymethods]
impl Writer {
    /// In the format that is named, or else in that of the file's extension.
    #[new]
    fn new(name: &str, format: Option<&str>, variant: Option<&str>) -> PyResult<Self> {
        let format = match format {
            Some(format) => format.parse().map_err(Failure::input),
            None => format_of(Path::new(name)),
        };
        let told = variant.map(str::parse).transpose().map_err(Failure::input);
        let (format, told) = (format.map_err(exception)?, told.map_err(exception)?);
        Ok(Self { format, told, open: None, next_index: 0, written: Written::default() })
    }

    /// Refuses a number of puzzles that the format cannot hold.
    fn expect(&self, count: u64) -> PyResult<()> {
        self.format.check_count(count).map_err(|error| self.refusal(&error))
    }

    fn write(&mut self, py: Python<'_>, pack: String) -> PyResult<Vec<u8>> {
        let pack: Pack = interruptibly(py, move |_| pack.parse().map_err(Failure::input))?;
        self.add(&pack).map_err(|error| self.refusal(&error))?;
        Ok(self.written.0.take())
    }

    fn finish(&mut self) -> PyResult<Vec<u8>> {
        let started = self.add(&Pack::new(Header::default(), Vec::new()));
        let finished =
            started.and_then(|()| self.open.take().map_or(Ok(()), formats::Writer::finish));
        finished.map_err(|error| self.refusal(&error))?;
        Ok(self.written.0.take())
    }
}

impl Writer {
    fn add(&mut self, pack: &Pack) -> Result<(), WriteError> {
        let writer = match &mut self.open {
            Some(writer) => writer,
            None => {
                let output = Output::new(self.format).told(self.told.unwrap_or_default());
                let output = output.header(pack.header().clone()).room_for_entries(pack.entries());
                self.next_index = pack.header().first_index();
                self.open.insert(output.write_to(self.written.clone())?)
            }
        };
        for entry in pack.entries() {
            writer.write_entry(&entry.clone().numbered(self.next_index))?;
            self.next_index = self.next_index.saturating_add(1);
        }
        Ok(())
    }

    fn refusal(&self, error: &WriteError) -> PyErr {
        exception(match error {
            WriteError::RulesLost { rules, .. } if self.told.is_none() => Failure::input(
                format_args!("{error}, or give variant=\"{rules}\" both now and to `load`"),
            ),
            _ => Failure::input(error),
        })
    }
}

fn format_of(path: &Path) -> Result<Format, Failure> {
    let Some(extension) = path.extension() else { return Ok(Format::Json) };
    Format::from_path(path).ok_or_else(|| {
        Failure::input(format_args!(
            "`save` does not write .{} files; use an extension such as .json, .jsonl, .csv, .xlsx, \
             .parquet or .txt, or name a `format`",
            extension.display()
        ))
    })
}
