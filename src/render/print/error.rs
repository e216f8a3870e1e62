//! Why a book cannot be printed.

use std::fmt;

/// Why a [`Book`](super::Book), a part of one or a picture cannot be made. It prints as the cause,
/// followed by what to change.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PrintError {
    kind: PrintErrorKind,
    cause: String,
}

/// What is wrong, so that a program can point to its own setting.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PrintErrorKind {
    /// The book is empty.
    NoPuzzles,
    /// The number of puzzles on a page is not 1, 2, 4, 6 or 9.
    PerPage,
    /// The puzzles would need smaller type than is allowed.
    PuzzlesTooSmall {
        /// How many would fit on a page of this paper, if any would.
        fitting: Option<usize>,
    },
    /// The solutions would need smaller type than is allowed.
    SolutionsTooSmall {
        /// How many would fit on a page of this paper, if any would.
        fitting: Option<usize>,
    },
    /// The title does not fit its page, with the subtitle and the author.
    TitleTooLong,
    /// The text names no paper size that can be used.
    Paper,
    /// The font is damaged, or is no font.
    Font,
    /// The font lacks a character of the book.
    MissingCharacter,
    /// A grid has more or fewer digits than the book has symbols.
    Symbols,
    /// A puzzle has pencil marks of its own, which a page does not show.
    PencilMarks,
    /// The copyright, the blurb or a section's description does not fit its page.
    TooLong,
    /// The logo or the cover's picture is damaged, is no PNG or JPEG, or has too few pixels.
    Logo,
    /// The text names no colour.
    Colour,
    /// A word has an unknown key or slot.
    Word,
    /// A puzzle is to be labelled with its date, and has none.
    NoDate,
    /// A PNG would be too small or too large.
    Pixels,
}

impl PrintError {
    pub(super) fn new(kind: PrintErrorKind, cause: impl Into<String>) -> Self {
        Self { kind, cause: cause.into() }
    }

    /// Says which section it is about, if there are several.
    pub(super) fn in_section(self, index: usize, count: usize) -> Self {
        let place = if count > 1 { format!("section {}: ", index + 1) } else { String::new() };
        Self { cause: place + &self.cause, ..self }
    }

    /// What is wrong.
    pub fn kind(&self) -> PrintErrorKind {
        self.kind
    }

    /// The message without its advice on the book's settings, for a program that gives its own.
    pub fn cause(&self) -> &str {
        &self.cause
    }
}

impl fmt::Display for PrintError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        use PrintErrorKind::{MissingCharacter, PuzzlesTooSmall, SolutionsTooSmall, TitleTooLong};
        f.write_str(&self.cause)?;
        match self.kind {
            PuzzlesTooSmall { fitting } | SolutionsTooSmall { fitting } => match fitting {
                Some(count) => write!(f, "; use {count} to a page, or larger paper"),
                None => f.write_str("; use larger paper"),
            },
            TitleTooLong | PrintErrorKind::TooLong => {
                f.write_str("; shorten it, or use larger paper")
            }
            MissingCharacter => f.write_str("; use a font that has it"),
            _ => Ok(()),
        }
    }
}

impl std::error::Error for PrintError {}
