//! How a call fails.

use std::fmt::Display;

/// Why a call has no result. Each kind becomes one class of exception.
#[derive(Debug, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Failure {
    /// The call could not be understood, or contradicts itself.
    Input(String),
    /// The grid is no puzzle, or the player's position is wrong. This holds the report as JSON.
    Puzzle(String),
    /// The search gave up.
    Search(String),
}

impl Failure {
    /// A fault in what the caller passed.
    pub fn input(cause: impl Display) -> Self {
        Self::Input(cause.to_string())
    }
}
