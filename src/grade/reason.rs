//! Why a step holds, as data: the key of a sentence, and the values that fill its slots.
//!
//! The sentences themselves are in the folder `languages`. A new finder needs no change here: it
//! names a key of its own, and its sentence goes in those files.

use super::{Effect, Statement, Technique};
use crate::grid::{Candidate, Cell, Digit, DigitSet, HouseId, Set};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Reason {
    pub(crate) key: &'static str,
    /// Each under the name of its slot.
    pub(crate) values: Box<[(&'static str, Value)]>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Value {
    Cell(Cell),
    /// It is shown in the grid's symbols.
    Digit(Digit),
    House(HouseId),
    /// A sum or a count, which stays a number under any symbols.
    Number(usize),
    Technique(Technique),
    /// That a cell is, or is not, a digit.
    Statement(Statement),
    /// A part of the sentence that has a key of its own.
    Reason(Box<Reason>),
    List(Box<[Value]>),
}

/// `reason!("key", house, digit = entry.digit)`. A name alone takes the variable of that name.
macro_rules! reason {
    ($key:literal $(, $slot:ident $(= $value:expr)?)* $(,)?) => {
        $crate::grade::Reason {
            key: $key,
            values: Box::new([$((stringify!($slot), reason!(@value $slot $($value)?))),*]),
        }
    };
    (@value $slot:ident) => {
        $crate::grade::IntoValue::into_value($slot)
    };
    (@value $slot:ident $value:expr) => {
        $crate::grade::IntoValue::into_value($value)
    };
}
pub(crate) use reason;

/// What can fill a slot. A set becomes a list.
pub(crate) trait IntoValue {
    fn into_value(self) -> Value;
}

macro_rules! into_value {
    ($($type:ty => $variant:ident),*) => {$(
        impl IntoValue for $type {
            fn into_value(self) -> Value {
                Value::$variant(self.into())
            }
        }
    )*};
}

into_value! {
    Cell => Cell, Digit => Digit, HouseId => House, usize => Number, Technique => Technique,
    Statement => Statement, Reason => Reason, Vec<Value> => List
}

impl IntoValue for Value {
    fn into_value(self) -> Value {
        self
    }
}

impl<S: Set<Item: IntoValue>> IntoValue for S {
    #[inline(never)]
    fn into_value(self) -> Value {
        Value::list(self.iter())
    }
}

impl Value {
    pub(crate) fn list(items: impl IntoIterator<Item: IntoValue>) -> Self {
        let (mut items, mut list) = (items.into_iter(), Vec::new());
        gather(&mut list, &mut || items.next().map(IntoValue::into_value));
        list.into_value()
    }

    /// How many values it is, with all those within it.
    fn count(&self) -> usize {
        1 + match self {
            Self::Reason(reason) => reason.value_count(),
            Self::List(items) => items.iter().map(Self::count).sum(),
            _ => 0,
        }
    }
}

/// Does what `Vec::extend` does, and is compiled once instead of once for each kind of iterator.
#[inline(never)]
pub(super) fn gather<T>(list: &mut Vec<T>, next: &mut dyn FnMut() -> Option<T>) {
    while let Some(item) = next() {
        list.push(item);
    }
}

impl Reason {
    /// The end of every argument that puts a digit in one of some cells.
    pub(crate) fn one_of(cells: impl IntoValue, digit: Digit) -> Self {
        reason!("one-of", cells, digit)
    }

    /// A message without slots.
    pub(crate) fn plain(key: &'static str) -> Self {
        Self { key, values: Box::new([]) }
    }

    pub(super) fn value_count(&self) -> usize {
        self.values.iter().map(|(_, value)| value.count()).sum()
    }
}

/// A list of what changes. Cells that lose the same digits share an item.
impl IntoValue for &Effect {
    fn into_value(self) -> Value {
        if let Some(entry) = self.placement() {
            return Value::list([Statement::on(entry)]);
        }
        let mut losses: Vec<(DigitSet, Vec<Value>)> = Vec::new();
        for gone in self.removals().chunk_by(|one, other| one.cell == other.cell) {
            let digits = DigitSet::of(gone.iter().map(|Candidate { digit, .. }| *digit));
            let cell = Value::Cell(gone[0].cell);
            match losses.iter_mut().find(|(same, _)| *same == digits) {
                Some((_, cells)) => cells.push(cell),
                None => losses.push((digits, vec![cell])),
            }
        }
        Value::list(losses.into_iter().map(|(digits, cells)| reason!("cannot-be", cells, digits)))
    }
}
