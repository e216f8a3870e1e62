//! Why settings are refused.

use std::fmt::Display;

/// Why settings cannot be read, or can never be met.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct RequestError {
    kind: RequestErrorKind,
    message: String,
}

/// What a [`RequestError`] is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RequestErrorKind {
    /// A profile, the name of a setting or its value is not understood.
    Unreadable,
    /// The settings are understood, but no puzzle can meet them.
    Impossible,
}

impl RequestError {
    pub(super) fn new(kind: RequestErrorKind, cause: impl Display) -> Self {
        Self { kind, message: cause.to_string() }
    }

    pub(super) fn unreadable(cause: impl Display) -> Self {
        Self::new(RequestErrorKind::Unreadable, cause)
    }

    pub(crate) fn impossible(cause: impl Display) -> Self {
        Self::new(RequestErrorKind::Impossible, cause)
    }

    /// What is wrong.
    pub fn kind(&self) -> RequestErrorKind {
        self.kind
    }
}

macro_rules! refuse {
    ($($message:tt)*) => {
        return Err($crate::generate::RequestError::impossible(format_args!($($message)*)))
    };
}
pub(crate) use refuse;

pub(crate) type Checked = Result<(), RequestError>;
