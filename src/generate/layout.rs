//! The start of every attempt: a shape, and a freshly filled grid of it.

use super::filler::fill;
use super::judge::Found;
use super::meter::Meter;
use super::request::Request;
use super::rules::jigsaw;
use crate::grid::{Cells128, Cells256, Classic, Rules, Shape, Tables, Variant};
use crate::solve::{Board, CellsOf, General, Random, Tuned};

pub(super) struct Start<'a, B: Board> {
    pub(super) shape: &'a Shape,
    /// The groups of cells that the symmetry ties together.
    pub(super) orbits: &'a [CellsOf<B>],
    pub(super) solution: &'a B,
    pub(super) random: Random,
    pub(super) meter: &'a Meter,
}

/// A way from a full grid to a puzzle. It is a trait because a closure could not take either solver.
pub(super) trait Steer {
    fn steer<B: Board>(&self, start: Start<B>) -> Option<Found>;
}

/// The shape that every attempt shares, with the orbits of the symmetry.
#[derive(Debug)]
pub(super) enum Layout {
    Classic(Vec<Cells128>),
    Fixed(Shape, Box<Tables>, Vec<Cells256>),
    /// Each attempt draws its own regions.
    Jigsaw(usize, Rules, Vec<Cells256>),
}

impl Layout {
    pub(super) fn of(request: &Request) -> Self {
        // A killer's cages are drawn on the full grid.
        let (size, symmetry) = (request.size, request.symmetry);
        let rules = request.variant.without(Variant::Killer);
        if (size, rules) == (9, Rules::CLASSIC) {
            return Self::Classic(symmetry.orbits(size));
        }
        if rules.has(Variant::Jigsaw) {
            return Self::Jigsaw(size, rules, symmetry.orbits(size));
        }
        let shape = Shape::new(size, Variant::Classic).and_then(|classic| classic.with(rules));
        let shape = shape.expect("a request's rules come in its size");
        let tables = Tables::new(&shape);
        Self::Fixed(shape, tables.into(), symmetry.orbits(size))
    }

    pub(super) fn fill_and_steer(
        &self,
        search: &impl Steer,
        mut random: Random,
        meter: &Meter,
    ) -> Option<Found> {
        match self {
            Self::Classic(orbits) => {
                let solution: &Tuned = &fill(Classic, &mut random, meter)?;
                search.steer(Start { shape: &Shape::CLASSIC, orbits, solution, random, meter })
            }
            Self::Fixed(shape, tables, orbits) => {
                let solution: &General<_> = &fill(&**tables, &mut random, meter)?;
                search.steer(Start { shape, orbits, solution, random, meter })
            }
            Self::Jigsaw(size, rules, orbits) => {
                let shape = &jigsaw::layout(*size, &mut random, meter)?.with(*rules).ok()?;
                let tables = &Tables::new(shape);
                let solution: &General<_> = &fill(tables, &mut random, meter)?;
                search.steer(Start { shape, orbits, solution, random, meter })
            }
        }
    }
}
