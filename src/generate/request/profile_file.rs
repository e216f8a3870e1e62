//! Profiles from text: JSON files, and single settings as flags spell them.

use serde_json::{Map, Value};

use super::{Profile, RequestError, Setting};
use crate::grid::UnknownName;

/// Fields that are only for the people who read a file.
const REMARKS: [&str; 2] = ["name", "description"];

impl Profile {
    /// Reads a profile file. A misspelt field is an error that suggests the right one.
    ///
    /// ```
    /// let profile = sudokusmith::Profile::from_json(r#"{"rating": "3.0-4.2", "clues": 28}"#)?;
    /// assert_eq!(profile.resolve()?.clues(), Some(28..=28));
    /// # Ok::<(), sudokusmith::RequestError>(())
    /// ```
    pub fn from_json(json: &str) -> Result<Self, RequestError> {
        Self::from_fields(&serde_json::from_str(json).map_err(RequestError::unreadable)?)
    }

    /// Sets one field from text, such as `"rating"` to `"2.6-4.1"` or `"require"` to
    /// `"x-wing,naked-pair"`.
    pub fn set(self, field: &str, value: &str) -> Result<Self, RequestError> {
        self.set_value(field, &value.into())
    }

    pub(super) fn from_fields(fields: &Map<String, Value>) -> Result<Self, RequestError> {
        fields
            .iter()
            .try_fold(Self::new(), |profile, (field, value)| profile.set_value(field, value))
    }

    fn set_value(mut self, field: &str, value: &Value) -> Result<Self, RequestError> {
        let known: Vec<&str> =
            REMARKS.into_iter().chain(Setting::ALL.iter().map(Setting::name)).collect();
        // Flags join words with a hyphen.
        let name = field.replace('-', "_");
        if !known.contains(&name.as_str()) {
            return Err(RequestError::unreadable(UnknownName::new("field", field, &known)));
        }
        if !value.is_null() {
            self.read(&name, value)?;
        }
        Ok(self)
    }
}
