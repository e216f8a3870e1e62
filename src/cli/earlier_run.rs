//! What `--like` and `--after` take from a pack.

use std::path::Path;

use anyhow::{Context, Result};
use sudokusmith::pack::{Extra, Origin, Summary};

use super::input::{Reading, Source};

pub struct EarlierRun {
    pub origin: Origin,
    pub count: u64,
    pub extras: Vec<Extra>,
}

impl EarlierRun {
    pub fn like(path: &Path) -> Result<Self> {
        let source = Source::new(path.as_os_str(), Reading::default())?;
        Self::read(source, |summary| summary.header().origin().cloned())
    }

    /// A pack that was cut short ends at its last whole puzzle.
    pub fn after(path: &Path) -> Result<Self> {
        let source = Source::new(path.as_os_str(), Reading::default())?.rescuing();
        Ok(Self { count: 1, ..Self::read(source, Summary::sequel)? })
    }

    fn read(source: Source, origin: fn(&Summary) -> Option<Origin>) -> Result<Self> {
        let (source, summary) = source.surveyed()?;
        let origin = origin(&summary).with_context(|| {
            format!(
                "{} has no seed and request of its own: give a JSON pack as generate wrote it, \
                 not one that was merged, sorted, thinned or imported",
                source.name
            )
        })?;
        let first = source.read()?.next().and_then(Result::ok);
        let extras = first.map(|record| record.extras().to_vec()).unwrap_or_default();
        Ok(Self { origin, count: summary.count(), extras })
    }
}
