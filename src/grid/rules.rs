//! Variants that hold together, such as `diagonal+killer`.

use std::fmt;
use std::ops::Add;
use std::str::FromStr;

use super::{UnknownName, Variant, serde_as_text};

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
pub struct Rules(u16);

impl Rules {
    pub(crate) const CLASSIC: Self = Self(0);

    /// Every variant, in the order in which rules are written.
    pub const VARIANTS: &'static [Variant] = Variant::EVERY;

    /// Whether it is one of them. [`Variant::Classic`] is so only where there is no other.
    pub fn has(self, variant: Variant) -> bool {
        match variant {
            Variant::Classic => self.0 == 0,
            _ => self.0 >> variant as u16 & 1 == 1,
        }
    }

    /// Those that it has.
    pub fn variants(self) -> impl Iterator<Item = Variant> {
        Variant::EVERY.iter().copied().filter(move |&variant| self.has(variant))
    }

    pub(crate) fn without(self, variant: Variant) -> Self {
        Self(self.0 & !Self::from(variant).0)
    }

    /// Whether any of them is more than a house.
    pub(crate) fn go_beyond_houses(self) -> bool {
        self.variants().any(|variant| !Variant::ALL.contains(&variant))
    }

    /// Whether the digits are numbers, and not only different symbols.
    pub(crate) fn use_values(self) -> bool {
        self.has(Variant::Killer) || self.has(Variant::NonConsecutive)
    }

    /// The sizes that all its variants come in.
    pub fn sizes(self) -> impl Iterator<Item = usize> {
        let sizes = Variant::Classic.sizes().iter().copied();
        sizes.filter(move |size| self.variants().all(|variant| variant.sizes().contains(size)))
    }

    /// The one variant to name where there is no room for several. Cages and regions come first,
    /// since not every format can hold them.
    pub(crate) fn leading(self) -> Variant {
        let first =
            [Variant::Killer, Variant::Jigsaw].into_iter().find(|&variant| self.has(variant));
        first.or_else(|| self.variants().next()).unwrap_or_default()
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
        Self(self.0 | u16::from(variant != Variant::Classic) << variant as u16)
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
