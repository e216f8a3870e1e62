//! How an error is put to the user.

use anyhow::Error;
use clap::error::ErrorKind;
use sudokusmith::Rules;
use sudokusmith::formats::WriteError;
use sudokusmith::pack::{ReadError, ReadErrorKind};

use super::{exit, progress};

/// A message this long quotes a huge value, since no sentence of ours comes near it.
const MOST_CHARACTERS: usize = 1500;
/// Enough for the words before and after that value.
const KEPT_AT_EACH_END: usize = 250;

pub fn report(error: &Error) {
    let message = format!("error: {error:#}{}", advice(error));
    progress::say(without_middle(&message).unwrap_or(message));
}

/// Ends the process as clap would, with help or with an error in the call.
pub fn exit_with(error: &clap::Error) -> ! {
    let is_help =
        !error.use_stderr() || error.kind() == ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand;
    match without_middle(error.to_string().trim_end()) {
        Some(message) if !is_help => progress::say(message),
        _ => error.exit(),
    }
    std::process::exit(exit::REFUSED.into())
}

/// The library's messages name no flags and no commands.
fn advice(error: &Error) -> String {
    if let Some(WriteError::RulesLost { rules, told, .. }) = error.downcast_ref()
        && *told == Rules::default()
    {
        return format!(", or give --variant {rules} both now and whenever the file is read");
    }
    let advice = match error.downcast_ref().map(ReadError::kind) {
        Some(ReadErrorKind::NeedsSymbols) => ", with --symbols",
        Some(ReadErrorKind::CutShort) => "; `convert` rescues any whole puzzles before that",
        _ => "",
    };
    advice.into()
}

/// `None` if the message is short enough as it is.
fn without_middle(message: &str) -> Option<String> {
    message.chars().nth(MOST_CHARACTERS)?;
    let mut offsets = message.char_indices().map(|(offset, _)| offset);
    let (head, tail) = (offsets.nth(KEPT_AT_EACH_END)?, offsets.nth_back(KEPT_AT_EACH_END)?);
    Some(format!("{}...{}", &message[..head], &message[tail..]))
}
