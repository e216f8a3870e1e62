//! Enums that users spell by name, and the message for a name that is not known.

use super::shortened;

/// A name that is not one of those on offer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown {kind} `{name}`; {advice}")]
pub struct UnknownName {
    kind: &'static str,
    name: String,
    advice: String,
}

impl UnknownName {
    /// For a program's own names. `kind` is what they are, such as `key`, and the message suggests
    /// the nearest of those that are `known`.
    pub fn new(kind: &'static str, name: &str, known: &[&str]) -> Self {
        /// The Jaro-Winkler similarity above which a name is most likely a slip of the finger.
        const ALIKE: f64 = 0.8;
        let name = shortened(name);
        let typed = name.to_lowercase();
        let scored = known.iter().map(|known| (strsim::jaro_winkler(&typed, known), known));
        let advice = match scored.max_by(|a, b| a.0.total_cmp(&b.0)) {
            Some((score, nearest)) if score >= ALIKE => format!("did you mean `{nearest}`?"),
            _ => format!("choose from {}", known.join(", ")),
        };
        Self { kind, name: name.into(), advice }
    }

    /// If the name is one that is common elsewhere, points to ours. Each row is our name and then
    /// the others, in small letters alone and without the word "sudoku".
    pub(crate) fn or_known_as(self, rows: &[(&str, &[&str])]) -> Self {
        let mut typed = self.name.to_lowercase().replace("sudoku", "");
        typed.retain(char::is_alphanumeric);
        match rows.iter().find(|(ours, others)| *ours == typed || others.contains(&&*typed)) {
            Some((ours, _)) => Self { advice: format!("did you mean `{ours}`?"), ..self },
            None => self,
        }
    }
}

/// Stores a type as the text of its `Display` and `FromStr`.
macro_rules! serde_as_text {
    ($type:ty) => {
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
            }
        }
    };
}
pub(crate) use serde_as_text;

/// Declares a public enum with a name for each variant, read in any letter case. The names after
/// `known as` are not read, but their error points to the variant.
macro_rules! named_enum {
    (
        $(#[$meta:meta])*
        pub enum $type:ident as $kind:literal {
            $($(#[$variant_meta:meta])* $variant:ident = $name:literal $(known as $others:expr)?,)*
        }
    ) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum $type {
            $($(#[$variant_meta])* $variant,)*
        }

        impl $type {
            #[doc = concat!("Every ", $kind, ".")]
            pub const ALL: &'static [Self] = &[$(Self::$variant),*];

            pub(crate) const NAMES: &'static [&'static str] = &[$($name),*];

            /// The name used in flags and files.
            pub const fn name(self) -> &'static str {
                Self::NAMES[self as usize]
            }
        }

        impl std::fmt::Display for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(self.name())
            }
        }

        impl std::str::FromStr for $type {
            type Err = $crate::grid::UnknownName;

            fn from_str(name: &str) -> Result<Self, Self::Err> {
                let name = name.trim();
                let found = Self::ALL.iter().find(|known| known.name().eq_ignore_ascii_case(name));
                found.copied().ok_or_else(|| {
                    Self::Err::new($kind, name, Self::NAMES).or_known_as(&[$($(($name, &$others[..]),)?)*])
                })
            }
        }

        $crate::grid::serde_as_text!($type);
    };
}
pub(crate) use named_enum;
