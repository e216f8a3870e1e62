//! Files that users stored with a release open for ever.
#![cfg(feature = "cli")]

mod stored;
