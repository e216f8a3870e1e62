//! A simulated player, who takes hidden singles as they catch the eye.
//!
//! Each stretch of singles is played many times over, for the mean. The tries run side by side, one
//! in each lane of a vector. Everything is inlined into code that is compiled for each processor.

use std::array::from_fn;
use std::sync::LazyLock;

use arrayvec::ArrayVec;
use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u16x32};

use super::view::{HOUSES, View};
use crate::grid::{Cell, Classic, Geometry, Set};
use crate::solve::{Random, scaled};

const TRIES: usize = 24;

/// How much a single in a box, and one in a line, appeals to the player.
const IN_BOX: u16 = 300;
const IN_LINE: u16 = 130;
/// Added to what is on offer, so that a look ends even if there is nothing to find.
const IMPATIENCE: u16 = 45;
/// Players stay with a digit: its next single is this many times likelier to be taken.
const SAME_DIGIT: u16 = 10;

/// A number for each try. The last lanes are spare.
type Lanes<S> = u16x32<S>;

/// The random words that choose a single: one for its house, and one for its digit.
type Luck = [u32; 2];

/// Every solve has the same.
static LUCK: LazyLock<Vec<Luck>> = LazyLock::new(|| {
    let mut random = Random::new([0; 32], 0);
    (0..TRIES * Classic.area()).map(|_| [random.word(), random.word()]).collect()
});

/// What a single counts for; the fuller its house, the more.
///
/// A house has no more singles than empty cells, which keeps the sums over a grid within 16 bits.
#[derive(Clone, Copy)]
struct Attention {
    /// In shortening a look.
    offer: u16,
    /// In being the one that is taken.
    odds: u16,
}

pub(super) struct Player {
    /// For a box and for a line, by its number of empty cells.
    attention: [[Attention; 10]; 2],
    luck_left: &'static [Luck],
}

impl Player {
    pub(super) fn new() -> Self {
        let attention = [IN_BOX, IN_LINE].map(f32::from).map(|appeal| {
            from_fn(|empty_cells| {
                let empty_cells = empty_cells.max(1) as f32;
                let (offer, odds) = (appeal / empty_cells.sqrt(), appeal / empty_cells);
                Attention { offer: offer as u16, odds: odds as u16 }
            })
        });
        Self { attention, luck_left: &LUCK }
    }

    /// The length of all the looks from `start` until the grid is full or a look finds nothing.
    /// Whatever their order, that is after the same number of `singles`.
    pub(super) fn play(&mut self, start: &View, singles: usize) -> f64 {
        let luck;
        (luck, self.luck_left) = self.luck_left.split_at(TRIES * singles);
        let searching = dispatch!(Level::new(), simd => Tries::new(simd, self, start).play(luck));
        searching.iter().sum::<f64>() / TRIES as f64
    }

    #[inline(always)]
    fn attention(&self, house: usize, missing: u16) -> Attention {
        self.attention[usize::from(house >= 9)][missing.count_ones() as usize]
    }
}

struct Tries<'a, S: Simd> {
    simd: S,
    player: &'a Player,
    start: &'a View,
    /// The cells that are empty at the start, each with its houses.
    open: ArrayVec<(usize, [usize; 3]), 81>,
    /// As in a [`View`], but a filled cell has none.
    rivals: [Lanes<S>; 81],
    missing: [Lanes<S>; HOUSES],
    offer: [Lanes<S>; HOUSES],
    odds: [Lanes<S>; HOUSES],
    /// As a set, which is empty at first.
    last_digit: Lanes<S>,
}

impl<'a, S: Simd> Tries<'a, S> {
    #[inline(always)]
    fn new(simd: S, player: &'a Player, start: &'a View) -> Self {
        let none = Lanes::splat(simd, 0);
        let (rivals, [missing, offer, odds]) = ([none; _], [[none; _]; 3]);
        let open = start.empty.iter().map(|cell| (cell.index(), houses_of(cell))).collect();
        let mut tries =
            Self { simd, player, start, open, rivals, missing, offer, odds, last_digit: none };
        for &(cell, _) in &tries.open {
            tries.rivals[cell] = Lanes::splat(simd, start.rivals[cell].0 as u16);
        }
        for (house, missing) in start.missing.iter().enumerate() {
            let Attention { offer, odds } = player.attention(house, missing.0 as u16);
            tries.missing[house] = Lanes::splat(simd, missing.0 as u16);
            tries.offer[house] = Lanes::splat(simd, offer);
            tries.odds[house] = Lanes::splat(simd, odds);
        }
        tries
    }

