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
        if !is_meant_to_outlive_the_terminal() {
            flag::register(consts::SIGHUP, Arc::clone(&RECEIVED))?;
        }
        // Once this signal is caught, a limit on file size is an error like a full disk.
        flag::register(consts::SIGXFSZ, Arc::default())?;
    }
    Ok(())
}

/// `nohup` starts a program with SIGHUP ignored, and catching the signal would undo that. Linux
/// lists the ignored signals. Elsewhere the only sign is that `nohup` redirects standard error.
#[cfg(unix)]
fn is_meant_to_outlive_the_terminal() -> bool {
    use std::io::IsTerminal;

    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    match mask.and_then(|mask| u128::from_str_radix(mask.trim(), 16).ok()) {
        Some(ignored) => ignored & (1 << (consts::SIGHUP - 1)) != 0,
        None => !io::stderr().is_terminal(),
    }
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
