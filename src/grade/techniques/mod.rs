//! The finders, a file for each family of patterns.
//!
//! Each offers its patterns in Explainer's scan order, where Explainer knows them. That order is
//! part of the scale: another first step can lead to another rating.

pub(super) mod aligned;
pub(super) mod bug;
mod covers;
pub(super) mod fish;
pub(super) mod locked;
pub(super) mod singles;
pub(super) mod subsets;
pub(super) mod unique_loops;
mod unique_roofs;
pub(super) mod wings;
