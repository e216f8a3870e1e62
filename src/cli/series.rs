//! Which puzzles of a request `generate` makes: the seed, and the indices or days.

use std::hash::{BuildHasher, RandomState};
use std::ops::Range;
use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use sudokusmith::pack::Origin;
use sudokusmith::{Date, Generator, Request};

use super::earlier_run::EarlierRun;
use super::progress;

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
        let Some(origin) = origin else { return Ok(generator) };
        let is_same_list = (request, generator.seed()) == (origin.request(), origin.seed());
        if is_same_list && origin.generator().is_none() {
            let cause = "that pack's request is now met by another search";
            if self.origin.like.is_some() {
                bail!("{cause}, so it cannot be made again; for other puzzles like it, add --seed");
            }
            progress::say(format_args!("note: {cause}, so these puzzles are of a new list"));
        }
        Ok(generator.key_number(origin.engine()))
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
