//! Pieces of messages.

/// `1 puzzle`, `2 puzzles`.
pub fn counted(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
