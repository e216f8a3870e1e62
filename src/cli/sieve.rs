//! Which puzzles `convert` drops: repeats, and those that other files hold.

use std::collections::HashSet;
use std::path::PathBuf;

use anyhow::{Context, Result};
use sudokusmith::pack::{Fingerprint, Record};

use super::input::{Reading, Source};
use super::parallel::in_order;
use super::progress;
use super::words::counted;

pub struct Sieve {
    /// Each is there only if its flag was given, with the number of puzzles that it has dropped.
    held_elsewhere: Option<(HashSet<Fingerprint>, u64)>,
    seen: Option<(HashSet<Fingerprint>, u64)>,
}

impl Sieve {
    pub fn new(unique: bool, without: &[PathBuf]) -> Result<Self> {
        let mut held = HashSet::new();
        for path in without {
            let source = Source::new(path.as_os_str(), Reading::default()).context("--without")?;
            let fingerprint = |record: &Record| Fingerprint::of(record.grid());
            in_order(&source, None, fingerprint, |_, class| {
                held.insert(class);
                Ok(())
            })?;
        }
        let held_elsewhere = (!without.is_empty()).then_some((held, 0));
        Ok(Self { held_elsewhere, seen: unique.then(Default::default) })
    }

    pub fn may_drop(&self) -> bool {
        self.held_elsewhere.is_some() || self.seen.is_some()
    }

    pub fn keeps(&mut self, class: Fingerprint) -> bool {
        if let Some((held, dropped)) = &mut self.held_elsewhere
            && held.contains(&class)
        {
            *dropped += 1;
            return false;
        }
        let Some((seen, dropped)) = &mut self.seen else { return true };
        let is_new = seen.insert(class);
        *dropped += u64::from(!is_new);
        is_new
    }

    pub fn report(&self) {
        if let Some((_, dropped)) = self.held_elsewhere {
            progress::say(format_args!(
                "dropped {} that --without holds",
                counted(dropped, "puzzle")
            ));
        }
        if let Some((_, dropped)) = self.seen {
            progress::say(format_args!("dropped {}", counted(dropped, "duplicate")));
        }
    }
}
