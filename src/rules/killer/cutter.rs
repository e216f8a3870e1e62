//! Cuts a full grid into cages, and changes them a little at a time.
//!
//! Every change carves out one new cage with its images under the symmetry. So cages stay connected,
//! cover the grid, repeat no digit and keep the symmetry, whether they are merged, split or moved.

use crate::generate::{Meter, Request, Span, Task};
use crate::grade::Difficulty;
use crate::grid::{Cell, Cells128, Digit, DigitSet, Set, Symmetry};
use crate::rules::plane::Plane;
use crate::solve::Random;

/// The [work](Meter) of one change.
const CARVING_PRICE: u64 = 500;
/// A newspaper's cages are seldom larger.
const USUAL_SIZES: Span<usize> = Span { min: 1, max: 5 };
/// Cages that are still too small after so many tries for each are boxed in.
const TRIES_PER_CELL: usize = 6;

pub(super) type Cages = Vec<Cells128>;

/// What all of a request's layouts share.
#[derive(Debug)]
pub(super) struct Style {
    plane: Plane,
    size: usize,
    symmetry: Symmetry,
    /// The sizes that all cages have, but for at most `spare_singles`.
    sizes: Span<usize>,
    spare_singles: usize,
    /// A new cage aims at one of these.
    aims: Vec<usize>,
}

impl Style {
    pub(super) fn of(request: &Request, band: Difficulty) -> Self {
        let (size, allowed) = (request.size, request.cage_size.unwrap_or(USUAL_SIZES));
        let sizes = Span { min: allowed.min.max(2), max: allowed.max.min(size) };
        let usual: &[usize] = match band {
            Difficulty::Medium => &[2, 2, 2, 2, 3, 3, 3, 4],
            Difficulty::Beginner | Difficulty::Easy | Difficulty::Hard => &[2, 2, 3, 3, 3, 4, 4, 5],
            _ => &[2, 3, 3, 4, 4, 5],
        };
        let beyond_usual = USUAL_SIZES.max + 1..=sizes.max;
        let aims = usual.iter().map(|&aim| aim.max(sizes.min).min(sizes.max)).chain(beyond_usual);
        Self {
            plane: Plane::new(size),
            size,
            symmetry: request.symmetry,
            sizes,
            spare_singles: if allowed.min == 1 { size / 3 } else { 0 },
            aims: aims.collect(),
        }
    }
}

pub(super) struct Cutter<'a> {
    pub(super) style: &'a Style,
    /// The solution, in reading order.
    pub(super) digits: &'a [Digit],
    pub(super) random: Random,
    pub(super) meter: &'a Meter,
}

impl Cutter<'_> {
    pub(super) fn first_layout(&mut self) -> Option<Cages> {
        self.mended(self.style.plane.all.iter().map(Cells128::single).collect())
    }

    /// Cuts a cage of the least size out of the cell's, or out of that and its neighbours.
    pub(super) fn split(&mut self, cages: &Cages, cell: Cell) -> Option<Cages> {
        let (own, least) = (cage_of(cages, cell), self.style.sizes.min);
        let room = if own.len() >= 2 * least { own } else { self.style.plane.all };
        let part = self.grown(Cells128::single(cell), least, room);
        self.mended(self.carved(cages, part)?)
    }

    /// Joins the cell's cage with a neighbouring one.
    pub(super) fn merge(&mut self, cages: &Cages, cell: Cell) -> Option<Cages> {
        let own = cage_of(cages, cell);
        let other = cage_of(cages, self.random.pick(self.border(own))?);
        self.carved(cages, own | other)
    }

    /// Moves the cell into a neighbouring cage.
    pub(super) fn move_cell(&mut self, cages: &Cages, cell: Cell) -> Option<Cages> {
        let beside = self.style.plane.grown(Cells128::single(cell)) - cage_of(cages, cell);
        let other = cage_of(cages, self.random.pick(beside)?);
        self.mended(self.carved(cages, other.with(cell))?)
    }

    /// Joins up the cages that are too small, until no more than the spare singles are left.
    fn mended(&mut self, mut cages: Cages) -> Option<Cages> {
        let Style { sizes, spare_singles, aims, .. } = self.style;
        let small =
            |cages: &Cages| union(cages.iter().copied().filter(|cage| cage.len() < sizes.min));
        let mut loose = small(&cages);
        for _ in 0..TRIES_PER_CELL * loose.len() {
            let Some(cell) = self.random.pick(loose) else { break };
            let aim = aims[self.random.below(aims.len())];
            let mut cage = self.grown(Cells128::single(cell), aim, loose);
            if cage.len() < sizes.min {
                // With no loose cells nearby, it joins a neighbouring cage, or takes from that.
                let Some(next) = self.random.pick(self.border(cage)) else { continue };
                let joined = cage | cage_of(&cages, next);
                cage = if joined.len() <= sizes.max { joined } else { cage.with(next) };
            }
            if let Some(next) =
                self.carved(&cages, cage).filter(|it| small(it).len() <= loose.len())
            {
                (loose, cages) = (small(&next), next);
            }
        }
        (loose.len() <= *spare_singles).then_some(cages)
    }

    /// Adds random cells of `room` for as long as any fit, up to `aim`.
    fn grown(&mut self, mut cage: Cells128, aim: usize, room: Cells128) -> Cells128 {
        while cage.len() < aim
            && let Some(cell) = self.random.pick(self.border(cage) & room)
        {
            cage.insert(cell);
        }
        cage
    }

    /// The cells next to a cage whose digits it lacks.
    fn border(&self, cage: Cells128) -> Cells128 {
        let (own, near) = (self.digits_of(cage), self.style.plane.grown(cage).iter());
        Cells128::of(near.filter(|cell| !own.contains(self.digits[cell.index()])))
    }

    fn digits_of(&self, cage: Cells128) -> DigitSet {
        DigitSet::of(cage.iter().map(|cell| self.digits[cell.index()]))
    }

    /// Makes cages of these cells and their images, and of each piece that is left of the others.
    fn carved(&self, cages: &Cages, mut cage: Cells128) -> Option<Cages> {
        let Style { plane, size, symmetry, sizes, .. } = self.style;
        self.meter.charge(Task::Priced(CARVING_PRICE), 1);
        // A cage that overlaps its own image becomes one with it.
        while let Some(image) =
            symmetry.images(cage, *size).find(|&image| image != cage && image.intersects(cage))
        {
            cage |= image;
        }
        let mut carved: Cages = Vec::with_capacity(cages.len() + 8);
        for image in symmetry.images(cage, *size) {
            carved.extend((!carved.contains(&image)).then_some(image));
        }
        if cage.len() > sizes.max || carved.iter().any(|&it| self.digits_of(it).len() < it.len()) {
            return None;
        }
        let taken = union(carved.iter().copied());
        for &old in cages {
            let mut rest = old - taken;
            while !rest.is_empty() {
                let piece = if rest == old { old } else { plane.first_piece(rest) };
                carved.push(piece);
                rest -= piece;
            }
        }
        Some(carved)
    }
}

fn cage_of(cages: &Cages, cell: Cell) -> Cells128 {
    cages.iter().copied().find(|cage| cage.contains(cell)).unwrap_or_default()
}

fn union(cages: impl Iterator<Item = Cells128>) -> Cells128 {
    cages.fold(Cells128::EMPTY, |all, cage| all | cage)
}
