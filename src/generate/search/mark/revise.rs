//! Adds to a draft, takes from it and changes it, until it is as hard as asked.

use super::gauge::{Fit, Gauge};
use super::studio::{Draft, Studio};
use crate::generate::Span;
use crate::grade::Technique;
use crate::grid::{CellSet, Cells128, Figure, Set};

/// The most changes in a row that a climb may try in vain.
const PATIENCE: f64 = 100.0;

pub(super) struct Reviser<'a> {
    studio: Studio<'a>,
    gauge: &'a Gauge<'a>,
    /// The sets of givens that may come and go, in a random order.
    orbits: Vec<Cells128>,
    clues: Span<usize>,
    draft: Draft,
}

impl<'a> Reviser<'a> {
    /// Writes the fewest givens that are asked for.
    pub(super) fn new(
        mut studio: Studio<'a>,
        gauge: &'a Gauge,
        mut draft: Draft,
        mut clues: Span<usize>,
    ) -> Option<Self> {
        let request = studio.request;
        let mut orbits: Vec<Cells128> = request.symmetry.orbits(request.size);
        draft.givens = request.kept();
        orbits.retain(|orbit| !orbit.intersects(draft.givens));
        studio.random().shuffle(&mut orbits);
        if let Some(pattern) = request.pattern {
            (draft.givens, orbits) = (pattern.cells().cast(), Vec::new());
            clues = Span { min: draft.givens.len(), max: draft.givens.len() };
        }
        for &orbit in &orbits {
            if draft.givens.len() < clues.min && (draft.givens | orbit).len() <= clues.max {
                draft.givens |= orbit;
            }
        }
        (draft.givens.len() >= clues.min).then_some(Self { studio, gauge, orbits, clues, draft })
    }

    pub(super) fn finish(mut self) -> Option<Draft> {
        let mut fit = self.ease()?;
        fit = self.thin_givens(fit)?;
        fit = self.thin_groups(fit)?;
        if !self.gauge.is_hard_enough(&fit) {
            fit = self.climb(fit)?;
            fit = self.thin_givens(fit)?;
            fit = self.thin_groups(fit)?;
        }
        self.gauge.is_hard_enough(&fit).then_some(self.draft)
    }

    /// Adds help until the puzzle is no harder than asked.
    fn ease(&mut self) -> Option<Fit> {
        let all = Cells128::lowest(self.draft.digits.len());
        let spares_givens =
            self.gauge.band.max >= Technique::Pointing.base() && self.studio.random().below(2) == 0;
        while !self.studio.meter.has_run_out() {
            let (open, helps) = match self.gauge.quick_fit(&self.draft) {
                Ok(fit) if self.gauge.is_quick_enough(&fit) => return Some(fit),
                Ok(_) => (all - self.draft.givens, 1),
                Err(open) => (open, 1 + open.len() / 40),
            };
            for _ in 0..helps {
                let wants_group = spares_givens || self.draft.givens.len() >= self.clues.max;
                let grouped = wants_group.then(|| self.studio.with_group(&self.draft, open));
                let helped = grouped.flatten().or_else(|| self.with_given(open));
                self.draft = helped.or_else(|| self.studio.with_group(&self.draft, open))?;
            }
        }
        None
    }

    /// It may go beyond the range of clues, since others can often be spared later.
    fn with_given(&mut self, open: Cells128) -> Option<Draft> {
        let orbit = self.orbit_among(open - self.draft.givens)?;
        Some(self.draft.with_givens(self.draft.givens | orbit))
    }

    fn orbit_among(&mut self, cells: Cells128) -> Option<Cells128> {
        let cell = self.studio.random().pick(cells)?;
        self.orbits.iter().copied().find(|orbit| orbit.contains(cell))
    }

    /// Unless it is harder than asked.
    fn fit_of(&self, draft: &Draft) -> Option<Fit> {
        self.gauge.fit(draft).filter(|fit| self.gauge.is_quick_enough(fit))
    }

    /// Takes out the givens that can be spared. `None` if too many are left.
    fn thin_givens(&mut self, mut fit: Fit) -> Option<Fit> {
        for &orbit in &self.orbits {
            let givens = self.draft.givens - orbit;
            if givens != self.draft.givens && givens.len() >= self.clues.min {
                let fewer = self.draft.with_givens(givens);
                if let Some(harder) = self.fit_of(&fewer) {
                    (self.draft, fit) = (fewer, harder);
                }
            }
        }
        (self.draft.givens.len() <= self.clues.max).then_some(fit)
    }

    /// Takes out every line or number that is idle, and other constraints while the puzzle is too
    /// easy. A dot too many catches nobody's eye.
    fn thin_groups(&mut self, mut fit: Fit) -> Option<Fit> {
        self.studio.random().shuffle(&mut self.draft.groups);
        for number in (0..self.draft.groups.len()).rev() {
            let (group, is_easy) = (&self.draft.groups[number], !self.gauge.is_hard_enough(&fit));
            let (rule, members) = (group[0].rule(), group.len());
            let must_count = rule.figure().is_some_and(|it| it == Figure::Line || it.is_outside());
            let alone = (0..members).rev().filter(|_| must_count).map(Some);
            for member in alone.chain((!must_count && is_easy).then_some(None)) {
                let fewer = self.studio.without(&self.draft, number, member);
                let Some(harder) = self.gauge.fit(&fewer) else { continue };
                if self.gauge.is_quick_enough(&harder) {
                    // Every rule that is asked for has a part.
                    fewer.groups.iter().find(|group| group[0].rule() == rule)?;
                    (self.draft, fit) = (fewer, harder);
                } else if must_count && self.gauge.is_still_of_level(&harder) {
                    return None;
                }
            }
        }
        Some(fit)
    }

    /// Keeps every small change that leaves the puzzle no easier, until it is hard enough.
    fn climb(&mut self, mut fit: Fit) -> Option<Fit> {
        let mut fruitless = 0.0;
        while !self.gauge.is_hard_enough(&fit) {
            fruitless += 1.0;
            // One that is far from the request is better begun again.
            let squared = self.gauge.share_of_workload(&fit) * self.gauge.share_of_workload(&fit);
            (fruitless <= PATIENCE * squared * squared && !self.studio.meter.has_run_out())
                .then_some(())?;
            let Some(changed) = self.changed() else { continue };
            let Some(next) = self.fit_of(&changed) else { continue };
            let [before, after] = [fit, next].map(|it| self.gauge.progress(&it));
            if after > before {
                fruitless = 0.0;
            }
            if after >= before {
                (self.draft, fit) = (changed, next);
            }
        }
        Some(fit)
    }

    /// With a given or a constraint in another place, or with a slightly different solution.
    fn changed(&mut self) -> Option<Draft> {
        let (givens, groups) = (self.draft.givens, self.draft.groups.len());
        let empty = Cells128::lowest(self.draft.digits.len()) - givens;
        match self.studio.random().below(3) {
            0 if !givens.is_empty() => {
                let moved = (givens - self.orbit_among(givens)?) | self.orbit_among(empty)?;
                self.clues.contains(moved.len()).then(|| self.draft.with_givens(moved))
            }
            1 if groups > 1 => {
                let number = self.studio.random().below(groups);
                let fewer = self.studio.without(&self.draft, number, None);
                self.studio.with_group(&fewer, empty)
            }
            _ => self.studio.with_other_solution(&self.draft),
        }
    }
}
