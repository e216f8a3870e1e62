//! A coarse clock. Reading it costs far less than asking the system for the time, so the work can
//! do that for every puzzle.

use std::sync::atomic::{AtomicU32, Ordering};
use std::thread;
use std::time::Duration;

/// Short enough that a person notices no delay in a progress bar or after Ctrl-C.
const TICK: Duration = Duration::from_millis(50);

static TICKS: AtomicU32 = AtomicU32::new(0);

/// Twentieths of a second since the start.
pub fn ticks() -> u32 {
    TICKS.load(Ordering::Relaxed)
}

/// Sleeps for a tick and counts it. One thread does this all through the run.
pub fn tick() {
    thread::sleep(TICK);
    TICKS.fetch_add(1, Ordering::Relaxed);
}
