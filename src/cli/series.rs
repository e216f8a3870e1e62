//! Which puzzles of a request `generate` makes: the seed, the engine, and the indices or days.

use std::hash::{BuildHasher, RandomState};
use std::ops::Range;
use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use sudokusmith::pack::Origin;
use sudokusmith::{Date, Generator, Request};

use super::earlier_run::EarlierRun;

#[derive(clap::Args)]
pub struct SeriesFlags {
    /// How many puzzles [default: 1]
    #[arg(short = 'n', long, value_name = "N")]
    pub count: Option<u64>,
    /// Any text: the same seed and request always give the same puzzles [default: random]
    #[arg(long, value_name = "TEXT", allow_negative_numbers = true)]
    pub seed: Option<String>,
    /// The index of the first puzzle [default: 0]
    #[arg(long, value_name = "I")]
    start: Option<u64>,
    /// Make a calendar, with a puzzle a day from this one on. A cycle of seven starts on Monday
    #[arg(long, value_name = "YYYY-MM-DD", conflicts_with = "start")]
    date: Option<Date>,
    #[command(flatten)]
    pub origin: OriginFlags,
}

// Besides the seed and the request, these decide which puzzles are made.
#[derive(clap::Args)]
pub struct OriginFlags {
    /// Make that pack again; other flags override its request
    #[arg(long, value_name = "PACK", conflicts_with = "after")]
    pub like: Option<PathBuf>,
    /// Go on where that pack ends, with its seed and request
    #[arg(long, value_name = "PACK")]
    pub after: Option<PathBuf>,
    /// The way to search, 1 or 2 [default: the lowest that understands the request]
    #[arg(long, value_name = "N")]
    engine: Option<u32>,
}

impl SeriesFlags {
    pub fn earlier_run(&self) -> Result<Option<EarlierRun>> {
        let like = self.origin.like.as_deref().map(EarlierRun::like);
        like.or_else(|| self.origin.after.as_deref().map(EarlierRun::after)).transpose()
    }

    pub fn generator(&self, request: &Request, origin: Option<&Origin>) -> Result<Generator> {
        let seed = self.seed.as_deref().or(origin.map(Origin::seed));
        let generator = Generator::new(request, &seed.map_or_else(random_seed, str::to_owned));
        let generator = if self.is_dated(origin) { generator.dated() } else { generator };
        // Flags may add to an earlier request what its engine does not know.
        let lowest = Origin::new(&generator, 0).engine();
        let engine = self.origin.engine.or(origin.map(|origin| origin.engine().max(lowest)));
        Ok(engine.into_iter().try_fold(generator, Generator::engine)?)
    }

    pub fn indices(&self, earlier: Option<&EarlierRun>) -> Result<Range<u64>> {
        let origin = earlier.map(|earlier| &earlier.origin);
        let start = self.date.map(Date::index).or(self.start);
        let start = start.or(origin.map(Origin::start)).unwrap_or(0);
        let count = self.count.or(earlier.map(|earlier| earlier.count)).unwrap_or(1);
        let end = start.checked_add(count);
        let end =
            end.with_context(|| format!("--start and --count add up to more than {}", u64::MAX))?;
        if self.is_dated(origin) && Date::from_index(end.saturating_sub(1).max(start)).is_none() {
            bail!("a calendar ends on 9999-12-31; ask for fewer days");
        }
        Ok(start..end)
    }

    fn is_dated(&self, origin: Option<&Origin>) -> bool {
        self.date.or(origin.and_then(Origin::date)).is_some()
    }
}

/// The standard library keys each `RandomState` from the system's randomness.
fn random_seed() -> String {
    format!("{:016x}", RandomState::new().hash_one(()))
}
