//! The grids that failed their check in a run that goes on past them.

use anyhow::Result;
use sudokusmith::pack::Record;

use super::exit::{self, Failed};
use super::input::Source;
use super::words::counted;

#[derive(Default)]
#[must_use]
pub struct Failures {
    grids: u64,
    failed: u64,
    first: Option<String>,
}

impl Failures {
    /// Counts a grid, with its fault if it has one, and returns its number from 0.
    pub fn note(&mut self, source: &Source, record: &Record, fault: Option<&str>) -> u64 {
        if let Some(fault) = fault {
            self.failed += 1;
            self.first.get_or_insert_with(|| source.fault_in(record, fault));
        }
        self.grids += 1;
        self.grids - 1
    }

    /// The outcome of a run whose output ended like this.
    pub fn conclude(&self, written: Result<()>) -> Result<()> {
        exit::outcome(written, self.check())
    }

    /// An error if any grid has failed.
    pub fn check(&self) -> Result<()> {
        let Some(first) = self.first.clone() else { return Ok(()) };
        let (failed, all) = (self.failed, counted(self.grids, "puzzle"));
        Err(Failed(match failed {
            1 => first,
            _ => format!("{failed} of {all} failed; the first is in {first}"),
        })
        .into())
    }
}
