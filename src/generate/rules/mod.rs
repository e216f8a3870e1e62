//! All that the generator knows of particular rules.

mod cages;
pub(super) mod facts;
pub(super) mod jigsaw;
pub(super) mod killer;
mod plane;
