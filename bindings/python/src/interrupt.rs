//! Runs the library without holding the GIL, in a way that Ctrl-C can interrupt.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{TryRecvError, channel};
use std::thread;
use std::time::Duration;

use pyo3::import_exception;
use pyo3::prelude::*;
use sudokusmith_calls::Failure;

import_exception!(sudokusmith._errors, InputError);
import_exception!(sudokusmith._errors, PuzzleError);
import_exception!(sudokusmith._errors, SearchError);

/// Short enough for Ctrl-C to feel immediate.
const SIGNAL_CHECK_INTERVAL: Duration = Duration::from_millis(50);

/// Python runs signal handlers only on its main thread, so the work runs on a new thread while this
/// one checks for signals. If a handler raises, the flag tells the work to stop.
pub fn interruptibly<T: Send + 'static>(
    py: Python<'_>,
    work: impl FnOnce(Arc<AtomicBool>) -> Result<T, Failure> + Send + 'static,
) -> PyResult<T> {
    let stop = Arc::new(AtomicBool::new(false));
    let (sender, receiver) = channel();
    let (flag, caller) = (Arc::clone(&stop), thread::current());
    let worker = thread::Builder::new().spawn(move || {
        drop(sender.send(work(flag)));
        caller.unpark();
    })?;
    py.detach(move || {
        loop {
            // `recv_timeout` would first yield, which on a busy machine costs a call milliseconds.
            thread::park_timeout(SIGNAL_CHECK_INTERVAL);
            match receiver.try_recv() {
                Ok(result) => return result.map_err(exception),
                Err(TryRecvError::Empty) => {
                    Python::attach(|py| py.check_signals())
                        .inspect_err(|_| stop.store(true, Ordering::Relaxed))?;
                }
                Err(TryRecvError::Disconnected) => std::panic::resume_unwind(
                    worker.join().expect_err("only a panic sends nothing"),
                ),
            }
        }
    })
}

pub fn exception(failure: Failure) -> PyErr {
    match failure {
        Failure::Input(message) => InputError::new_err(message),
        Failure::Puzzle(report) => PuzzleError::new_err(report),
        Failure::Search(message) => SearchError::new_err(message),
    }
}
