//! Bit sets of digits, slots, houses and cells.

use std::array;
use std::fmt::Debug;
use std::hash::Hash;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Range, Sub, SubAssign};

use super::const_table::table;
use super::{Cell, Digit, HouseId, MAX_CELLS, MAX_HOUSES};

/// A set of small indices, iterated in ascending order. `a - b` is the set difference.
pub(crate) trait Set:
    Copy
    + Debug
    + Eq
    + Hash
    + Send
    + Sync
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + Sub<Output = Self>
    + BitAndAssign
    + BitOrAssign
    + SubAssign
{
    type Item: Copy;
    const EMPTY: Self;

    fn single(item: Self::Item) -> Self;
    /// The lowest `count` items.
    fn lowest(count: usize) -> Self;
    fn len(self) -> usize;
    fn first(self) -> Option<Self::Item>;
    fn without_first(self) -> Self;

    fn of(items: impl IntoIterator<Item = Self::Item>) -> Self {
        items.into_iter().fold(Self::EMPTY, Self::with)
    }

    fn is_empty(self) -> bool {
        self == Self::EMPTY
    }

    /// Like `len() > 1`, and quicker where counting bits is no single instruction.
    fn has_several(self) -> bool {
        !self.without_first().is_empty()
    }

    /// For a small constant `count`.
    #[inline(always)]
    fn has_at_least(self, count: usize) -> bool {
        !(1..count).fold(self, |rest, _| rest.without_first()).is_empty()
    }

    /// The set itself if it has two or more items, else the empty set.
    fn if_several(self) -> Self {
        if self.has_several() { self } else { Self::EMPTY }
    }

    fn is_single(self) -> bool {
        !self.is_empty() & !self.has_several()
    }

    fn is_pair(self) -> bool {
        self.without_first().is_single()
    }

    /// The item of a set that has exactly one.
    fn only(self) -> Option<Self::Item> {
        if self.has_several() { None } else { self.first() }
    }

    /// The items of a set that has exactly two.
    fn pair(self) -> Option<[Self::Item; 2]> {
        let second = self.without_first().only()?;
        Some([self.first()?, second])
    }

    fn contains(self, item: Self::Item) -> bool {
        self.intersects(Self::single(item))
    }

    fn intersects(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    fn is_subset(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    fn with(self, item: Self::Item) -> Self {
        self | Self::single(item)
    }

    fn without(self, item: Self::Item) -> Self {
        self - Self::single(item)
    }

    fn insert(&mut self, item: Self::Item) {
        *self = self.with(item);
    }

    fn remove(&mut self, item: Self::Item) {
        *self = self.without(item);
    }

    fn iter(self) -> Items<Self> {
        Items(self)
    }
}

#[derive(Clone)]
pub(crate) struct Items<S>(S);

impl<S: Set> Iterator for Items<S> {
    type Item = S::Item;

    #[inline]
    fn next(&mut self) -> Option<S::Item> {
        let item = self.0.first()?;
        self.0 = self.0.without_first();
        Some(item)
    }
}

macro_rules! operator {
    ($set:ident, $op:ident::$method:ident, $assign:ident::$assign_method:ident, $words:expr) => {
        impl $op for $set {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                self.combine(other, $words)
            }
        }

        impl $assign for $set {
            #[inline]
            fn $assign_method(&mut self, other: Self) {
                *self = self.$method(other);
            }
        }
    };
}

macro_rules! operators {
    ($set:ident) => {
        operator!($set, BitAnd::bitand, BitAndAssign::bitand_assign, |a, b| a & b);
        operator!($set, BitOr::bitor, BitOrAssign::bitor_assign, |a, b| a | b);
        operator!($set, Sub::sub, SubAssign::sub_assign, |a, b| a & !b);
    };
}

/// Baseline x86-64 cannot count bits in one instruction, and for short words a table is quickest.
/// It has room for 26 digits.
#[inline]
fn count_digits(bits: u32) -> usize {
    const HALF: usize = 1 << 13;
    static ONES: [u8; HALF] = table!([bits < HALF; HALF](bits as u16).count_ones() as u8);
    usize::from(ONES[bits as usize % HALF] + ONES[bits as usize / HALF % HALF])
}

macro_rules! word_set {
    ($(#[$doc:meta])* $set:ident($word:ty) of $item:ty, $to_index:expr, $from_index:expr, $count:expr) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub(crate) struct $set(pub(crate) $word);

        impl $set {
            #[inline]
            fn combine(self, other: Self, words: impl Fn($word, $word) -> $word) -> Self {
                Self(words(self.0, other.0))
            }
        }

        operators!($set);

        impl Set for $set {
            type Item = $item;
            const EMPTY: Self = Self(0);

            #[inline]
            fn single(item: $item) -> Self {
                Self(1 << $to_index(item))
            }

            #[inline]
            fn lowest(count: usize) -> Self {
                Self(!<$word>::MAX.unbounded_shl(count as u32))
            }

            #[inline]
            fn len(self) -> usize {
                $count(self.0) as usize
            }

            #[inline]
            fn first(self) -> Option<$item> {
                (self.0 != 0).then(|| $from_index(self.0.trailing_zeros() as usize))
            }

            #[inline]
            fn without_first(self) -> Self {
                Self(self.0 & self.0.wrapping_sub(1))
            }
        }
    };
}

word_set!(DigitSet(u32) of Digit, Digit::index, Digit::at, count_digits);
word_set! {
    /// Cells of one house, by their slots in it.
    SlotSet(u32) of usize, usize::from, usize::from, count_digits
}
word_set! {
    /// Cells of a grid up to 9x9.
    Cells128(u128) of Cell, Cell::index, Cell::new, u128::count_ones
}

word_set! {
    /// Houses of one grid up to 16x16.
    Houses64(u64) of HouseId, HouseId::index, HouseId::new, u64::count_ones
}

macro_rules! array_set {
    ($(#[$doc:meta])* $set:ident($room:expr) of $item:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        pub(crate) struct $set([u64; $room / 64]);

        impl $set {
            #[inline]
            fn combine(self, other: Self, words: impl Fn(u64, u64) -> u64) -> Self {
                Self(array::from_fn(|word| words(self.0[word], other.0[word])))
            }
        }

        operators!($set);

        impl Set for $set {
            type Item = $item;
            const EMPTY: Self = Self([0; _]);

            #[inline]
            fn single(item: $item) -> Self {
                let (own, bit) = (item.index() / 64, 1 << (item.index() % 64));
                Self(array::from_fn(|word| if word == own { bit } else { 0 }))
            }

            #[inline]
            fn lowest(count: usize) -> Self {
                let bits = |word: usize| count.saturating_sub(64 * word) as u32;
                Self(array::from_fn(|word| !u64::MAX.unbounded_shl(bits(word))))
            }

            #[inline]
            fn is_empty(self) -> bool {
                self.0.iter().fold(0, |all, word| all | word) == 0
            }

            #[inline]
            fn contains(self, item: $item) -> bool {
                self.0[item.index() / 64] >> (item.index() % 64) & 1 == 1
            }

            #[inline]
            fn with(mut self, item: $item) -> Self {
                self.0[item.index() / 64] |= 1 << (item.index() % 64);
                self
            }

            #[inline]
            fn without(mut self, item: $item) -> Self {
                self.0[item.index() / 64] &= !(1 << (item.index() % 64));
                self
            }

            #[inline]
            fn len(self) -> usize {
                self.0.iter().map(|word| word.count_ones() as usize).sum()
            }

            #[inline]
            fn first(self) -> Option<$item> {
                let word = self.0.iter().position(|&bits| bits != 0)?;
                Some($item::new(64 * word + self.0[word].trailing_zeros() as usize))
            }

            #[inline]
            fn without_first(mut self) -> Self {
                if let Some(bits) = self.0.iter_mut().find(|bits| **bits != 0) {
                    *bits &= *bits - 1;
                }
                self
            }
        }
    };
}

array_set!(HouseSet(MAX_HOUSES) of HouseId);
array_set! {
    /// Cells of any board.
    Cells(MAX_CELLS) of Cell
}

impl HouseSet {
    /// `word` has a bit for each of the up to 64 houses in its range.
    #[inline(always)]
    pub(crate) fn from_words(count: usize, word: impl Fn(Range<usize>) -> u64) -> Self {
        let mut set = Self::EMPTY;
        for (bits, first) in set.0.iter_mut().zip([0, 64, 128]) {
            if first < count {
                *bits = word(first..count.min(first + 64));
            }
        }
        set
    }
}

/// A set of cells of any width.
pub(crate) trait CellSet: Set<Item = Cell> {
    /// The bits of the 128 cells from `128 * number` on.
    fn part(&self, number: usize) -> u128;
    fn from_parts(part: impl Fn(usize) -> u128) -> Self;

    /// The same cells in a set of another width, which must have room for them.
    #[inline]
    fn cast<Other: CellSet>(self) -> Other {
        Other::from_parts(|number| self.part(number))
    }
}

impl CellSet for Cells128 {
    #[inline]
    fn part(&self, number: usize) -> u128 {
        if number == 0 { self.0 } else { 0 }
    }

    #[inline]
    fn from_parts(part: impl Fn(usize) -> u128) -> Self {
        Self(part(0))
    }
}

impl CellSet for Cells256 {
    #[inline]
    fn part(&self, number: usize) -> u128 {
        self.0.get(number).copied().unwrap_or(0)
    }

    #[inline]
    fn from_parts(part: impl Fn(usize) -> u128) -> Self {
        Self([part(0), part(1)])
    }
}

impl CellSet for Cells {
    #[inline]
    fn part(&self, number: usize) -> u128 {
        u128::from(self.0[2 * number]) | u128::from(self.0[2 * number + 1]) << 64
    }

    #[inline]
    fn from_parts(part: impl Fn(usize) -> u128) -> Self {
        Self(array::from_fn(|word| (part(word / 2) >> (word % 2 * 64)) as u64))
    }
}

/// Cells of a grid up to 16x16.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Cells256([u128; 2]);

impl Cells256 {
    #[inline]
    fn combine(self, other: Self, words: impl Fn(u128, u128) -> u128) -> Self {
        Self([words(self.0[0], other.0[0]), words(self.0[1], other.0[1])])
    }
}

operators!(Cells256);

impl Set for Cells256 {
    type Item = Cell;
    const EMPTY: Self = Self([0; 2]);

    #[inline]
    fn single(cell: Cell) -> Self {
        // A lookup is quicker than so wide a shift.
        static SINGLES: [Cells256; 256] = table!([index < 256; 256] {
            let bit = 1 << (index % 128);
            Cells256(if index < 128 { [bit, 0] } else { [0, bit] })
        });
        SINGLES[cell.index() % 256]
    }

    fn lowest(count: usize) -> Self {
        Self([count, count.saturating_sub(128)].map(|count| Cells128::lowest(count).0))
    }

    #[inline]
    fn is_empty(self) -> bool {
        self.0[0] | self.0[1] == 0
    }

    #[inline]
    fn len(self) -> usize {
        (self.0[0].count_ones() + self.0[1].count_ones()) as usize
    }

    #[inline]
    fn first(self) -> Option<Cell> {
        match self.0 {
            [0, 0] => None,
            [0, high] => Some(Cell::new(128 + high.trailing_zeros() as usize)),
            [low, _] => Some(Cell::new(low.trailing_zeros() as usize)),
        }
    }

    #[inline]
    fn without_first(self) -> Self {
        match self.0 {
            [0, high] => Self([0, high & high.wrapping_sub(1)]),
            [low, high] => Self([low & (low - 1), high]),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    fn agrees_with_ordered_sets<S: CellSet>(room: usize) {
        let multiples = |step| (0..room).step_by(step).map(Cell::new).collect::<BTreeSet<_>>();
        for (a, b) in [(3, 5), (127, 128), (255, 1), (64, room), (63, room / 2)] {
            let (a, b) = (multiples(a), multiples(b));
            let (x, y) = (S::of(a.clone()), S::of(b.clone()));
            assert!((x & y).iter().eq(&a & &b));
            assert!((x | y).iter().eq(&a | &b));
            assert!((x - y).iter().eq(&a - &b));
            assert!(a.iter().all(|&cell| y.contains(cell) == b.contains(&cell)));
            assert!(x.cast::<Cells>().cast::<S>().iter().eq(a));
            assert_eq!(y.len(), b.len());
            assert_eq!(y.is_pair(), b.len() == 2);
            assert_eq!(y.only().is_some(), b.len() == 1);
        }
        for count in [0, 64, 81, 128, room] {
            assert!(S::lowest(count).iter().eq((0..count).map(Cell::new)));
        }
    }

    #[test]
    fn sets_of_every_width_agree_with_ordered_sets_across_their_words() {
        agrees_with_ordered_sets::<Cells128>(128);
        agrees_with_ordered_sets::<Cells256>(256);
        agrees_with_ordered_sets::<Cells>(MAX_CELLS);
        assert!((0..=25).all(|count| DigitSet::lowest(count).len() == count));
    }
}
