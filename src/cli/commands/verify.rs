//! `verify`.

use std::cell::OnceCell;

use anyhow::{Context, Result};
use serde_json::json;
use sudokusmith::pack::{Finding, Summary, Verifier};

use crate::cli::exit::Failed;
use crate::cli::input::Inputs;
use crate::cli::output::{Medium, Offer, OutputFlags, Sink};
use crate::cli::parallel::Threads;
use crate::cli::progress;
use crate::cli::words::counted;

const EXAMPLES: &str = "\
Examples:
  sudokusmith generate -n 100 --seed train -o train.json
  sudokusmith generate -n 10 --seed test -o test.json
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
}

impl Verify {
    pub fn run(self) -> Result<()> {
        let (medium, destination) = self.output.choose()?;
        let sink = Sink::open(&destination)?;
        self.threads.start()?;
        let mut verifier =
            if self.trust_seeds { Verifier::new().without_regenerating() } else { Verifier::new() };
        let (mut puzzles, mut faults) = (0, 0);
        for (source, summary) in self.inputs.surveyed()? {
            let is_lenient = is_small_run(&summary);
            let (failure, mut look_alikes) = (OnceCell::new(), 0);
            let mut report = |finding: Finding| {
                if is_lenient && finding.repeats_own_input() {
                    look_alikes += 1;
                    return;
                }
                faults += 1;
                sink.put(line(medium, &source.name, &finding));
                if let Err(error) = sink.end_puzzle() {
                    failure.get_or_init(|| error);
                }
            };
            let records = source.read()?.inspect(|_| progress::advance());
            let mut records = records.take_while(|_| failure.get().is_none());
            let checked = verifier.check(&source.name, &summary, &mut records, &mut report);
            checked.with_context(|| source.name.clone())?;
            failure.into_inner().map_or_else(|| sink.send(), Err)?;
            if look_alikes > 0 {
                progress::say(format_args!(
                    "warning: {} has {} among its small grids; `convert --unique` drops them",
                    source.name,
                    counted(look_alikes, "duplicate")
                ));
            }
            puzzles += summary.count();
        }
        let puzzles = counted(puzzles, "puzzle");
        if faults == 0 && medium == Medium::TEXT {
            sink.put(format!("ok: {puzzles} verified\n"));
        }
        sink.commit()?;
        match faults {
            0 => Ok(()),
            _ => Err(Failed(format!("{} in {puzzles}", counted(faults, "fault"))).into()),
        }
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
