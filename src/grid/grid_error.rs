//! Why there is no grid.

use std::fmt::Debug;

use super::{Cell, Square};

/// Why a text or a list of digits is not a [`Grid`](super::Grid).
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct GridError {
    kind: GridErrorKind,
    message: String,
}

/// What a [`GridError`] is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum GridErrorKind {
    /// There are more or fewer cells than the shape has.
    Length,
    /// This cell holds neither a blank nor a digit of the grid.
    NoDigit(Square),
}

impl GridError {
    pub(super) fn length(found: usize, unit: &str, size: usize, wanted: usize) -> Self {
        let message = format!("{found} {unit}, but a {size}x{size} grid has {wanted}");
        Self { kind: GridErrorKind::Length, message }
    }

    pub(super) fn no_digit(written: impl Debug, cell: Cell, size: usize) -> Self {
        let message =
            format!("{written:?} in {} is no digit of a {size}x{size} grid", cell.name(size));
        Self { kind: GridErrorKind::NoDigit(Square::of(cell, size)), message }
    }

    /// What is wrong.
    pub fn kind(&self) -> GridErrorKind {
        self.kind
    }
}
