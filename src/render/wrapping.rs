//! Breaks sentences into lines. A line is measured whole, in its font and with its kerning, which
//! crates that count columns cannot do.

/// Breaks text between words into lines that fit. A word that is too long alone is broken after its
/// hyphens or, failing that, anywhere.
pub(super) fn wrap(text: &str, fits: impl Fn(&str) -> bool) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_ascii_whitespace() {
        let parts = if fits(word) { vec![word] } else { word.split_inclusive('-').collect() };
        for (place, part) in parts.into_iter().enumerate() {
            let space = if place == 0 { " " } else { "" };
            match lines.last_mut() {
                Some(line) if fits(&format!("{line}{space}{part}")) => line.extend([space, part]),
                _ if fits(part) => lines.push(part.to_owned()),
                _ => lines.extend(break_word(part, &fits)),
            }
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
