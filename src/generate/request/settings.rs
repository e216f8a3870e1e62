//! The one list of settings. The profile, its file, the request, the pack's schema and the
//! command's flags all follow from it.

use serde::Serialize;
use serde_json::Value as Json;

use super::setting::Value;
use super::{Cycle, RequestError, Setting, Span, Wish};
use crate::grade::{Difficulty, Rating, Technique};
use crate::grid::{Pattern, Rules, Symmetry};

/// A row is `name: type in a profile => type in a request, help`. With `unless`, a pack leaves the
/// setting out while that test holds. A new setting needs it, or every pack's bytes would change.
macro_rules! settings {
    ($($name:ident: $type:ty => $resolved:ty $(, unless $unset:literal)?; $help:literal)*) => {
        /// Settings that describe puzzles, each of them optional: a profile file, or a command's flags.
        ///
        /// ```
        /// use sudokusmith::{Difficulty, Profile, Symmetry, Technique};
        ///
        /// let profile = Profile::new().difficulty(Difficulty::Hard).require(&[Technique::XWing]);
        /// let request = profile.symmetry(Symmetry::Mirror).resolve()?;
        /// assert_eq!(request.clues(), Some(17..=31));
        /// # Ok::<(), sudokusmith::RequestError>(())
        /// ```
        #[derive(Clone, Debug, Default, PartialEq)]
        #[must_use]
        pub struct Profile {
            $(pub(super) $name: Option<$type>,)*
        }

        /// Everything that describes the puzzles wanted. It comes from [`Profile::resolve`], or
        /// from a [`Difficulty`].
        #[derive(Clone, Debug, PartialEq, Serialize)]
        pub struct Request {
            $($(#[serde(skip_serializing_if = $unset)])? pub(crate) $name: $resolved,)*
        }

        impl Setting {
            /// Every setting of a profile.
            pub const ALL: &'static [Self] = &[
                $(Self {
                    name: stringify!($name),
                    help: $help,
                    kind: <$type>::KIND,
                    is_always_stored: <[&str]>::is_empty(&[$($unset)?]),
                },)*
            ];
        }

        impl Profile {
            /// Sets the setting of that name, if there is one.
            pub(super) fn read(&mut self, name: &str, json: &Json) -> Result<(), RequestError> {
                match name {
                    $(stringify!($name) => self.$name = Some(Value::read(name, json)?),)*
                    _ => {}
                }
                Ok(())
            }

            /// Each of these settings, or else that of `other`.
            pub(super) fn or(self, other: Self) -> Self {
                Self { $($name: self.$name.or(other.$name),)* }
            }

            /// The settings as they stand, with each type's default for those that are not set.
            pub(super) fn as_request(&self) -> Request {
                Request { $($name: self.$name.clone().map(Into::into).unwrap_or_default(),)* }
            }
        }

        impl Request {
            /// A profile that spells out every setting.
            pub(super) fn as_profile(&self) -> Profile {
                Profile { $($name: self.$name.clone().into(),)* }
            }
        }
    };
}

// In the order of a pack's `request`.
settings! {
    difficulty: Cycle<Difficulty> => Option<Cycle<Difficulty>>, unless "Option::is_none";
        "A built-in profile, which supplies the rating and the clues, or several to take in turn"
    level: Cycle<u8> => Option<Cycle<u8>>, unless "Option::is_none";
        "How hard it is for a person, from 1 to 8, or several levels to take in turn"
    needs: Technique => Option<Technique>, unless "Option::is_none";
        "The player's ladder up to this technique solves the puzzle, and the ladder below it does not"
    size: usize => usize;
        "The number of digits: 4, 6, 8, 9, 10, 12, 16 or 25, and for a jigsaw 5 to 9"
    variant: Rules => Rules;
        "The rules: a variant, or several with + between them"
    rating: Span<Rating> => Span<Rating>;
        "A Sudoku Explainer rating, or a range with its ends included: 4.2, 2.6-4.1"
    clues: Span<usize> => Option<Span<usize>>, unless "Option::is_none";
        "The number of givens"
    symmetry: Symmetry => Symmetry;
        "The symmetry of the givens"
    minimal: bool => bool;
        "No clue (with a symmetry, no orbit of clues) can go without losing uniqueness"
    require: Vec<Technique> => Vec<Technique>, unless "Vec::is_empty";
        "Techniques that the graded solve uses"
    forbid: Vec<Technique> => Vec<Technique>, unless "Vec::is_empty";
        "Techniques that the graded solve does not use, nor the player's where that is asked about"
    hardest: Technique => Option<Technique>, unless "Option::is_none";
        "The technique of the graded solve's hardest step"
    minutes: Span<f64> => Option<Span<f64>>, unless "Option::is_none";
        "The estimated solving time (classic 9x9)"
    toolkit: Span<u8> => Option<Span<u8>>, unless "Option::is_none";
        "The level whose techniques are needed, up to the level whose techniques are allowed"
    toolkit_steps: usize => Option<usize>, unless "Option::is_none";
        "How many times, at least, the needed toolkit is the only way to the next digit"
    cage_size: Span<usize> => Option<Span<usize>>, unless "Option::is_none";
        "The number of cells in a killer's cage [default: mostly 2 to 5]"
    pattern: Pattern => Option<Pattern>, unless "Option::is_none";
        "The cells on which the clues stand, with . for a blank; it replaces the symmetry and the clue range"
    givens: Wish => Option<Wish>, unless "Option::is_none";
        "A grid of clues that every puzzle has, among others"
    solution: Wish => Option<Wish>, unless "Option::is_none";
        "A grid of digits that every solution has: a few, or all"
}
