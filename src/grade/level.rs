//! Levels, which join what a puzzle needs to how long it takes.

use super::ladder::TOOLKITS;
use super::{Demand, Rating};
use crate::grid::Puzzle;

/// Levels and their toolkits count from 1 to this.
pub(crate) const TOP_LEVEL: u8 = TOOLKITS.len() as u8;

/// The most minutes of each level but the last.
const MOST_MINUTES: [f64; TOOLKITS.len() - 1] = [3.2, 5.0, 8.0, 11.0, 15.0, 21.0, 30.0];

/// The first toolkit that has a step of this worth on the player's ladder.
pub(crate) fn toolkit_of(worth: Rating) -> u8 {
    TOOLKITS.partition_point(|&least| least <= worth.tenths()).max(1) as u8
}

/// The most that a step of the toolkit is worth on the player's ladder.
pub(crate) fn toolkit_ceiling(toolkit: u8) -> Rating {
    TOOLKITS.get(usize::from(toolkit)).map_or(Rating::TOP, |next| Rating::from_tenths(next - 1))
}

/// The level whose window holds the minutes.
pub(crate) fn level_of_minutes(minutes: f64) -> u8 {
    1 + MOST_MINUTES.partition_point(|&most| most < minutes) as u8
}

impl Puzzle {
    /// How hard it is for a person, from 1 to 8; `None` unless the puzzle is a classic 9x9.
    ///
    /// It is the higher of two levels: the first whose [toolkit](crate::Technique::toolkit) solves
    /// the puzzle, and the one that its [minutes](Puzzle::minutes) belong to.
    pub fn level(&self) -> Option<u8> {
        Some(self.level_given(self.minutes()?))
    }

    pub(crate) fn level_given(&self, minutes: f64) -> u8 {
        // The last toolkit solves everything, so its slow steps need not be looked for.
        let demand = Demand::of(self, toolkit_ceiling(TOP_LEVEL - 1));
        demand.map_or(TOP_LEVEL, |demand| demand.toolkit()).max(level_of_minutes(minutes))
    }
}
