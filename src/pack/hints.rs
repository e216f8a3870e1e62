//! What the user knows of an input that it may not say itself.

use super::alphabet::Alphabet;
use super::givens::StatedShape;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Hints {
    pub(crate) shape: StatedShape,
    pub(crate) alphabet: Alphabet,
    /// Whether the input is a player's position, and not a puzzle.
    pub(crate) is_position: bool,
}
