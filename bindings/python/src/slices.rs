//! A run of any length, as one short pack after another.

use std::iter::Peekable;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use pyo3::prelude::*;
use sudokusmith::pack::{Entry, Pack};
use sudokusmith_calls::{Failure, Run};

use crate::interrupt::{exception, interruptibly};

/// A slice ends at either limit, so that slow puzzles arrive as they are found.
const MOST_PUZZLES: usize = 256;
const LONGEST_WAIT: Duration = Duration::from_millis(50);

type Entries = Box<dyn Iterator<Item = Result<Entry, Failure>> + Send>;

#[pyclass(frozen)]
pub struct Slices {
    run: Arc<Run>,
    entries: Arc<Mutex<Peekable<Entries>>>,
    stop: Arc<AtomicBool>,
}

#[pymethods]
impl Slices {
    #[new]
    fn new(py: Python<'_>, options: String, language: Option<String>) -> PyResult<Self> {
        let run = crate::start(py, options)?;
        interruptibly(py, move |stop| {
            let run = run.cancel_on(Arc::clone(&stop));
            let entries: Entries = Box::new(run.entries(crate::phrasebook(language)?));
            Ok(Self { run: run.into(), entries: Mutex::new(entries.peekable()).into(), stop })
        })
    }

    /// The run's pack without its puzzles.
    fn header(&self) -> String {
        Pack::new(self.run.header(None), Vec::new()).to_json()
    }

    /// `None` at the end. Ctrl-C ends the run for good.
    fn next_pack(&self, py: Python<'_>) -> PyResult<Option<String>> {
        if self.stop.load(Ordering::Relaxed) {
            return Err(exception(Failure::Search("this stream was interrupted".into())));
        }
        let (run, entries) = (Arc::clone(&self.run), Arc::clone(&self.entries));
        let slice = interruptibly(py, move |_| {
            let (mut entries, began) = (entries.lock().expect("no call panics"), Instant::now());
            let Some(first) = entries.next().transpose()? else { return Ok(None) };
            let (header, mut slice) = (run.header(Some(first.index())), vec![first]);
            while slice.len() < MOST_PUZZLES
                && began.elapsed() < LONGEST_WAIT
                && let Some(Ok(entry)) = entries.next_if(Result::is_ok)
            {
                slice.push(entry);
            }
            Ok(Some(Pack::new(header, slice).to_json()))
        });
        slice.inspect_err(|_| self.stop.store(true, Ordering::Relaxed))
    }
}
