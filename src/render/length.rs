//! Lengths on paper.

use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::grid::shortened;

// In points.
pub(super) const INCH: f32 = 72.0;
pub(super) const MILLIMETRE: f32 = INCH / 25.4;
const UNITS: [(&str, f32); 3] = [("mm", MILLIMETRE), ("cm", 10.0 * MILLIMETRE), ("in", INCH)];
/// From a stamp to a newspaper's page.
const MILLIMETRES: RangeInclusive<f32> = 10.0..=600.0;

/// The width at which a grid is printed, from 10 to 600 mm. Its text is a number with `mm`, `cm` or `in`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Width {
    pub(super) points: f32,
}

/// Why a text is no [`Width`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{0}` is no width; give 10 to 600 mm with its unit, such as 85mm, 8.5cm or 3.25in")]
pub struct WidthError(String);

impl FromStr for Width {
    type Err = WidthError;

    fn from_str(text: &str) -> Result<Self, WidthError> {
        let typed = text.trim().to_lowercase().replace(',', ".");
        let points = |(number, unit): (&str, f32)| Some(number.trim().parse::<f32>().ok()? * unit);
        let points = split_unit(&typed).and_then(points);
        let fitting = points.filter(|it| MILLIMETRES.contains(&(it / MILLIMETRE).round()));
        fitting.map(|points| Self { points }).ok_or_else(|| WidthError(shortened(text).into()))
    }
}

/// What stands before the unit that ends the text, and that unit in points.
pub(super) fn split_unit(text: &str) -> Option<(&str, f32)> {
    UNITS.iter().find_map(|&(name, unit)| Some((text.strip_suffix(name)?, unit)))
}
