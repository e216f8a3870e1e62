//! Work on every puzzle of an input: on all threads, in input order, and in constant memory.

use std::sync::mpsc;
use std::{iter, thread};

use anyhow::{Context, Result};
use rayon::prelude::*;
use sudokusmith::pack::{ReadError, Record};

use super::input::Source;
use super::output::Sink;
use super::{clock, progress};

/// How many puzzles are in hand at once: enough to keep many threads busy, in little memory.
const CHUNK: usize = 512;
/// A thread takes so few puzzles at a time that a slow one holds up few others.
const MOST_AT_A_TIME: usize = 8;
/// More threads than a chunk has puzzles would have nothing to do.
const MOST_THREADS: usize = CHUNK;

#[derive(clap::Args)]
pub struct Threads {
    /// The number of threads; it changes no result [default: all cores]
    #[arg(short = 'j', long, value_name = "N")]
    threads: Option<usize>,
}

impl Threads {
    /// With 0 for all cores, as both the library and rayon take it.
    pub fn count(&self) -> usize {
        self.threads.unwrap_or(0).min(MOST_THREADS)
    }

    /// Starts rayon's pool. The calling thread is one of its threads.
    pub fn start(&self) -> Result<()> {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(self.count()).use_current_thread();
        pool.build_global().context("cannot start the threads")
    }
}

/// Runs `work` on each record, and hands the results in order to `write`. Those before a fault in
/// the input are still written. What `write` has put in `sink` is sent before more input is awaited.
pub fn in_order<T: Send>(
    source: &Source,
    sink: Option<&Sink>,
    work: impl Fn(&Record) -> T + Sync,
    mut write: impl FnMut(&Record, T) -> Result<()>,
) -> Result<()> {
    for chunk in chunks(source)? {
        let examine = |record: &Result<Record, _>| {
            record.as_ref().ok().map(&work).inspect(|_| progress::advance())
        };
        let results: Vec<_> = chunk.par_iter().with_max_len(MOST_AT_A_TIME).map(examine).collect();
        let written = chunk.into_iter().zip(results).try_for_each(|(record, result)| {
            let record = record.with_context(|| source.name.clone())?;
            source.check_symbols(&record)?;
            write(&record, result.expect("every record has a result"))
        });
        let sent = sink.map_or(Ok(()), Sink::send);
        written.and(sent)?;
    }
    Ok(())
}

/// Maps items on all threads, in order. A chunk ends early when the clock ticks, so that the results
/// of a slow search appear as they are found.
pub fn map<T: Send, U: Send>(
    mut items: impl Iterator<Item = T>,
    work: impl Fn(T) -> U + Sync,
) -> impl Iterator<Item = U> {
    let next_chunk = move || {
        let (mut chunk, began) = (Vec::new(), clock::ticks());
        for item in items.by_ref().take(CHUNK) {
            chunk.push(item);
            if clock::ticks() != began {
                break;
            }
        }
        (!chunk.is_empty()).then(|| chunk.into_par_iter().map(&work).collect::<Vec<_>>())
    };
    iter::from_fn(next_chunk).flatten()
}

type Chunk = Vec<Result<Record, ReadError>>;

/// A chunk of a stream has only the puzzles that have arrived, so that each is answered at once.
/// Reading can cost as much as solving, so with several threads it gets a thread of its own.
fn chunks(source: &Source) -> Result<Box<dyn Iterator<Item = Chunk>>> {
    let mut reader = source.read()?;
    let size = if source.is_stream() { 1 } else { CHUNK };
    let mut pieces = iter::repeat_with(move || reader.by_ref().take(size).collect())
        .take_while(|piece: &Chunk| !piece.is_empty());
    if rayon::current_num_threads() == 1 {
        return Ok(Box::new(pieces));
    }
    let pieces_in_a_chunk = CHUNK / size;
    let (sender, receiver) = mpsc::sync_channel(pieces_in_a_chunk);
    thread::spawn(move || pieces.try_for_each(|piece| sender.send(piece).ok()));
    Ok(Box::new(iter::from_fn(move || {
        let ready = iter::once(receiver.recv().ok()?).chain(receiver.try_iter());
        Some(ready.take(pieces_in_a_chunk).flatten().collect())
    })))
}
