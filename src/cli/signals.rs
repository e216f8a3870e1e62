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
    // Once this signal is caught, a limit on file size is an error like a full disk.
    #[cfg(unix)]
    flag::register(consts::SIGXFSZ, Arc::default())?;
    Ok(())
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
