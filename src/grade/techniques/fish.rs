//! X-wing, swordfish and jellyfish.
//!
//! If `K` parallel lines have a digit only in `K` crossing lines, they use up the digit in all of
//! those, and it can go nowhere else there.

use super::covers::for_each_cover;
use super::matching::has_useless_option;
use crate::grade::memory::Fruitless;
use crate::grade::{Account, Finds, Flow, Technique};
use crate::grid::{
    Candidate, Constraint, Digit, DigitSet, Geometry, HouseId, HouseKind, Position, Set, SlotSet,
    list,
};

/// Ordered as Explainer scans them.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Fish {
    pub(super) base_kind: HouseKind,
    pub(super) bases: SlotSet,
    pub(super) digit: Digit,
    pub(super) covers: SlotSet,
}

impl Fish {
    /// The fish of `size` lines that remove something, on those of `digits` that `open_lines` rows
    /// still lack.
    pub(crate) fn all<G: Geometry>(
        at: &Position<G>,
        digits: DigitSet,
        size: usize,
        open_lines: usize,
    ) -> Vec<Self> {
        let mut found = Vec::new();
        let lines = SlotSet::lowest(at.geometry.size());
        for digit in digits.iter() {
            let slots = |kind, number| at.slots(line(at.geometry, kind, number), digit);
            let open_rows = lines
                .iter()
                .fold(SlotSet::EMPTY, |rows, number| rows | slots(HouseKind::Column, number));
            if open_rows.len() < open_lines {
                continue;
            }
            for base_kind in [HouseKind::Column, HouseKind::Row] {
                let options = |number| slots(base_kind, number).if_several();
                let _ = for_each_cover(
                    lines,
                    options,
                    (size, size),
                    SlotSet::EMPTY,
                    |bases, covers| {
                        if (lines - bases)
                            .iter()
                            .any(|other| slots(base_kind, other).intersects(covers))
                        {
                            found.push(Self { base_kind, bases, digit, covers });
                        }
                        Flow::Continue(())
                    },
                );
            }
        }
        found.sort_unstable();
        found
    }

    fn cover_kind(self) -> HouseKind {
        if self.base_kind == HouseKind::Row { HouseKind::Column } else { HouseKind::Row }
    }

    /// The cells of the base lines, and those of the cover lines.
    fn cells<G: Geometry>(self, geometry: G) -> [G::Cells; 2] {
        [(self.base_kind, self.bases), (self.cover_kind(), self.covers)].map(|(kind, numbers)| {
            let lines = numbers.iter().map(|number| geometry.house(line(geometry, kind, number)));
            lines.fold(G::Cells::EMPTY, |cells, line| cells | line.cells)
        })
    }

    pub(crate) fn victims<G: Geometry>(self, at: &Position<G>) -> impl Iterator<Item = Candidate> {
        let [bases, covers] = self.cells(at.geometry);
        at.among(covers - bases, DigitSet::single(self.digit))
    }

    /// The candidates that would spoil the fish.
    pub(crate) fn fins<G: Geometry>(self, at: &Position<G>) -> impl Iterator<Item = Candidate> {
        let [bases, covers] = self.cells(at.geometry);
        at.among(bases - covers, DigitSet::single(self.digit))
    }

    /// Such as "rows 2 and 5" and "columns 1 and 7".
    pub(super) fn line_names(self) -> [String; 2] {
        [(self.base_kind, self.bases), (self.cover_kind(), self.covers)].map(|(kind, numbers)| {
            format!("{kind}s {}", list(numbers.iter().map(|number| number + 1), "and"))
        })
    }

    pub(super) fn account<G: Geometry>(self, at: &Position<G>, reason: String) -> Account {
        let bases = || self.bases.iter().map(|number| line(at.geometry, self.base_kind, number));
        Account::new(reason, at.among(self.cells(at.geometry)[0], DigitSet::single(self.digit)))
            .showing(bases())
            .relying_on(bases().map(|base| Constraint::House(base, self.digit)))
    }
}

/// The digits that have a fish of some size.
#[derive(Default)]
pub(crate) struct Fishy {
    digits: DigitSet,
    looked_at: Fruitless,
}

impl Fishy {
    fn update<G: Geometry>(&mut self, at: &Position<G>) -> DigitSet {
        let (changed, size) = (self.looked_at.note(at), at.geometry.size());
        let rows = |digit| (0..size).map(move |row| at.slots(at.geometry.row(row), digit));
        let fishy = changed.iter().filter(|&digit| has_useless_option(rows(digit)));
        self.digits = (self.digits - changed) | DigitSet::of(fishy);
        self.digits
    }
}

pub(super) fn line(geometry: impl Geometry, kind: HouseKind, number: usize) -> HouseId {
    if kind == HouseKind::Row { geometry.row(number) } else { geometry.column(number) }
}

pub(crate) fn find<G: Geometry>(size: usize, at: &Position<G>, finds: &mut Finds) -> Flow {
    let technique = [Technique::XWing, Technique::Swordfish, Technique::Jellyfish][size - 2];
    // The digit's other lines make a fish with the same victims, which came first if it is smaller.
    let open_lines = if finds.wants_all { size + 1 } else { 2 * size };
    Fish::all(at, finds.memory.fishy.update(at), size, open_lines).into_iter().try_for_each(
        |fish| {
            finds.remove(at, technique, fish.victims(at), |say| {
                let ([bases, covers], digit) = (fish.line_names(), say.digit(fish.digit));
                let reason = format!(
                    "In {bases}, the digit {digit} fits only in {covers}, and is used up there"
                );
                fish.account(at, reason)
            })
        },
    )
}
