//! `verify`.

use std::cell::OnceCell;

use anyhow::{Context, Result};
use serde_json::json;
use sudokusmith::pack::{Finding, Summary, Verifier};

use crate::cli::exit::{self, Failed};
use crate::cli::input::{Inputs, Source, survey};
use crate::cli::output::{Medium, Offer, OutputFlags, Sink};
use crate::cli::parallel::Threads;
use crate::cli::progress;
use crate::cli::words::counted;

const EXAMPLES: &str = "\
Examples:
  sudokusmith generate 2 -n 100 --seed train -o train.json
  sudokusmith generate 2 -n 10 --seed test -o test.json
  sudokusmith verify train.json test.json";

/// Recompute all that packs claim, and find equivalent puzzles within and across them
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Verify {
    /// Do not make the puzzles again from their seed; all else is still recomputed
    #[arg(long)]
    trust_seeds: bool,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    inputs: Inputs,
    #[command(flatten)]
    output: OutputFlags<Self>,
}

impl Offer for Verify {
    const PIPED: Medium = Medium::TEXT;

    fn media() -> Vec<Medium> {
        vec![Medium::TEXT, Medium::JSONL]
    }

    fn keeps_puzzles(_: Medium) -> bool {
        false
    }
}

impl Verify {
    pub fn run(self) -> Result<()> {
        let (medium, destination) = self.output.choose(&self.inputs.paths())?;
        let sink = Sink::open(&destination)?;
        self.threads.start()?;
        let surveys = survey(self.inputs.sources()?)?;
        let verifier = Verifier::new().symbols(self.inputs.symbols());
        let verifier = if self.trust_seeds { verifier.without_regenerating() } else { verifier };
        let mut audit = Audit { verifier, medium, sink: sink.clone(), faults: 0 };
        let checked = surveys.iter().try_for_each(|(source, summary)| audit.check(source, summary));

        let puzzles = counted(surveys.iter().map(|(_, summary)| summary.count()).sum(), "puzzle");
        let verdict = match (audit.faults, &checked) {
            (0, _) => Ok(()),
            (faults, Ok(())) => Err(Failed(format!("{} in {puzzles}", counted(faults, "fault")))),
            (faults, _) => {
                Err(Failed(format!("at least {} in {puzzles}", counted(faults, "fault"))))
            }
        };
        let written = checked.and_then(|()| {
            if verdict.is_ok() && medium == Medium::TEXT {
                sink.put(format!("ok: {puzzles} verified\n"));
            }
            sink.commit()
        });
        exit::outcome(written, verdict.map_err(Into::into))
    }
}

/// Checks inputs one after another, and writes each fault as it is found.
struct Audit {
    verifier: Verifier,
    medium: Medium,
    sink: Sink,
    faults: u64,
}

impl Audit {
    fn check(&mut self, source: &Source, summary: &Summary) -> Result<()> {
        let (is_lenient, unreplayed_before) = (is_small_run(summary), self.verifier.unreplayed());
        let (write_error, mut look_alikes) = (OnceCell::new(), 0);
        let mut report = |finding: Finding| {
            if is_lenient && finding.repeats_own_input() {
                look_alikes += 1;
                return;
            }
            self.faults += 1;
            self.sink.put(line(self.medium, &source.name, &finding));
            if let Err(error) = self.sink.end_puzzle() {
                write_error.get_or_init(|| error);
            }
        };
        let records = source.read()?.inspect(|_| progress::advance());
        let mut records = records.take_while(|_| write_error.get().is_none());
        let checked = self.verifier.check(&source.name, summary, &mut records, &mut report);
        checked.with_context(|| source.name.clone())?;
        write_error.into_inner().map_or_else(|| self.sink.send(), Err)?;
        if self.verifier.unreplayed() > unreplayed_before {
            progress::say(format_args!(
                "note: the seed of {} cannot be replayed, since its request is now met by another \
                 search; all else was checked",
                source.name
            ));
        }
        if look_alikes > 0 {
            progress::say(format_args!(
                "warning: {} has {} among its small grids; `convert --unique` drops them",
                source.name,
                counted(look_alikes, "duplicate")
            ));
        }
        Ok(())
    }
}

/// Sizes 4 and 6 have so few essentially different puzzles that `generate` drops only exact repeats.
/// Equivalent puzzles within such a run are therefore no fault.
fn is_small_run(summary: &Summary) -> bool {
    summary.header().origin().is_some_and(|origin| origin.request().size() <= 6)
}

fn line(medium: Medium, input: &str, finding: &Finding) -> String {
    if medium == Medium::TEXT {
        return format!("{input}: {finding}\n");
    }
    let (line, index, message) = (finding.line(), finding.index(), finding.message());
    format!("{}\n", json!({ "input": input, "line": line, "index": index, "message": message }))
}
