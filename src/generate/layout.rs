//! The start of every attempt: a shape, and a freshly filled grid of it.

use super::filler::{Opening, fill, fill_each_grid};
use super::judge::Found;
use super::meter::Meter;
use super::request::Request;
use crate::grid::{
    Candidate, Cells, Cells128, Cells256, Classic, Constraint, Rules, Shape, Tables, WideTables,
};
use crate::solve::{CellsOf, General, Random, Solver, Tuned};

/// The solver for 9x9 with further rules. Each one compiles every search again, and in a browser a
/// small download counts for more. The puzzles are the same.
#[cfg(not(target_family = "wasm"))]
type ForFurtherRules<G> = Tuned<G>;
#[cfg(target_family = "wasm")]
type ForFurtherRules<G> = General<G>;

pub(super) struct Start<'a, B: Solver> {
    pub(super) shape: &'a Shape,
    /// The groups of cells that the symmetry ties together.
    pub(super) orbits: &'a [CellsOf<B>],
    pub(super) solution: &'a B,
    pub(super) random: Random,
    pub(super) meter: &'a Meter,
}

/// A way from a full grid to a puzzle. It is a trait because a closure could not take either solver.
pub(super) trait Steer {
    fn steer<B: Solver>(&self, start: Start<B>) -> Option<Found>;

    /// Each solver compiles every search again, so a wide board has a single one of its own.
    fn steer_wide<'a>(&'a self, start: Start<'a, General<&'a WideTables>>) -> Option<Found>;
}

/// Draws a rule's constraints at random, for a grid of some size that has just these digits. `None`
/// if it gets stuck.
pub(crate) type Drawer = fn(usize, &[Candidate], &mut Random, &Meter) -> Option<Vec<Constraint>>;

/// The shape that every attempt shares, with the orbits of the symmetry.
#[derive(Debug)]
pub(super) enum Layout {
    Classic(Vec<Cells128>),
    /// Classic 9x9 with further rules, which the tuned solver also suits.
    Tuned(Shape, Box<Tables>, Vec<Cells256>),
    Fixed(Shape, Box<Tables>, Vec<Cells256>),
    /// Each attempt adds constraints of its own to the shape.
    Drawn(Shape, Drawer, Vec<Cells256>),
    Wide(Shape, Box<WideTables>, Vec<Cells>),
}

impl Layout {
    pub(super) fn of(request: &Request) -> Self {
        let (size, symmetry) = (request.size, request.symmetry);
        let rules = request.variant.before_laying();
        if (size, rules) == (9, Rules::CLASSIC) {
            return Self::Classic(symmetry.orbits(size));
        }
        let shape = Shape::fixed(size, rules);
        if shape.extent().is_wide() {
            let tables = WideTables::of_any(&shape).without_uniqueness();
            return Self::Wide(shape, tables.into(), request.orbits());
        }
        if let Some(draw) = rules.variants().find_map(|variant| variant.rule().drawer()) {
            return Self::Drawn(shape, draw, symmetry.orbits(size));
        }
        let tables = Tables::of(&shape);
        let layout = if Tuned::suits(&tables) { Self::Tuned } else { Self::Fixed };
        layout(shape, tables.into(), symmetry.orbits(size))
    }

    pub(super) fn fill_and_steer(
        &self,
        opening: &Opening,
        search: &impl Steer,
        mut random: Random,
        meter: &Meter,
    ) -> Option<Found> {
        match self {
            Self::Classic(orbits) => {
                let solution: &Tuned = &fill(Classic, opening, &mut random, meter)?;
                search.steer(Start { shape: &Shape::CLASSIC, orbits, solution, random, meter })
            }
            Self::Tuned(shape, tables, orbits) => {
                let solution: &ForFurtherRules<_> = &fill(&**tables, opening, &mut random, meter)?;
                search.steer(Start { shape, orbits, solution, random, meter })
            }
            Self::Fixed(shape, tables, orbits) => {
                let solution: &General<_> = &fill(&**tables, opening, &mut random, meter)?;
                search.steer(Start { shape, orbits, solution, random, meter })
            }
            Self::Wide(shape, tables, orbits) => {
                let solution = &match (shape.board().corners.len(), opening.wished()) {
                    (1, _) | (_, [_, ..]) => fill(&**tables, opening, &mut random, meter)?,
                    _ => General::new(
                        &**tables,
                        fill_each_grid(shape.board(), &mut random, meter)?.into_iter(),
                    ),
                };
                search.steer_wide(Start { shape, orbits, solution, random, meter })
            }
            Self::Drawn(fixed, draw, orbits) => {
                let drawn = draw(fixed.size(), opening.wished(), &mut random, meter)?;
                let shape = &fixed.with_constraints(&drawn).ok()?;
                let tables = &Tables::of(shape);
                let solution: &General<_> = &fill(tables, opening, &mut random, meter)?;
                search.steer(Start { shape, orbits, solution, random, meter })
            }
        }
    }
}
