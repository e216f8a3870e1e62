//! Breaks sentences into lines. A line is measured whole, in its font and with its kerning, which
//! crates that count columns cannot do.

/// Breaks text between words into lines that fit, and inside a word only if it is too long alone.
pub(super) fn wrap(text: &str, fits: impl Fn(&str) -> bool) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_ascii_whitespace() {
        match lines.last_mut() {
            Some(line) if fits(&format!("{line} {word}")) => line.extend([" ", word]),
            _ if fits(word) => lines.push(word.to_owned()),
            _ => lines.extend(break_word(word, &fits)),
        }
    }
    lines
}

fn break_word(word: &str, fits: impl Fn(&str) -> bool) -> Vec<String> {
    let mut pieces: Vec<String> = Vec::new();
    for letter in word.chars() {
        match pieces.last_mut() {
            Some(piece) if fits(&format!("{piece}{letter}")) => piece.push(letter),
            _ => pieces.push(letter.into()),
        }
    }
    pieces
}
