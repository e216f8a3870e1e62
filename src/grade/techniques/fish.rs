//! X-wing, swordfish and jellyfish, plain or with fins.
//!
//! If `K` parallel lines have a digit only in `K` crossing lines, they use up the digit in all of
//! those, and it can go nowhere else there.

use super::covers::for_each_cover;
use crate::grade::{Account, Finds, Flow, Reason, Task, Technique, Value, reason};
use crate::grid::{
    Candidate, Cell, Choice, Digit, DigitSet, Geometry, HouseId, HouseKind, MAX_SIZE, Position,
    Set, SlotSet,
};

/// Ordered as Explainer scans them.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Fish {
    /// Its lines are numbered within this grid of the board.
    grid: usize,
    base_kind: HouseKind,
    bases: SlotSet,
    digit: Digit,
    covers: SlotSet,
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
        for (grid, digit) in
            (0..at.geometry.grids()).flat_map(|grid| digits.iter().map(move |it| (grid, it)))
        {
            let slots = |kind, number| at.slots(line(at.geometry, (grid, kind), number), digit);
            let open_rows = lines
                .iter()
                .fold(SlotSet::EMPTY, |rows, number| rows | slots(HouseKind::Column, number));
            if open_rows.len() < open_lines {
                continue;
            }
            for base_kind in [HouseKind::Column, HouseKind::Row] {
                let options = |number| slots(base_kind, number).if_several();
                let _ = for_each_cover::<G, _, _>(
                    lines,
                    options,
                    (size, size),
                    SlotSet::EMPTY,
                    |bases, covers| {
                        if (lines - bases)
                            .iter()
                            .any(|other| slots(base_kind, other).intersects(covers))
                        {
                            found.push(Self { grid, base_kind, bases, digit, covers });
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
            let lines = numbers
                .iter()
                .map(|number| geometry.house(line(geometry, (self.grid, kind), number)));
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

    /// The base lines and the cover lines.
    fn lines(self, geometry: impl Geometry) -> [Value; 2] {
        [(self.base_kind, self.bases), (self.cover_kind(), self.covers)].map(|(kind, lines)| {
            Value::list(lines.iter().map(|number| line(geometry, (self.grid, kind), number)))
        })
    }

    fn account<G: Geometry>(self, at: &Position<G>, reason: Reason) -> Account {
        let bases = || {
            self.bases.iter().map(|number| line(at.geometry, (self.grid, self.base_kind), number))
        };
        Account::new(reason, at.among(self.cells(at.geometry)[0], DigitSet::single(self.digit)))
            .showing(bases())
            .relying_on(bases().map(|base| Choice::House(base, self.digit)))
    }
}

fn line(geometry: impl Geometry, (grid, kind): (usize, HouseKind), number: usize) -> HouseId {
    let number = grid * geometry.size() + number;
    if kind == HouseKind::Row { geometry.row(number) } else { geometry.column(number) }
}

pub(crate) fn plain<G: Geometry>(size: usize, at: &Position<G>, finds: &mut Finds) -> Flow {
    let technique = [Technique::XWing, Technique::Swordfish, Technique::Jellyfish][size - 2];
    // The digit's other lines make a fish with the same victims, which came first if it is smaller.
    let open_lines = if finds.wants_all { size + 1 } else { 2 * size };
    Fish::all(at, finds.memory.fishy_digits(at), size, open_lines).into_iter().try_for_each(
        |fish| {
            finds.remove(technique, fish.victims(at), || {
                let [bases, covers] = fish.lines(at.geometry);
                fish.account(at, reason!("fish", bases, digit = fish.digit, covers))
            })
        },
    )
}

/// A fish would be there but for some extra places in its base lines, the *fins*. Either a fin is
/// the digit or the fish holds, so a victim of the fish that sees every fin goes in both cases.
pub(crate) fn finned<G: Geometry>(size: usize, at: &Position<G>, finds: &mut Finds) -> Flow {
    use Technique::{FinnedJellyfish, FinnedSwordfish, FinnedXWing};
    let technique = [FinnedXWing, FinnedSwordfish, FinnedJellyfish][size - 2];
    let digits =
        finds.memory.finned[size - 2].changed_digits(at) & finds.memory.straying_digits(at);
    for digit in digits.iter() {
        let mut found = Vec::new();
        for grid in 0..at.geometry.grids() {
            for victim in places_in_grid(at, grid, digit).iter() {
                for base_kind in [HouseKind::Column, HouseKind::Row] {
                    collect_finned(at, size, (victim, digit), (grid, base_kind), &mut found);
                }
            }
        }
        finds.spend(Task::Victims, found.len())?;
        found.sort_unstable();
        found.dedup();
        found.into_iter().try_for_each(|fish| offer_finned(at, finds, technique, fish))?;
    }
    if finds.found.is_empty() {
        finds.memory.finned[size - 2].note(at);
    }
    Flow::Continue(())
}

#[inline]
fn places_in_grid<G: Geometry>(at: &Position<G>, grid: usize, digit: Digit) -> G::Cells {
    if at.geometry.grids() == 1 {
        return at.places(digit);
    }
    let rows =
        (0..at.geometry.size()).map(|number| line(at.geometry, (grid, HouseKind::Row), number));
    rows.fold(G::Cells::EMPTY, |all, row| all | at.places_in(row, digit))
}

/// The fish against one victim. If it were the digit, it would take away the fins and one cover
/// line, and leave `size` base lines with only `size - 1` lines to put the digit on.
fn collect_finned<G: Geometry>(
    at: &Position<G>,
    size: usize,
    (victim, digit): (Cell, Digit),
    (grid, base_kind): (usize, HouseKind),
    found: &mut Vec<Fish>,
) {
    let (geometry, side) = (at.geometry, at.geometry.side());
    let first = geometry.house(line(geometry, (grid, HouseKind::Row), 0)).cell(0);
    let base_and_cover = |cell: Cell| {
        let (row, col) = (cell.row(side) - first.row(side), cell.col(side) - first.col(side));
        if base_kind == HouseKind::Row { (row, col) } else { (col, row) }
    };
    let mut unseen = [SlotSet::EMPTY; MAX_SIZE];
    for cell in (places_in_grid(at, grid, digit).without(victim) - at.geometry.peers(victim)).iter()
    {
        let (base, cover) = base_and_cover(cell);
        unseen[base].insert(cover);
    }
    let (own_cover, lines) = (base_and_cover(victim).1, SlotSet::lowest(geometry.size()));
    let slots = |base| at.slots(line(geometry, (grid, base_kind), base), digit);
    let options =
        |base: usize| if slots(base).has_several() { unseen[base] } else { SlotSet::EMPTY };
    let _ = for_each_cover::<G, _, _>(
        lines,
        options,
        (size, size - 1),
        SlotSet::EMPTY,
        |bases, covers| {
            if bases.iter().any(|base| slots(base).contains(own_cover)) {
                found.push(Fish { grid, base_kind, bases, digit, covers: covers.with(own_cover) });
            }
            Flow::Continue(())
        },
    );
}

fn offer_finned<G: Geometry>(
    at: &Position<G>,
    finds: &mut Finds,
    technique: Technique,
    fish: Fish,
) -> Flow {
    let fins = G::Cells::of(fish.fins(at).map(|fin| fin.cell));
    let seen = if fins.is_empty() { fins } else { at.geometry.common_peers(fins) };
    let victims = fish.victims(at).filter(|victim| seen.contains(victim.cell));
    finds.remove(technique, victims, || {
        let [bases, covers] = fish.lines(at.geometry);
        let reason = reason!("finned-fish", bases, digit = fish.digit, covers, fins);
        let label = if fins.is_single() { "label-fin" } else { "label-fins" };
        fish.account(at, reason).with_part(label, fish.fins(at))
    })
}
