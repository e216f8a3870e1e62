//! The versioned pack, its verification, and duplicates.
//!
//! [`Pack`] holds a whole pack; [`Reader`] and [`Writer`] stream one.
//!
//! ```
//! use sudokusmith::{Difficulty, Generator, pack::Pack};
//!
//! let generator = Generator::new(&Difficulty::Easy.into(), "42");
//! let pack = Pack::generate(&generator, 0..10, &[])?;
//! assert_eq!(pack.to_json().parse::<Pack>()?, pack);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod alphabet;
mod canonical;
mod cell_data;
mod claims;
mod difference;
mod entry;
mod error;
mod fields;
mod givens;
mod grading;
mod hardness;
mod header;
mod header_text;
mod in_memory;
mod reader;
mod record;
mod repeats;
mod report;
mod scanner;
#[cfg(feature = "schema")]
mod schema;
mod shape_fields;
mod summary;
mod turning;
mod unread;
mod verify;
mod writer;

pub use canonical::Fingerprint;
pub use entry::Entry;
pub use error::{ReadError, ReadErrorKind};
pub use givens::givens_json;
pub use grading::Extra;
pub use hardness::Hardness;
pub use header::{Header, Origin};
pub use in_memory::Pack;
pub use reader::Reader;
pub use record::Record;
pub use repeats::Repeats;
pub use report::Report;
#[cfg(feature = "schema")]
pub use schema::schema;
pub use summary::Summary;
pub use verify::{Finding, Verifier};
pub use writer::Writer;

pub(crate) use givens::StatedShape;
#[cfg(feature = "formats")]
pub(crate) use {
    alphabet::{Alphabet, BLANKS, check_letters, is_space},
    cell_data::{cell_names, is_layout, is_layout_text, is_picture, lists_cells},
    error::Cause,
    fields::Fields,
    givens::{is_cell_count, size_for_places},
    grading::Grading,
    record::{Claim, Hints},
    scanner::{MAX_NESTING, MAX_OBJECT_BYTES},
    shape_fields::{adds_up, kinds, labels, list},
    unread::{check_label, check_rules, is_set, unknown_rule},
    writer::lay_out,
};
