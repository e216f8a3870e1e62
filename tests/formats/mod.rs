//! Other tools' files, read and written.

mod claims;
mod constraints;
mod damaged;
mod keeping_rules;
mod marks;
mod other_tools;
mod outside;
mod reading;
mod rescuing;
mod rules;
mod samples;
mod symbols;
mod wide;
mod writing;

use std::io::Cursor;

use sudokusmith::Grid;
use sudokusmith::formats::{Format, Input, Output, WriteError};
use sudokusmith::pack::ReadError;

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

fn write_with(output: Output, grids: &[Grid]) -> Result<String, WriteError> {
    let mut bytes = Vec::new();
    let mut writer = output.write_to(&mut bytes)?;
    grids.iter().try_for_each(|grid| writer.write_grid(grid))?;
    writer.finish()?;
    Ok(String::from_utf8(bytes).unwrap())
}

/// Both puzzles in the format, or the first if it holds only one.
fn sample(format: Format) -> (Vec<Grid>, String) {
    let grids = &both()[..if format.check_count(2).is_ok() { 2 } else { 1 }];
    (grids.to_vec(), write_with(Output::new(format), grids).unwrap())
}
