//! Refuses rules that leave no grid, and settings that the rules have no use for.

use super::Request;
use super::error::{Checked, refuse};
use crate::grid::{Shape, Variant};
use crate::solve::has_no_full_grid;

impl Request {
    pub(super) fn refuse_rules(&self) -> Checked {
        let (size, rules) = (self.size, self.variant);
        let mut named = self.require.iter().chain(&self.hardest).chain(&self.needs);
        if let Some(technique) = named.find(|technique| !technique.suits(rules)) {
            refuse!("{technique} never occurs under the rules of variant {rules}");
        }
        // Cages fit any grid, and a jigsaw's regions are not known yet.
        let fixed = Shape::new(size, Variant::Classic)
            .and_then(|it| it.with(rules.without(Variant::Killer)));
        if rules.go_beyond_houses() && fixed.is_ok_and(|shape| has_no_full_grid(&shape)) {
            refuse!(
                "variant {rules} has no full grid at size {size}; try a larger size, or fewer rules"
            );
        }
        self.refuse_cage_size()
    }

    fn refuse_cage_size(&self) -> Checked {
        let (Some(sizes), size) = (self.cage_size, self.size) else { return Ok(()) };
        if !self.variant.has(Variant::Killer) {
            refuse!("cage size {sizes} is for variant killer, not {}", self.variant);
        }
        if sizes.min > sizes.max {
            refuse!("cage size {sizes} is empty: put the lower end first");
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
}
