//! Why there is no such shape.

/// Why there is no such [`Shape`](super::Shape).
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct ShapeError {
    kind: ShapeErrorKind,
    message: String,
}

/// What a [`ShapeError`] is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ShapeErrorKind {
    /// The variant does not come in that size.
    Size,
    /// A jigsaw's regions are missing, or do not cut a square into equal parts.
    Regions,
    /// A killer's cages are missing, or one of them is malformed.
    Cages,
}

impl ShapeError {
    /// What is wrong.
    pub fn kind(&self) -> ShapeErrorKind {
        self.kind
    }

    pub(super) fn new(kind: ShapeErrorKind, message: impl Into<String>) -> Self {
        Self { kind, message: message.into() }
    }
}
