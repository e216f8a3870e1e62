//! Other tools' files, read and written.

mod claims;
mod constraints;
mod damaged;
mod f_puzzles;
mod keeping_rules;
mod killers;
mod marks;
mod other_tools;
mod outside;
mod packed;
mod reading;
mod rescuing;
mod rules;
mod samples;
mod symbols;
mod wide;
mod writing;

use std::io::Cursor;

use sudokusmith::formats::{Format, Input, Output, WriteError};
use sudokusmith::pack::ReadError;
use sudokusmith::{Difficulty, Generator, Grid, Profile, Rules};

const FIRST: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const SECOND: &str =
    "..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3..";

fn both() -> Vec<Grid> {
    vec![FIRST.parse().unwrap(), SECOND.parse().unwrap()]
}

fn solution_of(puzzle: &str) -> String {
    puzzle.parse::<Grid>().unwrap().solve().unwrap().solution().to_string()
}

fn read_with(input: &Input, bytes: impl Into<Vec<u8>>) -> Result<Vec<Grid>, ReadError> {
    input
        .read(Box::new(Cursor::new(bytes.into())))
        .map(|record| Ok(record?.grid().clone()))
        .collect()
}

fn read(bytes: impl Into<Vec<u8>>) -> Result<Vec<Grid>, ReadError> {
    read_with(&Input::new(), bytes)
}

fn bytes_with(output: Output, grids: &[Grid]) -> Result<Vec<u8>, WriteError> {
    let mut bytes = Vec::new();
    let mut writer = output.write_to(&mut bytes)?;
    grids.iter().try_for_each(|grid| writer.write_grid(grid))?;
    writer.finish()?;
    Ok(bytes)
}

fn write_with(output: Output, grids: &[Grid]) -> Result<String, WriteError> {
    Ok(String::from_utf8(bytes_with(output, grids)?).unwrap())
}

fn text_formats() -> Vec<Format> {
    Format::ALL.iter().copied().filter(|&format| format != Format::Xlsx).collect()
}

/// A quick puzzle of that shape.
fn puzzle(size: usize, rules: Rules) -> Grid {
    let request = Profile::new().size(size).variant(rules).difficulty(Difficulty::Beginner);
    let generator = Generator::new(&request.resolve().unwrap(), "rules");
    generator.puzzle(0).unwrap().puzzle().givens().clone()
}

/// The table as release 1.1 wrote it for spreadsheets, with its grids and ids as formulas.
fn with_formulas(table: &str) -> String {
    let field = |it: &str| match it.len() >= 32 && !it.contains(':') {
        true => format!(r#""=""{it}""""#),
        false => it.to_owned(),
    };
    table.lines().map(|row| Vec::from_iter(row.split(',').map(field)).join(",") + "\n").collect()
}

/// As files are saved on other systems, and pasted from mail.
fn as_saved(text: &str) -> [Vec<u8>; 6] {
    let marked = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    [
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        marked.into(),
        text.replace('\n', "\r").into(),
        text.replace('\n', " \n").trim_end().into(),
        format!("\n\n{text}\n\n").into(),
    ]
}

/// Both puzzles in the format, or the first if it holds only one.
fn sample(format: Format) -> (Vec<Grid>, String) {
    let grids = &both()[..if format.check_count(2).is_ok() { 2 } else { 1 }];
    (grids.to_vec(), write_with(Output::new(format), grids).unwrap())
}
