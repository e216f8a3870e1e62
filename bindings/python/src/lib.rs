//! `sudokusmith._native`: JSON text in and out. The Python package turns it into typed objects.

mod interrupt;
mod slices;
mod writer;

use std::io::Cursor;
use std::sync::atomic::Ordering;

use pyo3::exceptions::PyUserWarning;
use pyo3::prelude::*;
use sudokusmith::formats::Input;
use sudokusmith::pack::Pack;
use sudokusmith::{Grid, Language, Phrasebook, Rules, Symbols};
use sudokusmith_calls::{Failure, Reading, Run, answer, only_grid};

use interrupt::interruptibly;

#[pyfunction]
fn generate(py: Python<'_>, options: String, language: Option<String>) -> PyResult<String> {
    let run = start(py, options)?;
    interruptibly(py, move |stop| run.cancel_on(stop).make_pack(phrasebook(language)?))
}

fn start(py: Python<'_>, options: String) -> PyResult<Run> {
    let run = interruptibly(py, move |_| Run::from_json(&options))?;
    if run.shares_a_solution() {
        let note = c"the wishes fix the whole solution, so these puzzles all share it";
        PyErr::warn(py, &py.get_type::<PyUserWarning>(), note, 3)?;
    }
    Ok(run)
}

#[pyfunction]
fn ask(
    py: Python<'_>,
    text: String,
    variant: Option<String>,
    question: String,
    language: Option<String>,
) -> PyResult<String> {
    interruptibly(py, move |_| answer(&Text { text, variant }, &question, phrasebook(language)?))
}

#[pyfunction]
fn techniques(
    py: Python<'_>,
    ladder: String,
    variant: String,
    language: Option<String>,
) -> PyResult<String> {
    interruptibly(py, move |_| {
        sudokusmith_calls::techniques(&ladder, &variant, phrasebook(language)?)
    })
}

/// From a language's code, or from the text of its file, which has more than one line.
fn phrasebook(language: Option<String>) -> Result<Option<Phrasebook>, Failure> {
    match language {
        Some(code) if !code.contains('\n') => {
            Ok(Some(code.parse::<Language>().map_err(Failure::input)?.into()))
        }
        text => sudokusmith_calls::phrasebook(text),
    }
}

/// The pack of a file in any format, as `convert` writes it.
#[pyfunction]
fn convert(
    py: Python<'_>,
    file: &[u8],
    variant: Option<String>,
    symbols: Option<String>,
) -> PyResult<String> {
    let file = file.to_vec();
    interruptibly(py, move |stop| {
        let symbols = sudokusmith_calls::symbols(symbols.as_deref())?;
        let mut reader = input(variant.as_deref(), symbols)?.read(Box::new(Cursor::new(file)));
        let mut entries = Vec::new();
        for record in reader.by_ref() {
            if stop.load(Ordering::Relaxed) {
                return Ok(String::new());
            }
            let record = record.map_err(Failure::input)?;
            entries.push(record.to_entry(0, &[]).map_err(|report| {
                let (line, cause) = (record.line(), report.message().unwrap_or_default());
                Failure::input(format_args!("line {line}: {cause}"))
            })?);
        }
        Ok(Pack::new(reader.summarize().map_err(Failure::input)?.header(), entries).to_json())
    })
}

fn input(variant: Option<&str>, symbols: Symbols) -> Result<Input, Failure> {
    let variant = variant.map(str::parse::<Rules>).transpose().map_err(Failure::input)?;
    Ok(variant.into_iter().fold(Input::new().symbols(symbols), Input::rules))
}

/// A grid in any format, and the rules to assume if it states none.
struct Text {
    text: String,
    variant: Option<String>,
}

impl Reading for Text {
    fn puzzle(&self, symbols: Symbols) -> Result<Grid, Failure> {
        read(&input(self.variant.as_deref(), symbols)?, &self.text)
    }

    fn position(&self, text: &str, symbols: Symbols) -> Result<Grid, Failure> {
        read(&Input::new().symbols(symbols).position(), text)
    }
}

fn read(input: &Input, text: &str) -> Result<Grid, Failure> {
    only_grid(input.read(Box::new(Cursor::new(text.to_owned()))))
}

#[pymodule]
mod _native {
    #[pymodule_export]
    use super::{ask, convert, generate, slices::Slices, techniques, writer::Writer};
}
