//! What a request can ask of a killer.

use super::Killer;
use super::steering::Caging;
use crate::generate::{Checked, Found, Laying, Meter, Request, Span, refuse};
use crate::grade::Difficulty;
use crate::grid::{Cells, Digit, MAX_SIZE, Set, Shape, Variant};
use crate::solve::Random;

impl Laying for Killer {
    /// Cages alone carry a puzzle from `medium` up.
    fn usual_clues(&self, band: Difficulty, size: usize) -> Span<usize> {
        let [min, max] = match band {
            Difficulty::Beginner => [26, 36],
            Difficulty::Easy => [10, 22],
            _ => [0, 0],
        }
        .map(|of_81| of_81 * size.min(MAX_SIZE).pow(2) / 81);
        Span { min, max }
    }

    fn needed_clues(&self, band: Difficulty, request: &Request) -> Span<usize> {
        let are_too_large = |sizes: Span<usize>| match band {
            Difficulty::Beginner | Difficulty::Easy => false,
            Difficulty::Medium => sizes.min > 3 || (sizes.min, sizes.max) == (3, 3),
            _ => sizes.min > 4,
        };
        if request.size >= 8 && request.cage_size.is_some_and(are_too_large) {
            return Span { min: 0, ..self.usual_clues(Difficulty::Beginner, request.size) };
        }
        self.usual_clues(band, request.size)
    }

    fn run(
        &self,
        request: &Request,
        full_grid: (&Shape, &[Digit]),
        random: Random,
        meter: &Meter,
    ) -> Option<Found> {
        Caging::new(request).run(request, full_grid, random, meter)
    }
}

/// Refuses cages without a killer, and what a killer's cages rule out.
pub(super) fn refuse(request: &Request) -> Checked {
    let Request { size, variant, .. } = *request;
    if variant.has(Variant::Killer) && request.pattern.is_some() {
        refuse!("a pattern is for variants without cages, not {variant}");
    }
    let Some(sizes) = request.cage_size else { return Ok(()) };
    if !variant.has(Variant::Killer) {
        refuse!("cage size {sizes} is for variant killer, not {variant}");
    }
    if sizes.min == 0 || sizes.min > size || sizes.max < 2 {
        refuse!(
            "cage size {sizes} cannot be met: a cage has 1 to {size} cells, and most have more than one"
        );
    }
    let (cells, largest) = (size * size, sizes.max.min(size));
    if cells.div_ceil(largest) * sizes.min > cells {
        refuse!("cage size {sizes} cannot be met: such cages do not add up to {cells} cells");
    }
    Ok(())
}

/// Says in what way the shape's cages do not meet the request, if any.
pub(super) fn check(request: &Request, shape: &Shape) -> Result<(), String> {
    let cages = shape.constraints_of(Variant::Killer).iter();
    let cages: Vec<Cells> = cages.map(|cage| cage.cell_set(shape.side())).collect();
    if let Some(sizes) = request.cage_size
        && let Some(cage) = cages.iter().find(|cage| !sizes.contains(cage.len()))
    {
        return Err(format!("it has a cage of {} cells, outside {sizes}", cage.len()));
    }
    let mut images = cages.iter().flat_map(|&cage| request.symmetry.images(cage, request.size));
    if !images.all(|image| cages.contains(&image)) {
        return Err(format!("its cages lack the symmetry {}", request.symmetry));
    }
    Ok(())
}
