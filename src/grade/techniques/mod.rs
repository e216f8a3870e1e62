//! The finders, a file for each family of patterns.
//!
//! Each offers its patterns in Explainer's scan order, where Explainer knows them. That order is
//! part of the scale: another first step can lead to another rating.

pub(super) mod aligned;
pub(super) mod almost_locked;
pub(super) mod bug;
pub(super) mod colouring;
pub(super) mod common_peer;
mod covers;
pub(super) mod empty_rectangle;
pub(crate) mod filters;
pub(super) mod fish;
mod groups;
pub(super) mod locked;
pub(super) mod rectangles;
pub(super) mod singles;
pub(super) mod subsets;
pub(super) mod sue_de_coq;
pub(super) mod trial;
pub(super) mod turbots;
pub(super) mod unique_loops;
mod unique_roofs;
pub(super) mod wings;
