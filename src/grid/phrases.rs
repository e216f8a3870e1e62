//! Small pieces of the messages that every layer writes.

use std::borrow::Cow;
use std::fmt::Display;

/// "a", "a and b", "a, b and c".
pub(crate) fn list(items: impl IntoIterator<Item: Display>, conjunction: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, rest @ [_, ..])) => format!("{} {conjunction} {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// A user's text, cut to a length that suits a message.
pub(crate) fn shortened(text: &str) -> Cow<'_, str> {
    /// A 9x9 grid still shows whole.
    const MOST_CHARACTERS: usize = 100;
    match text.char_indices().nth(MOST_CHARACTERS) {
        Some((end, _)) => format!("{}...", &text[..end]).into(),
        None => text.into(),
    }
}
