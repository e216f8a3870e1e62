//! What release 1.0.0 promised: its files open for ever, and programs written against it still
//! compile and give the same results. These tests pass on the release itself, so a change that
//! fails one is wrong. Sentences for people may improve, and none is pinned here.
#![cfg(feature = "cli")]

mod api;
mod stored;
