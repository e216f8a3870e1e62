//! Levels, which join what a puzzle needs to the work that it takes.

use super::ladder::TOOLKITS;
use super::{Demand, Rating, workload};
use crate::grid::{Position, Puzzle, with_tables};

/// Levels and their toolkits count from 1 to this.
pub(crate) const TOP_LEVEL: u8 = TOOLKITS.len() as u8;

/// The most [workload](Puzzle::workload) of each level but the last.
const MOST_WORKLOADS: [f64; TOOLKITS.len() - 1] = [3.2, 5.0, 8.0, 11.0, 15.0, 21.0, 30.0];

/// The first toolkit that has a step of this worth on the player's ladder.
pub(crate) fn toolkit_of(worth: Rating) -> u8 {
    TOOLKITS.partition_point(|&least| least <= worth.tenths()).max(1) as u8
}

/// The most that a step of the toolkit is worth on the player's ladder.
pub(crate) fn toolkit_ceiling(toolkit: u8) -> Rating {
    TOOLKITS.get(usize::from(toolkit)).map_or(Rating::TOP, |next| Rating::from_tenths(next - 1))
}

/// The level whose window holds the workload.
pub(crate) fn level_of_workload(workload: f64) -> u8 {
    1 + MOST_WORKLOADS.partition_point(|&most| most < workload) as u8
}

impl Puzzle {
    /// How hard it is for a person, from 1 to 8, among puzzles of its size and rules.
    ///
    /// It is the higher of two levels: the first whose [toolkit](crate::Technique::toolkit) solves
    /// the puzzle, and the first that has room for the work that it takes. For a classic 9x9 that
    /// work is its [minutes](Puzzle::minutes).
    pub fn level(&self) -> u8 {
        self.level_given(None)
    }

    /// Its minutes are slow to estimate, so a caller that has them passes them on.
    pub(crate) fn level_given(&self, minutes: Option<f64>) -> u8 {
        // The last toolkit solves everything, so its slow steps need not be looked for.
        let Ok(demand) = Demand::of(self, toolkit_ceiling(TOP_LEVEL - 1)) else { return TOP_LEVEL };
        demand.toolkit().max(level_of_workload(minutes.unwrap_or_else(|| self.workload())))
    }

    /// The work that it takes, on the scale of a classic puzzle's minutes.
    pub(crate) fn workload(&self) -> f64 {
        self.minutes().unwrap_or_else(|| {
            let known = with_tables!(self.shape(), tables => workload(Position::from_grid(tables, self.givens())));
            known.unwrap_or(f64::INFINITY)
        })
    }
}
