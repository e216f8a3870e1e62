//! From a request and a seed to puzzles.
//!
//! A [`request`] says what is wanted, and the [`planner`] picks a [`search`] for it. An attempt has
//! the [`filler`] make a full grid, and the [`digger`] or the [`setter`] turn that into puzzles until
//! the [`judge`] accepts one. [`batch`] runs attempts on all threads.
//!
//! Every choice and constant on that way decides which puzzles a seed gives. So a choice may depend
//! only on facts, such as a rating, and on the attempt's random stream: never on how a solver went
//! about its work, or on a clock. The digests in `tests/golden/` pin the result.

mod batch;
mod date;
mod digger;
pub(crate) mod filler;
mod judge;
mod key;
mod layout;
mod meter;
mod planner;
mod reach;
mod request;
mod search;
mod setter;
mod uniqueness;

pub use batch::{Batch, GenerateError, Generated, Generator};
pub use date::{Date, DateError};
pub use request::{
    Profile, Request, RequestError, RequestErrorKind, Setting, SettingKind, parse_size,
};

// For the rules that have a part in making their puzzles.
pub(crate) use judge::{Found, Miss, affordable_ceiling};
pub(crate) use layout::Drawer;
pub(crate) use meter::{Meter, Task};
pub(crate) use request::{Checked, Span, refuse};
pub(crate) use search::lay::Laying;
pub(crate) use search::mark::{Marking, Scatter};
