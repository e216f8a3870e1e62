//! The finders, a file for each family of patterns.
//!
//! Each offers its patterns in Explainer's scan order, where Explainer knows them. That order is
//! part of the scale: another first step can lead to another rating.

pub(super) mod aligned;
mod almost_locked;
pub(super) mod als_xy_wing;
pub(super) mod als_xz;
pub(super) mod bug;
pub(super) mod cages;
pub(super) mod clashes;
pub(super) mod colouring;
mod covers;
pub(super) mod empty_rectangle;
pub(super) mod finned_fish;
pub(super) mod fish;
mod groups;
pub(super) mod innies;
pub(super) mod locked;
mod matching;
pub(super) mod rectangles;
pub(super) mod remote_pair;
pub(super) mod singles;
pub(super) mod subsets;
pub(super) mod sue_de_coq;
pub(super) mod trial;
pub(super) mod turbots;
mod two_colours;
pub(super) mod unique_loops;
mod unique_roofs;
pub(super) mod w_wing;
pub(super) mod wings;
