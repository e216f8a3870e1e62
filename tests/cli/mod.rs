//! The command, run as users run it.

mod asking;
mod book_files;
mod converting;
#[cfg(unix)]
mod examples;
mod explaining;
#[cfg(unix)]
mod files;
mod folder;
mod generating;
mod help;
mod keeping_rules;
#[cfg(unix)]
mod killers;
mod labels;
mod limits;
mod listing;
#[cfg(unix)]
mod outside;
#[cfg(unix)]
mod overlap;
mod patterns;
#[cfg(unix)]
mod pipes;
mod printing;
mod reporting;
mod rescuing;
mod series;
mod shape_levels;
#[cfg(unix)]
mod stopping;
mod symbols;
#[cfg(target_os = "linux")]
mod terminal;
mod typed;
mod verifying;
mod wishes;
