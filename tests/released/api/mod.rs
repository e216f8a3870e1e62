//! A program that uses every public item of the release.

mod formats;
mod generating;
mod grading;
mod grids;
mod names;
mod packs;
mod rendering;
mod samples;
mod traits;
