//! Where results go, and in what format. A file is written whole or not at all.
//!
//! The flags give a [`Medium`] and a [`Destination`]. A [`Sink`] is an open destination, and it
//! writes a file by way of a draft.

mod destination;
mod draft;
mod extensions;
mod extras;
mod flags;
pub mod gzip;
mod leftover;
mod medium;
mod sink;

pub use destination::Destination;
pub use draft::unfinished_length;
pub use extras::Extras;
pub use flags::{Offer, OutputFile, OutputFlags};
pub use leftover::Leftover;
pub use medium::Medium;
pub use sink::{Rescue, Sink, abandon_unfinished};
