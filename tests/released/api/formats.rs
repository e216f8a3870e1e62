//! The `formats` module.

use std::io;
use std::path::Path;

use sudokusmith::formats::{Format, Input, Output, Reader, WriteError, Writer, draw};
use sudokusmith::pack::{Extra, Pack, ReadError, Record, Report, Summary};
use sudokusmith::{Shape, Variant};

use super::samples::{GIVENS, Outcome, PACK, puzzle, stream};

fn written(
    output: Output,
    write: impl FnOnce(&mut Writer<'_>) -> Result<(), WriteError>,
) -> Result<String, WriteError> {
    let mut bytes = Vec::new();
    let mut writer = output.write_to(&mut bytes)?;
    write(&mut writer)?;
    writer.finish()?;
    Ok(String::from_utf8(bytes).unwrap())
}

#[test]
fn what_a_format_holds() {
    assert_eq!(Format::from_path(Path::new("a.XML")), Some(Format::OpenSudoku));
    assert_eq!([Format::Csv, Format::Line].map(Format::holds_grades), [true, false]);
    assert_eq!([Extra::Minutes, Extra::Steps].map(|extra| Format::Csv.holds(extra)), [true, false]);
    assert!(Format::Sdk.check(1_u64, &[(9_usize, Variant::Classic)]).is_ok());
    let Err(WriteError::Refused(reason)) = Format::Sdk.check(2, &[]) else { panic!("one fits") };
    assert_ne!(reason, String::new());

    let failure = WriteError::from(io::Error::from(io::ErrorKind::BrokenPipe));
    assert!(matches!(failure, WriteError::Io(cause) if cause.kind() == io::ErrorKind::BrokenPipe));
}

#[test]
fn reading() -> Outcome {
    let input = Input::new().format(Format::Line).size(9_usize).variant(Variant::Diagonal);
    let reader: Reader = input.read(stream(GIVENS));
    let records: Vec<Record> = reader.collect::<Result<_, ReadError>>()?;
    assert_eq!(records[0].grid().shape(), &Shape::new(9, Variant::Diagonal)?);

    let summary: Summary = Input::default().read(stream(PACK)).summarize()?;
    assert_eq!(summary.count(), 3);
    Ok(())
}

#[test]
fn every_format_reads_back() -> Outcome {
    let pack: Pack = PACK.parse()?;
    let entry = &pack.entries()[0];
    for name in "json jsonl line text csv sdm sdk opensudoku ipuz url".split(' ') {
        let text = written(Output::new(name.parse()?), |writer| writer.write_entry(entry))?;
        let record = Input::new().read(stream(&text)).next().unwrap()?;
        assert_eq!(record.grid(), entry.puzzle().givens(), "{name}");
    }
    Ok(())
}

#[test]
fn writing() -> Outcome {
    let (pack, grid) = (PACK.parse::<Pack>()?, puzzle().givens().clone());
    let json = written(Output::new(Format::Json).header(pack.header().clone()), |writer| {
        pack.entries().iter().try_for_each(|entry| writer.write_entry(entry))
    });
    assert_eq!(json?, PACK);

    let line = written(Output::new(Format::Line), |writer| writer.write_grid(&grid));
    assert_eq!(line?, format!("{GIVENS}\n"));

    let table = Output::reports(Format::Csv).extras(&[Extra::Minutes]).spreadsheet();
    let report = Report::grade(&grid, &[Extra::Minutes]);
    let table = written(table, |writer| writer.write_report(&report))?;
    assert!(
        table.contains(",minutes,") && table.contains(&format!(r#""=""{GIVENS}""""#)),
        "{table}"
    );

    assert_eq!(
        draw(&grid).replace(|symbol: char| symbol != '.' && !symbol.is_numeric(), ""),
        GIVENS
    );
    Ok(())
}
