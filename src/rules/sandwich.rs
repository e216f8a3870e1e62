//! Sandwich: a number outside a row or column is the sum of the digits between its lowest and its
//! highest. Those two are the *crusts*, and the digits between them the *filling*.

use std::ops::Range;

use super::Variant;
use super::marked::{Marked, ink, rung};
use crate::generate::Scatter;
use crate::grade::{Reason, Rung, Technique, Value, reason};
use crate::grid::{
    Constraint, Digit, DigitSet, Figure, Filter, Geometry, Look, Narrow, Set, SlotSet, house_sum,
};
use crate::render::{Diagram, Drawing};

pub(super) struct Sandwich;

impl Marked for Sandwich {
    fn variant(&self) -> Variant {
        Variant::Sandwich
    }

    fn kinds(&self) -> &'static [&'static str] {
        &["sandwich"]
    }

    fn aliases(&self) -> &'static [&'static str] {
        &["sandwiches", "between1and9"]
    }

    fn layout(&self) -> Scatter {
        Scatter { percent: 130..=200, ..Scatter::of(Figure::Row) }
    }

    fn sum_of(&self, values: &[usize]) -> Option<usize> {
        Some(values.split(|&value| value == 1 || value == values.len()).nth(1)?.iter().sum())
    }

    fn check(&self, line: &Constraint, size: usize) -> Result<(), String> {
        match fillings(line.sum().unwrap_or_default(), size).next() {
            Some(_) => Ok(()),
            None => Err(format!(
                "has an impossible sum: different digits from 2 to {} never make it",
                size - 1
            )),
        }
    }

    fn narrow(&self) -> Narrow {
        narrow
    }

    fn own_rungs<G: Geometry>(&self) -> Vec<Rung<G>> {
        vec![
            rung!(Sandwich, Glance: 11, SandwichCrust),
            rung!(Sandwich, Marks: 24, SandwichCrust),
            rung!(Sandwich, ShortSearch: 31, SandwichFilling),
            rung!(Sandwich, LongSearch: 43, SandwichFilling),
        ]
    }

    fn technique(&self, _: &Filter, look: Look) -> Technique {
        if look == Look::Search { Technique::SandwichFilling } else { Technique::SandwichCrust }
    }

    fn reason(&self, filter: &Filter, marks: &[DigitSet], facts: Reason) -> Reason {
        let (mut ends, mut ways) = (Vec::new(), Vec::new());
        for_each_way(filter, marks, |places, filling, _| {
            ends.extend((!ends.contains(&places)).then_some(places));
            ways.extend((!ways.contains(&filling) && !filling.is_empty()).then_some(filling));
        });
        let pair = |[first, last]: [usize; 2]| {
            reason!("crusts", first = filter.cells[first], last = filter.cells[last])
        };
        let (crusts, ways) = (
            Value::list(ends.into_iter().map(pair)),
            Value::list(ways.into_iter().map(|digits| reason!("combination", digits))),
        );
        let (low, high) = (Digit::at(0), Digit::at(filter.size - 1));
        reason!("sandwich-holds", low, high, sum = filter.sum, facts, crusts, ways)
    }

    /// The sum would depend on the length of the filling.
    fn reverse(&self, _: &Constraint, _: usize) -> Option<Constraint> {
        None
    }

    fn draw_one(&self, line: &Constraint, diagram: &Diagram, drawing: &mut Drawing) {
        ink::sum_outside(line, diagram, drawing, 0.1);
    }

    #[cfg(feature = "pdf")]
    fn specimen(&self, size: u8) -> (Vec<[u8; 3]>, Range<usize>) {
        (super::marked::in_a_row([1, 3, size, 2].into_iter().chain(4..size)), 0..size.into())
    }
}

