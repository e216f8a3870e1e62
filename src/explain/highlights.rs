//! What a picture of a step shows beside its pattern and its changes.

use super::Mark;
use super::sentences::sentence;
use crate::grade::Sketch;
use crate::grid::{Candidate, House, Shape};

/// What a picture of a step shows beside its pattern and its changes.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Highlights {
    /// The houses in which the argument takes place.
    pub houses: Vec<House>,
    /// Up to three sets of candidates with a role of their own, each under its name, such as `fins`.
    pub parts: Vec<(&'static str, Vec<Mark>)>,
    /// Candidates that act as one in a chain, whose links name only the first.
    pub groups: Vec<Vec<Mark>>,
}

impl Highlights {
    pub(super) fn new(sketch: &Sketch, shape: &Shape) -> Self {
        let (houses, size) = (shape.houses(), shape.size());
        let marks = |set: &[Candidate]| set.iter().map(|&each| Mark::new(each, size)).collect();
        Self {
            houses: sketch.houses.iter().map(|id| houses[id.index()].clone()).collect(),
            parts: sketch.parts.iter().map(|(label, set)| (sentence(label), marks(set))).collect(),
            groups: sketch.groups.iter().map(|set| marks(set)).collect(),
        }
    }
}
