//! What a picture of a step shows beside its pattern and its changes.

use super::Mark;
use crate::grade::Sketch;
use crate::grid::{Candidate, Cell, House, Shape, Square};
use crate::language::Phrasebook;

/// What a picture of a step shows beside its pattern and its changes.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Highlights {
    /// The houses in which the argument takes place.
    pub houses: Vec<House>,
    /// Up to three sets of candidates with a role of their own, each under its name, such as `fins`.
    pub parts: Vec<(String, Vec<Mark>)>,
    /// Candidates that act as one in a chain, whose links name only the first.
    pub groups: Vec<Vec<Mark>>,
    /// For a hidden single, the written digits that block the other cells, each with those cells.
    pub blockers: Vec<(Square, Vec<Square>)>,
    /// For an empty rectangle, the two arms of its box's cross.
    pub cross: Vec<Vec<Square>>,
}

impl Highlights {
    pub(super) fn new(sketch: &Sketch, shape: &Shape, phrasebook: &Phrasebook) -> Self {
        let (houses, side) = (shape.houses(), shape.side());
        let marks = |set: &[Candidate]| set.iter().map(|&each| Mark::new(each, side)).collect();
        let squares = |cells: &[Cell]| cells.iter().map(|cell| cell.square(side)).collect();
        let name = |key| phrasebook.get(key).unwrap_or_default();
        Self {
            houses: sketch.houses.iter().map(|id| houses[id.index()].clone()).collect(),
            parts: sketch.parts.iter().map(|(label, set)| (name(label), marks(set))).collect(),
            groups: sketch.groups.iter().map(|set| marks(set)).collect(),
            blockers: sketch
                .blockers
                .iter()
                .map(|(it, cells)| (it.square(side), squares(cells)))
                .collect(),
            cross: sketch.cross.iter().map(|arm| squares(arm)).collect(),
        }
    }
}
