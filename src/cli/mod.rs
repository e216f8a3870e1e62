//! The command line: the only place for files, signals and progress. It uses the library as any
//! other program would.

mod clock;
mod commands;
mod complaint;
mod earlier_run;
mod exit;
mod failures;
mod flags;
mod font;
mod help;
mod input;
mod language;
mod output;
mod parallel;
mod partial;
mod pdf;
mod pencil;
mod picture_format;
mod pictures;
mod progress;
mod puzzle_writer;
mod request;
mod run;
mod series;
mod settings;
mod sieve;
mod signals;
mod watch;
mod words;

pub use run::run;
