//! The difficulty as one value: a level or a band, or a cycle of either.

use std::fmt::Display;

use serde_json::Value as Json;

use super::cycle::listed;
use super::setting::Value;
use super::{Cycle, Profile, RequestError};
use crate::grade::{Difficulty, TOP_LEVEL};
use crate::grid::shortened;

/// Each takes both scales. A value goes to the one whose scale it is on.
pub(super) const FIELDS: [&str; 2] = ["difficulty", "level"];

impl Profile {
    /// Adds a difficulty as people type it: `3`, `1-7`, `level-3`, `hard` or `easy,hard`. A level
    /// and a band narrow each other, but two that differ on one scale are an error.
    ///
    /// ```
    /// let profile = sudokusmith::Profile::new().and_difficulty("4")?.and_difficulty("hard")?;
    /// assert_eq!(profile.resolve()?.level(), Some(4));
    /// assert!(profile.and_difficulty("5").is_err());
    /// # Ok::<(), sudokusmith::RequestError>(())
    /// ```
    pub fn and_difficulty(self, text: &str) -> Result<Self, RequestError> {
        self.and_difficulty_value(&text.into())
    }

    pub(super) fn and_difficulty_value(self, value: &Json) -> Result<Self, RequestError> {
        let added = Self::of_difficulty(value)?;
        refuse_twice("level", &self.level, &added.level)?;
        refuse_twice("difficulty", &self.difficulty, &added.difficulty)?;
        Ok(added.or(self))
    }

    pub(super) fn of_difficulty(value: &Json) -> Result<Self, RequestError> {
        let typed = listed(value);
        let text = typed.to_lowercase().replace("level-", "").replace("level ", "");
        let mut words = text.split([',', '-', '–']).map(str::trim);
        let has_number = words.clone().any(|word| word.starts_with(char::is_numeric));
        if has_number && words.any(|word| word.parse::<Difficulty>().is_ok()) {
            return Err(RequestError::unreadable(format_args!(
                "`{}` mixes levels and bands; a cycle keeps to one scale",
                shortened(&typed)
            )));
        }
        if has_number {
            return Ok(Self { level: Some(Value::read("level", &text.into())?), ..Self::new() });
        }
        let bands = Value::read("difficulty", &typed.into()).map_err(|error| {
            RequestError::unreadable(format_args!("{error} (levels go from 1 to {TOP_LEVEL})"))
        })?;
        Ok(Self { difficulty: Some(bands), ..Self::new() })
    }
}

fn refuse_twice<T: Display + PartialEq>(
    scale: &str,
    first: &Option<Cycle<T>>,
    second: &Option<Cycle<T>>,
) -> Result<(), RequestError> {
    match (first, second) {
        (Some(first), Some(second)) if first != second => Err(RequestError::unreadable(
            format_args!("the {scale} is given twice, as {first} and as {second}; give it once"),
        )),
        _ => Ok(()),
    }
}
