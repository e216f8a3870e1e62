//! A simulated player, who takes hidden singles as they catch the eye.

use std::array::from_fn;

use super::view::{ByHouse, View};
use crate::grid::{Classic, Digit, Geometry, HouseId, Position, Set};
use crate::solve::Random;

/// How often each stretch of singles is played, for the mean.
const TRIES: u32 = 24;

/// How much a single in a box, and one in a line, appeals to the player.
const IN_BOX: u16 = 300;
const IN_LINE: u16 = 130;
/// Added to what is on offer, so that a look ends even if there is nothing to find.
const IMPATIENCE: u16 = 45;
/// Players stay with a digit: its next single is this many times likelier to be taken.
const SAME_DIGIT: u16 = 10;

/// What a single counts for in each house; the fuller the house, the more.
///
/// A house has no more singles than empty cells, which keeps the sums over a grid within 16 bits.
#[derive(Clone, Default)]
struct Attention {
    /// In shortening a look.
    offer: ByHouse<u16>,
    /// In being the one that is taken.
    odds: ByHouse<u16>,
}

impl Attention {
    fn update(&mut self, at: &View, house: HouseId) {
        let appeal = f32::from(if Classic.boxes().contains(house) { IN_BOX } else { IN_LINE });
        let empty_cells = f32::from(at.empty_in[house.index()].max(1));
        self.offer[house.index()] = (appeal / empty_cells.sqrt()) as u16;
        self.odds[house.index()] = (appeal / empty_cells) as u16;
    }
}

pub(super) struct Player {
    random: Random,
}

impl Player {
    pub(super) fn new() -> Self {
        Self { random: Random::new([0; 32], 0) }
    }

    /// The length of all the looks from `start` until the grid is full or a look finds nothing.
    pub(super) fn play_singles(&mut self, start: &Position<Classic>) -> f64 {
        let (start, mut attention) = (View::new(start), Attention::default());
        Classic.house_ids().for_each(|house| attention.update(&start, house));
        let tries = (0..TRIES).map(|_| self.try_once(start.clone(), attention.clone()));
        tries.sum::<f64>() / f64::from(TRIES)
    }

    fn try_once(&mut self, mut at: View, mut attention: Attention) -> f64 {
        let (mut searching, mut last_digit) = (0.0, None);
        while at.empty_cells > 0 {
            let singles = at.singles();
            let on_offer = singles.iter().zip(&attention.offer).map(|(a, b)| a * b).sum();
            searching += look(&at, on_offer);
            if on_offer == 0 {
                break;
            }
            let favoured = last_digit.map(|digit| at.singles_of(digit)).unwrap_or_default();
            let house = self.draw::<32>(from_fn(|house| {
                (singles[house] + (SAME_DIGIT - 1) * favoured[house]) * attention.odds[house]
            }));
            let digit = Digit::at(self.draw::<9>(from_fn(|index| {
                let digit = Digit::at(index);
                let odds = if last_digit == Some(digit) { SAME_DIGIT } else { 1 };
                odds * u16::from(at.is_single(house, digit))
            })));
            let cell = at.place_single(house, digit);
            Classic.seats(cell).iter().for_each(|seat| attention.update(&at, seat.house));
            last_digit = Some(digit);
        }
        searching
    }

    /// An index, drawn by its odds. Counting, unlike searching, leaves no branch to mispredict.
    fn draw<const N: usize>(&mut self, mut odds: [u16; N]) -> usize {
        let mut total = 0;
        for running in &mut odds {
            total += *running;
            *running = total;
        }
        let draw = self.random.below(total.into()) as u16;
        odds.iter().map(|&running| u16::from(running <= draw)).sum::<u16>().into()
    }
}

/// The length of one look. It grows with the empty cells to search, divided by their mean number
/// of candidates: a cell with few candidates holds the eye, while one with many is passed over.
fn look(at: &View, on_offer: u16) -> f64 {
    let haystack = f64::from(at.empty_cells.pow(2)) / f64::from(at.candidate_count);
    haystack * f64::from(IN_BOX) / f64::from(on_offer + IMPATIENCE)
}

pub(super) fn offers_a_single(at: &Position<Classic>) -> bool {
    Classic.house_ids().any(|house| !at.hidden_singles(house).is_empty())
}
