//! The searches: each is one way to steer a full grid towards the request.
//!
//! Most of them keep the grid, and take clues out and put them back: those are methods of [`Dig`].
//! [`fit`], [`scour`] and [`deepen`] also change the digits, and [`lay`] adds a rule's constraints.

pub(super) mod carve;
mod climb;
pub(super) mod deepen;
mod descend;
pub(super) mod fit;
pub(super) mod lay;
pub(super) mod mark;
mod pad;
mod pare;
mod peel;
pub(super) mod scour;
mod walk;

use super::digger::{Bounds, Condition, Digger, around_a_house};
use super::judge::{Found, Judge, only_singles};
use super::layout::Start;
use super::meter::Meter;
use super::request::Request;
use crate::grade::{Technique, usual_fewest_clues};
use crate::grid::{Cell, Set};
use crate::solve::{CellsOf, Random, Solver};

/// The searches that keep the grid. Each is described in its own file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Digging {
    Walk(Condition),
    Climb,
    Descend,
    Pad,
    Pare,
    Peel,
}

impl Digging {
    /// `counts` are the numbers of clues that the range and the symmetry allow. A stored request may
    /// have none.
    pub(super) fn run<B: Solver>(
        self,
        request: &Request,
        counts: &[usize],
        start: Start<B>,
    ) -> Option<Found> {
        let Start { shape, orbits, solution, mut random, meter } = start;
        let fewest_allowed = *counts.first()?;
        let (fewest_clues, centre) = self.aim(request, counts, &mut random);
        let cleared = match wants_hidden_quad(request) {
            true => around_a_house(solution.geometry(), orbits, &mut random),
            false => Set::EMPTY,
        };
        let bounds =
            Bounds { fewest_clues, kept: request.kept::<CellsOf<B>>() | Set::of(centre), cleared };
        let digger = Digger::new(solution, orbits, bounds, random, meter);
        let judge = Judge::new(request, shape, solution, meter);
        let largest_orbit = orbits.iter().map(|orbit| orbit.len()).max()?;
        let mut dig = Dig { request, digger, judge, meter, fewest_allowed, largest_orbit };
        let verdict = match self {
            Self::Walk(condition) => dig.walk(condition),
            Self::Climb => dig.climb(),
            Self::Descend => dig.descend(),
            Self::Pad => dig.pad(),
            Self::Pare => dig.pare(),
            Self::Peel => dig.peel(),
        };
        verdict.break_value()
    }

    /// The fewest clues to dig down to, and a cell to leave alone on the way.
    ///
    /// If the range reaches down to where digging ends by itself, each attempt digs as far as it
    /// can. A higher range is covered evenly, by aiming each attempt at a random count. For players
    /// that is so only where singles are enough, since other techniques need few clues.
    fn aim(
        self,
        request: &Request,
        counts: &[usize],
        random: &mut Random,
    ) -> (usize, Option<Cell>) {
        let Request { size, variant, minimal, symmetry, .. } = *request;
        if minimal || self == Self::Pad {
            return (0, None);
        }
        if request.is_for_players() {
            let is_for_singles = self == Self::Peel || only_singles(request).is_some();
            let has_aim = is_for_singles && request.clues.is_some();
            return (if has_aim { counts[random.below(counts.len())] } else { 0 }, None);
        }
        if counts[0] < usual_fewest_clues(size, variant) && counts.len() > 1 {
            return (counts[0], None);
        }
        let aim = counts[random.below(counts.len())];
        // Under a half turn, only the centre can make a count odd.
        let needs_centre = aim % 2 == 1 && symmetry.has_half_turn();
        (aim, needs_centre.then_some(Cell::new(size * size / 2)))
    }
}

/// A hidden quad needs nine empty cells, which on a 9x9 grid is a whole house.
fn wants_hidden_quad(request: &Request) -> bool {
    if request.is_for_players() {
        return request.needs == Some(Technique::HiddenQuad);
    }
    request.require.contains(&Technique::HiddenQuad)
        || request.rating == Technique::HiddenQuad.ratings().into()
}

/// One attempt on one full grid.
struct Dig<'a, B: Solver> {
    request: &'a Request,
    digger: Digger<'a, B>,
    judge: Judge<'a, B>,
    meter: &'a Meter,
    /// The lowest number of clues that the range and the symmetry allow.
    fewest_allowed: usize,
    largest_orbit: usize,
}

impl<B: Solver> Dig<'_, B> {
    /// Puts so many random orbits back, and digs again: the old clues first, so that others go.
    fn redig(&mut self, clues: CellsOf<B>, orbits: usize, condition: Condition) -> CellsOf<B> {
        let returned = self.digger.blank_orbits(clues, orbits);
        let dug = self.digger.dig(clues | returned, clues, condition);
        if clues.is_subset(dug) { clues } else { self.digger.dig(dug, returned, condition) }
    }
}