    /// The length of each try's looks. `luck` has all that of the first try, then that of the second.
    #[inline(always)]
    fn play(&mut self, luck: &[Luck]) -> [f64; TRIES] {
        let (turns, mut searching) = (luck.len() / TRIES, [0.0; TRIES]);
        for turn in 0..self.open.len().min(turns + 1) {
            let empty_cells = (self.open.len() - turn) as u16;
            let (singles, false_marks) = self.survey();
            let (mut on_offer, mut odds) = (Lanes::splat(self.simd, 0), singles);
            for house in 0..HOUSES {
                let count = singles[house].count_ones();
                on_offer += count * self.offer[house];
                odds[house] = self.with_favour(count, singles[house]) * self.odds[house];
            }
            let marks = false_marks + empty_cells;
            for (lane, searching) in searching.iter_mut().enumerate() {
                *searching += look(empty_cells, marks[lane], on_offer[lane]);
            }
            if turn < turns {
                self.take_one(&singles, &mut odds, &from_fn(|lane| luck[lane * turns + turn]));
            }
        }
        searching
    }

    /// The hidden singles of each house, and the number of false candidates in the grid.
    #[inline(always)]
    fn survey(&self) -> ([Lanes<S>; HOUSES], Lanes<S>) {
        let (mut singles, mut count) = (self.missing, Lanes::splat(self.simd, 0));
        for &(cell, houses @ [a, b, c]) in &self.open {
            let rivals = self.rivals[cell] & self.missing[a] & self.missing[b] & self.missing[c];
            count += rivals.count_ones();
            for house in houses {
                singles[house] &= !rivals;
            }
        }
        (singles, count)
    }

    /// The `count` of some `digits`, in which the last one written counts for more.
    #[inline(always)]
    fn with_favour(&self, count: Lanes<S>, digits: Lanes<S>) -> Lanes<S> {
        count + (digits & self.last_digit).min(1) * (SAME_DIGIT - 1)
    }

    /// Draws a house by its odds, and writes one of its singles.
    #[inline(always)]
    fn take_one(
        &mut self,
        singles: &[Lanes<S>; HOUSES],
        odds: &mut [Lanes<S>; HOUSES],
        luck: &[Luck; TRIES],
    ) {
        let houses = draw(odds, luck.map(|luck| luck[0]));
        let mut offered = Lanes::splat(self.simd, 0);
        for lane in 0..TRIES {
            offered[lane] = singles[usize::from(houses[lane])][lane];
        }
        let mut odds = [offered; 9];
        for (digit, odds) in odds.iter_mut().enumerate() {
            let own = offered & (1 << digit);
            *odds = self.with_favour(own.min(1), own);
        }
        let digits = draw(&mut odds, luck.map(|luck| luck[1]));
        for lane in 0..TRIES {
            let cell = self.start.homes[usize::from(houses[lane])][usize::from(digits[lane])];
            let digit = 1 << digits[lane];
            (self.rivals[cell.index()][lane], self.last_digit[lane]) = (0, digit);
            for house in houses_of(cell) {
                self.missing[house][lane] &= !digit;
                let now = self.player.attention(house, self.missing[house][lane]);
                (self.offer[house][lane], self.odds[house][lane]) = (now.offer, now.odds);
            }
        }
    }
}

#[inline(always)]
fn houses_of(cell: Cell) -> [usize; 3] {
    from_fn(|seat| Classic.seats(cell)[seat].house.index())
}

/// For each try an index, drawn by its odds.
#[inline(always)]
fn draw<S: Simd>(odds: &mut [Lanes<S>], words: [u32; TRIES]) -> Lanes<S> {
    let none = Lanes::splat(odds[0].simd, 0);
    let (mut total, mut drawn, mut index) = (none, none, none);
    for running in odds.iter_mut() {
        total += *running;
        *running = total;
    }
    for (lane, word) in words.into_iter().enumerate() {
        drawn[lane] = scaled(word, total[lane].into()) as u16;
    }
    for running in odds {
        index = running.simd_le(drawn).select(index + 1, index);
    }
    index
}

/// The length of one look. It grows with the empty cells to search, divided by their mean number
/// of candidates: a cell with few candidates holds the eye, while one with many is passed over.
#[inline(always)]
fn look(empty_cells: u16, marks: u16, on_offer: u16) -> f64 {
    let haystack = f64::from(empty_cells.pow(2)) / f64::from(marks);
    haystack * f64::from(IN_BOX) / f64::from(on_offer + IMPATIENCE)
}
