//! The sentences that go with a grid, and their breaking into lines.

use crate::grid::{Digit, Shape, Symbols, Variant};

/// How to play, in one line.
pub(super) fn rule(shape: &Shape, symbols: &Symbols) -> String {
    let task = match shape.variant() {
        Variant::Classic => "Fill each row, column and box",
        Variant::Diagonal => "Diagonal: fill each row, column, box and shaded diagonal",
        Variant::Windoku => "Windoku: fill each row, column, box and shaded window",
        Variant::Jigsaw => "Jigsaw: fill each row, column and outlined region",
    };
    let own = symbols.to_string();
    if !Symbols::default().to_string().starts_with(&own) {
        let spaced: String = own.chars().flat_map(|symbol| [' ', symbol]).collect();
        return format!("{task} with the symbols{spaced}.");
    }
    let last = Digit::new(shape.size() - 1);
    let letters = if shape.size() > 9 { "9 and A to " } else { "" };
    format!("{task} with 1 to {letters}{last}.")
}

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