/// The sets of digits that can make the sum.
fn fillings(sum: usize, size: usize) -> impl Iterator<Item = DigitSet> {
    static BY_SUM: std::sync::LazyLock<Vec<Vec<DigitSet>>> = std::sync::LazyLock::new(|| {
        let mut by_sum = vec![Vec::new(); house_sum(9)];
        for digits in (0..1 << 7).map(|inner| DigitSet(inner << 1)) {
            by_sum[digits.iter().map(|it| usize::from(it.value())).sum::<usize>()].push(digits);
        }
        by_sum
    });
    let all = BY_SUM.get(sum).into_iter().flatten().copied();
    all.filter(move |digits| digits.is_subset(DigitSet::lowest(size - 1)))
}

/// The marks of a whole line in one number, ten bits to a cell, so that one operation tests them all.
type Packed = u128;
const BITS: usize = 10;
const NINE_DIGITS: u32 = (1 << 9) - 1;

/// The same digits at each of the places.
#[inline]
fn repeated(DigitSet(digits): DigitSet, places: Range<usize>) -> Packed {
    const ONES: Packed = ((1 << (9 * BITS)) - 1) / ((1 << BITS) - 1);
    (Packed::from(digits) * (ONES >> (BITS * (9 - places.len())))) << (BITS * places.start)
}

/// Visits the places of the crusts with a filling, and the marks that suit them, if every cell then
/// has a digit and every digit a cell.
#[inline]
fn for_each_way(
    filter: &Filter,
    marks: &[DigitSet],
    mut visit: impl FnMut([usize; 2], DigitSet, Packed),
) {
    let size = marks.len();
    let (all, [low, high]) = (DigitSet::lowest(size), [0, size - 1].map(Digit::at));
    let packed = marks.iter().rev().fold(0, |line, it| line << BITS | Packed::from(it.0));
    let places =
        |digit| marks.iter().rev().fold(0, |all, it| all << 1 | u32::from(it.contains(digit)));
    let (lows, highs) = (places(low), places(high));
    let [nines, carries] = [NINE_DIGITS, NINE_DIGITS + 1].map(|it| repeated(DigitSet(it), 0..size));
    for filling in fillings(filter.sum, size) {
        let (apart, rest) = (filling.len() + 1, all.without(low).without(high) - filling);
        let low_first = lows & highs >> apart;
        let high_first = highs & lows >> apart;
        for first in SlotSet(low_first | high_first).iter() {
            let last = first + apart;
            let crust =
                |digit: Digit, starts: u32| Packed::from(starts >> first & 1) << digit.index();
            let allowed = repeated(rest, 0..first)
                | (crust(low, low_first) | crust(high, high_first)) << (BITS * first)
                | repeated(filling, first + 1..last)
                | (crust(high, low_first) | crust(low, high_first)) << (BITS * last)
                | repeated(rest, last + 1..size);
            let own = packed & allowed;
            let present =
                [8, 4, 2, 1].iter().fold(own, |line, cells| line | line >> (BITS * cells));
            // Any digit carries into its cell's tenth bit.
            if (own + nines) & carries == carries && present as u32 & NINE_DIGITS == all.0 {
                visit([first, last], filling, own);
            }
        }
    }
}

fn narrow(filter: &Filter, marks: &mut [DigitSet], look: Look) -> DigitSet {
    let crusts = DigitSet::of([0, marks.len() - 1].map(Digit::at));
    let (mut possible, mut known_ends, mut are_known) = (0, None, true);
    for_each_way(filter, marks, |ends, _, own| {
        are_known &= known_ends.replace(ends).is_none_or(|earlier| earlier == ends);
        possible |= own;
    });
    let open_filling = known_ends.map_or(0, |[first, last]| {
        marks[first + 1..last].iter().filter(|it| it.has_several()).count()
    });
    let sees_filling = match look {
        Look::Glance => are_known && open_filling <= 2,
        Look::Marks => are_known,
        Look::Search | Look::Solver => true,
    };
    for (place, digits) in marks.iter_mut().enumerate() {
        let own = DigitSet((possible >> (BITS * place)) as u32 & NINE_DIGITS);
        let is_certain = sees_filling || own.is_subset(crusts);
        *digits = if is_certain { own } else { own | (*digits - crusts) };
    }
    DigitSet::EMPTY
}
