//! Variants that hold together, such as `diagonal+killer`.

use std::fmt;
use std::ops::Add;
use std::str::FromStr;

use super::board::has_boxes;
use super::{Extent, Field, Primitive, SIZES, UnknownName, Variant, serde_as_text};

/// Any number of [`Variant`]s that hold at once. The default, with none, is classic.
///
/// ```
/// use sudokusmith::{Rules, Variant};
///
/// let rules: Rules = "killer+diagonal".parse()?;
/// assert_eq!(rules, Rules::from(Variant::Diagonal) + Variant::Killer);
/// assert_eq!(rules.to_string(), "diagonal+killer");
/// # Ok::<(), sudokusmith::UnknownName>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rules(u32);

impl Rules {
    pub(crate) const CLASSIC: Self = Self(0);
    /// Every variant but classic.
    pub(crate) const ALL: Self = Self((1 << Variant::ALL.len()) - 2);

    /// Whether it is one of them. [`Variant::Classic`] is so only where there is no other.
    pub fn has(self, variant: Variant) -> bool {
        match variant {
            Variant::Classic => self.0 == 0,
            _ => self.0 >> variant as u32 & 1 == 1,
        }
    }

    /// Those that it has.
    pub fn variants(self) -> impl Iterator<Item = Variant> {
        Variant::ALL.iter().copied().filter(move |&variant| self.has(variant))
    }

    pub(crate) fn without(self, variant: Variant) -> Self {
        Self(self.0 & !Self::from(variant).0)
    }

    /// Whether any of them is more than a house.
    pub(crate) fn go_beyond_houses(self) -> bool {
        self.need(Primitive::Peers)
    }

    /// Whether the digits are numbers, and not only different symbols.
    pub(crate) fn use_values(self) -> bool {
        self.need(Primitive::Relation)
    }

    pub(crate) fn have_sums_or_filters(self) -> bool {
        self.need(Primitive::Sum)
    }

    #[inline]
    fn need(self, least: Primitive) -> bool {
        self != Self::CLASSIC && self.variants().any(|variant| variant.rule().primitive() >= least)
    }

    /// The sizes that all its variants come in.
    pub fn sizes(self) -> impl Iterator<Item = usize> {
        SIZES.iter().copied().filter(move |size| {
            let offers = |variant: Variant| variant.sizes().contains(size);
            // Where one rule does without boxes, the others go along between their own sizes.
            let spans = |variant: Variant| {
                variant.sizes()[0] < *size && Some(size) < variant.sizes().last()
            };
            match has_boxes(*size) {
                true => self.variants().all(offers),
                false => {
                    self.variants().any(offers) && self.variants().all(|it| offers(it) || spans(it))
                }
            }
        })
    }

    pub(crate) fn extent(self, size: usize) -> Extent {
        let own = self.with_own_board().and_then(|variant| variant.rule().extent());
        own.unwrap_or(Extent { side: size, cells: size.saturating_mul(size) })
    }

    /// The rule whose board is not one square grid, if there is one.
    pub(crate) fn with_own_board(self) -> Option<Variant> {
        (self != Self::CLASSIC).then(|| self.variants().find(|it| it.rule().extent().is_some()))?
    }

    /// The fields that hold the constraints which differ from puzzle to puzzle, each with the first
    /// of its rules.
    pub(crate) fn fields(self) -> impl Iterator<Item = (Variant, Field)> {
        let mut last = "";
        let all = self.variants().filter_map(|variant| Some((variant, variant.rule().field()?)));
        // The rules that share a field follow one another.
        all.filter(move |(_, field)| std::mem::replace(&mut last, field.name) != field.name)
    }

    /// Those that are the same in every puzzle.
    pub(crate) fn fixed(self) -> Self {
        self.variants().filter(|variant| variant.rule().field().is_some()).fold(self, Self::without)
    }
}

impl From<Variant> for Rules {
    fn from(variant: Variant) -> Self {
        Self::default() + variant
    }
}

impl Add<Variant> for Rules {
    type Output = Self;

    fn add(self, variant: Variant) -> Self {
        Self(self.0 | u32::from(variant != Variant::Classic) << variant as u32)
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.variants().map(Variant::name).collect::<Vec<_>>().join("+"))
    }
}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Reads names in any order, with `+` between them.
impl FromStr for Rules {
    type Err = UnknownName;

    fn from_str(names: &str) -> Result<Self, UnknownName> {
        names.split('+').try_fold(Self::default(), |rules, name| Ok(rules + name.parse()?))
    }
}

serde_as_text!(Rules);
