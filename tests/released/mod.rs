//! Files that users stored with a release open for ever.

mod stored;
