//! The tests of the public API and of the command: one program, since each one more is slow to link.

mod cli;
mod formats;
mod generating;
mod grading;
mod grids;
mod pack;
mod print;
mod reference;
mod released;
