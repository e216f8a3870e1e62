//! The command, run as users run it.

mod converting;
#[cfg(unix)]
mod examples;
mod explaining;
#[cfg(unix)]
mod files;
mod folder;
mod generating;
mod listing;
#[cfg(unix)]
mod outside;
mod printing;
mod reporting;
#[cfg(unix)]
mod stopping;
#[cfg(target_os = "linux")]
mod terminal;
mod verifying;
