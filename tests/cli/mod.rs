//! The command, run as users run it.

mod book_files;
mod converting;
#[cfg(unix)]
mod examples;
mod explaining;
#[cfg(unix)]
mod files;
mod folder;
mod generating;
mod keeping_rules;
#[cfg(unix)]
mod killers;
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
#[cfg(unix)]
mod stopping;
mod symbols;
#[cfg(target_os = "linux")]
mod terminal;
mod typed;
mod verifying;
