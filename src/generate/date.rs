//! The days of a calendar of puzzles.

use std::fmt;
use std::str::FromStr;

use chrono::{Datelike, NaiveDate};

use crate::grid::{serde_as_text, shortened};

/// A day from 0001-01-01 to 9999-12-31, written like that.
///
/// ```
/// use sudokusmith::{Date, Generator, Profile};
///
/// let week = Profile::new().levels(&[1, 2, 3, 4, 5, 6, 7]).resolve()?;
/// let tuesday: Date = "2027-01-05".parse()?;
/// let made = Generator::new(&week, "daily").dated().puzzle(tuesday.index())?;
/// assert_eq!((made.date(), made.puzzle().level()), (Some(tuesday), 2));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Date(NaiveDate);

/// A text that is no [`Date`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{0}` is not a day of the calendar written as YYYY-MM-DD, such as 2027-01-31")]
pub struct DateError(String);

impl Date {
    /// The index of this day's puzzle: the days since 0001-01-01. That was a Monday, so a cycle of
    /// seven starts on Mondays.
    pub fn index(self) -> u64 {
        self.0.num_days_from_ce() as u64 - 1
    }

    /// The day with that [index](Date::index), unless it is after the year 9999.
    pub fn from_index(index: u64) -> Option<Self> {
        Self::new(NaiveDate::from_num_days_from_ce_opt(i32::try_from(index).ok()?.checked_add(1)?)?)
    }

    fn new(day: NaiveDate) -> Option<Self> {
        (1..=9999).contains(&day.year()).then_some(Self(day))
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0.to_string())
    }
}

impl FromStr for Date {
    type Err = DateError;

    /// Only the one spelling is read, since `01-02-03` could mean any of three days.
    fn from_str(text: &str) -> Result<Self, DateError> {
        let date = text.trim().parse().ok().and_then(Self::new);
        date.filter(|date| date.to_string() == text.trim())
            .ok_or_else(|| DateError(shortened(text).into()))
    }
}

serde_as_text!(Date);
