//! `sudokusmith._native`: JSON text in and out. The Python package turns it into typed objects.

mod interrupt;

use std::io::Cursor;
use std::sync::atomic::Ordering;

use pyo3::prelude::*;
use sudokusmith::formats::{Input, Reader};
use sudokusmith::pack::Pack;
use sudokusmith_calls::{Failure, Run, answer, only_grid};

use interrupt::interruptibly;

#[pyfunction]
fn generate(py: Python<'_>, options: String) -> PyResult<String> {
    interruptibly(py, move |stop| Run::from_json(&options)?.cancel_on(stop).make_pack())
}

#[pyfunction]
fn ask(
    py: Python<'_>,
    text: String,
    variant: Option<String>,
    question: String,
) -> PyResult<String> {
    interruptibly(py, move |_| answer(&only_grid(read(text.into(), variant)?)?, &question))
}

/// The pack of a file in any format, as `convert` writes it.
#[pyfunction]
fn convert(py: Python<'_>, file: &[u8], variant: Option<String>) -> PyResult<String> {
    let file = file.to_vec();
    interruptibly(py, move |stop| {
        let mut reader = read(file, variant)?;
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

fn read(bytes: Vec<u8>, variant: Option<String>) -> Result<Reader, Failure> {
    let input = match variant {
        Some(name) => Input::new().variant(name.parse().map_err(Failure::input)?),
        None => Input::new(),
    };
    Ok(input.read(Box::new(Cursor::new(bytes))))
}

#[pymodule]
mod _native {
    #[pymodule_export]
    use super::{ask, convert, generate};
}
