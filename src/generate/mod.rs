//! From a request and a seed to puzzles.
//!
//! [`request`] says what is wanted, an [`engine`] makes one attempt at it, and [`batch`] runs
//! attempts on all threads until each puzzle is found.

mod attempt;
mod batch;
mod date;
mod engine;
pub(crate) mod engine1;
mod engine2;
mod meter;
mod plane;
mod request;

pub use batch::{Batch, GenerateError, Generated, Generator};
pub use date::{Date, DateError};
pub use request::{Profile, Request, RequestError, RequestErrorKind, Setting, SettingKind};
