//! One run of the command, from its arguments to its exit status.

use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches};

use super::commands::Cli;
use super::{complaint, exit, help, output, progress, signals, watch};

pub fn run() -> ExitCode {
    let matches = help::with_brief_help(Cli::command()).try_get_matches();
    let cli = matches.and_then(|matches| Cli::from_arg_matches(&matches));
    let cli = cli.unwrap_or_else(|error| complaint::exit_with(&error));
    let outcome = watch::start().and_then(|()| cli.run());
    signals::wait_if_received();
    progress::finish();
    let status = match outcome {
        Err(error) if !exit::is_closed_pipe(&error) => {
            complaint::report(&error);
            exit::status_of(&error)
        }
        _ => exit::DONE,
    };
    output::abandon_unfinished().into_iter().for_each(progress::say);
    status.into()
}
