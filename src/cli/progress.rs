//! Standard error: messages and, on a terminal, a progress bar.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};

use indicatif::{ProgressBar, ProgressStyle};
use sudokusmith::{Generator, Rating};

use super::clock;

/// A run that ends within 0.3 s shows no bar, which would only flicker.
const QUIET_TICKS: u32 = 6;
/// A search is long once it has taken a second without a puzzle.
const LONG_TICKS: u32 = 20;
const COUNTER: &str = "{spinner} {human_pos} puzzles after {elapsed}";
/// Narrower than the terminal, or the echo of Ctrl-C would wrap and leave the bar standing.
const BAR: &str = "{spinner} {bar:24} {human_pos}/{human_len} puzzles, {eta} left";

static DONE: AtomicU64 = AtomicU64::new(0);
static STATE: Mutex<State> =
    Mutex::new(State { running: false, total: None, bar: None, search: None });

struct State {
    running: bool,
    total: Option<u64>,
    bar: Option<ProgressBar>,
    /// With the best rating that has been told.
    search: Option<(Generator, Option<Rating>)>,
}

fn state() -> MutexGuard<'static, State> {
    STATE.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn is_visible() -> bool {
    io::stderr().is_terminal()
}

pub fn start() {
    state().running = is_visible();
}

pub fn expect(total: u64) {
    state().total = Some(total);
}

/// Tells how near a long search has come, until it has a puzzle.
pub fn follow(generator: Generator) {
    state().search = Some((generator, None));
}

fn new_best_rating() -> Option<Rating> {
    let is_long = clock::ticks() >= LONG_TICKS && DONE.load(Ordering::Relaxed) == 0;
    let mut state = state();
    let (generator, told) = state.search.as_mut().filter(|_| is_long)?;
    let best = generator.best_miss();
    best.filter(|_| best > std::mem::replace(told, best))
}

/// Counts one puzzle. This is cheap, since the drawing is left to [`redraw`].
pub fn advance() {
    DONE.fetch_add(1, Ordering::Relaxed);
}

pub fn redraw() {
    if let Some(rating) = new_best_rating() {
        say(format_args!("best rating so far: {rating}"));
    }
    let mut state = state();
    if !state.running || clock::ticks() < QUIET_TICKS {
        return;
    }
    let done = DONE.load(Ordering::Relaxed);
    // There is no telling the time left before the first puzzle.
    let total = state.total.filter(|_| done > 0);
    let bar = state.bar.get_or_insert_with(|| ProgressBar::no_length().with_position(done));
    let template = total.map_or(COUNTER, |_| BAR);
    bar.set_style(ProgressStyle::with_template(template).expect("a valid template"));
    bar.update(|shown| {
        shown.set_len(total.unwrap_or(u64::MAX));
        shown.set_pos(done);
    });
}

pub fn finish() {
    let mut state = state();
    state.running = false;
    if let Some(bar) = state.bar.take() {
        bar.finish_and_clear();
    }
}

/// Takes the bar off the terminal while something else is printed there.
pub fn make_room<T>(print: impl FnOnce() -> T) -> T {
    match &state().bar {
        Some(bar) => bar.suspend(print),
        None => print(),
    }
}

/// Prints a message. If standard error is closed, the message is lost and the run goes on.
pub fn say(message: impl Display) {
    let _ = make_room(|| io::stderr().write_all(format!("{message}\n").as_bytes()));
}
