//! A thread beside the work, which keeps the clock, draws the progress bar, and ends the process
//! after a signal even if the work is blocked.

use std::sync::mpsc;
use std::time::Duration;
use std::{process, thread};

use anyhow::{Context, Result};

use super::{clock, exit, output, progress, signals};

/// How long the last messages may take. Standard error may be a full pipe that nobody reads.
const MESSAGE_TIMEOUT: Duration = Duration::from_secs(1);

pub fn start() -> Result<()> {
    signals::catch()?;
    thread::Builder::new().spawn(watch).context("cannot start a thread")?;
    Ok(())
}

fn watch() {
    while !signals::received() {
        clock::tick();
        progress::redraw();
    }
    let messages = output::abandon_unfinished();
    let (done, wait) = mpsc::channel::<()>();
    thread::spawn(move || {
        progress::finish();
        progress::say("interrupted");
        messages.into_iter().for_each(progress::say);
        drop(done);
    });
    let _ = wait.recv_timeout(MESSAGE_TIMEOUT);
    process::exit(exit::INTERRUPTED.into());
}
