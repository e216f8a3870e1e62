//! Sandwich: a number outside a row or column is the sum of the digits between its lowest and its
//! highest. Those two are the *crusts*, and the digits between them the *filling*.

use super::Variant;
use super::marked::{Marked, ink, rung};
use crate::generate::Scatter;
use crate::grade::{Reason, Rung, Technique, Value, reason};
use crate::grid::{
    Constraint, Digit, DigitSet, Figure, Filter, FilterMarks, Geometry, Look, Narrow, Set,
    house_sum,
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
        Scatter { percent: 200..=200, ..Scatter::of(Figure::Row) }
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
            rung!(Sandwich, LongSearch: 31, SandwichFilling),
        ]
    }

    fn technique(&self, _: &Filter, look: Look) -> Technique {
        if look == Look::Search { Technique::SandwichFilling } else { Technique::SandwichCrust }
    }

    fn reason(&self, filter: &Filter, marks: &[DigitSet], facts: Reason) -> Reason {
        let (mut ends, mut ways) = (Vec::new(), Vec::new());
        for_each_way(filter, marks, &mut |places, filling| {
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

    #[cfg(feature = "formats")]
    fn f_puzzles_items(
        &self,
        line: &Constraint,
        size: usize,
    ) -> Vec<(&'static str, serde_json::Value)> {
        let cell = &crate::formats::f_puzzles_names(&[Figure::way_in(line.cells(), size).0])[0];
        vec![(
            "sandwichsum",
            serde_json::json!({ "cell": cell, "value": line.sum().unwrap_or_default().to_string() }),
        )]
    }

    #[cfg(feature = "pdf")]
    fn specimen(&self, size: u8) -> (Vec<[u8; 3]>, std::ops::Range<usize>) {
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

/// What the cell at each place may hold, if the crusts have these two and this is the filling.
#[inline]
fn allowed([first, last]: [usize; 2], filling: DigitSet, size: usize, place: usize) -> DigitSet {
    let inner = DigitSet::lowest(size - 1).without_first();
    match place {
        _ if place == first || place == last => DigitSet::lowest(size) - inner,
        _ if first < place && place < last => filling,
        _ => inner - filling,
    }
}

/// Visits the places of the crusts with a filling, if every cell then has a digit and every digit a cell.
#[inline]
fn for_each_way(filter: &Filter, marks: &[DigitSet], visit: &mut dyn FnMut([usize; 2], DigitSet)) {
    let size = marks.len();
    for filling in fillings(filter.sum, size) {
        for ends in (0..size - 1 - filling.len()).map(|first| [first, first + filling.len() + 1]) {
            let mut present = DigitSet::EMPTY;
            let mut has_digit = |place: usize| {
                let own = marks[place] & allowed(ends, filling, size, place);
                present |= own;
                !own.is_empty()
            };
            if ends.into_iter().chain(0..size).all(&mut has_digit)
                && present == DigitSet::lowest(size)
            {
                visit(ends, filling);
            }
        }
    }
}

fn narrow(filter: &Filter, marks: &mut [DigitSet], look: Look) -> DigitSet {
    let size = marks.len();
    let crusts = allowed([0, 0], DigitSet::EMPTY, size, 0);
    let mut possible = FilterMarks::from_iter(marks.iter().map(|_| DigitSet::EMPTY));
    let (mut known_ends, mut are_known) = (None, true);
    for_each_way(filter, marks, &mut |ends @ [first, last], filling| {
        are_known &= known_ends.replace(ends).is_none_or(|earlier| earlier == ends);
        for (place, digits) in possible.iter_mut().enumerate() {
            // A crust is not the one that the other must be.
            let other = if place == first { marks[last] } else { marks[first] } & crusts;
            let taken =
                if ends.contains(&place) { other - other.if_several() } else { DigitSet::EMPTY };
            *digits |= allowed(ends, filling, size, place) - taken;
        }
    });
    let open_filling = known_ends.map_or(0, |[first, last]| {
        marks[first + 1..last].iter().filter(|it| it.has_several()).count()
    });
    let sees_filling = match look {
        Look::Glance => are_known && open_filling <= 2,
        Look::Marks => are_known,
        Look::Search | Look::Solver => true,
    };
    for (digits, possible) in marks.iter_mut().zip(possible) {
        *digits &= if sees_filling || possible.is_subset(crusts) {
            possible
        } else {
            possible | (*digits - crusts)
        };
    }
    DigitSet::EMPTY
}
