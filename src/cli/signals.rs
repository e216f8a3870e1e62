//! The signals that ask a run to stop.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};
use std::{io, thread};

use signal_hook::{consts, flag};

static RECEIVED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// From now on, these signals only make [`received`] true.
pub fn catch() -> io::Result<()> {
    for signal in [consts::SIGINT, consts::SIGTERM] {
        flag::register(signal, Arc::clone(&RECEIVED))?;
    }
    #[cfg(unix)]
    {
        if would_end_at_hangup() == Some(true) {
            flag::register(consts::SIGHUP, Arc::clone(&RECEIVED))?;
        }
        // Once this signal is caught, a limit on file size is an error like a full disk.
        flag::register(consts::SIGXFSZ, Arc::default())?;
    }
    Ok(())
}

/// `nohup` starts a program with SIGHUP ignored, and catching the signal would undo that. Only
/// Linux tells safe code which signals are ignored; elsewhere SIGHUP is left as it is.
#[cfg(unix)]
fn would_end_at_hangup() -> Option<bool> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"))?;
    Some(u128::from_str_radix(mask.trim(), 16).ok()? & (1 << (consts::SIGHUP - 1)) == 0)
}

pub fn received() -> bool {
    RECEIVED.load(Ordering::Relaxed)
}

/// Never returns after a signal, so that it is the watching thread that ends the process.
///
/// Call it before declaring a result whole. Ctrl-C also ends the program that feeds a pipe, and the
/// end of that input looks like any other.
pub fn wait_if_received() {
    while received() {
        thread::park();
    }
}
