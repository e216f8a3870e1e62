//! Recomputes what one record claims.

use serde_json::{Value, json};

use super::difference::differences;
use super::fields::doubled;
use super::{Entry, Extra, Header, Record, Report, listed_claims};

/// What was found of one record. Its index is not checked here: that takes its neighbours.
pub(super) struct Verdict {
    pub(super) faults: Vec<String>,
    /// Whether it stands in a seeded pack, and is a puzzle such as that pack's request asks for.
    pub(super) meets_request: bool,
}

impl From<Vec<String>> for Verdict {
    fn from(faults: Vec<String>) -> Self {
        Self { faults, meets_request: false }
    }
}

/// `pack` is the header of the pack that the record stands in, if any.
pub(super) fn verdict(record: &Record, pack: Option<&Header>) -> Verdict {
    let mut verdict = check(record, pack).unwrap_or_else(|fault| vec![fault].into());
    verdict.faults.extend(record.json().into_iter().flat_map(doubled));
    verdict
}

fn check(record: &Record, pack: Option<&Header>) -> Result<Verdict, String> {
    let solved = record.grid().solve();
    let puzzle = solved.map_err(|flaw| format!("`puzzle` is not sound: {flaw}"))?;
    let Some(json) = record.json() else {
        return Ok(listed_claims::faults(record.claims(), &puzzle).into());
    };
    let claimed: Value = serde_json::from_str(json).map_err(|error| error.to_string())?;
    let has = |field| claimed.get(field).is_some();
    let extras = record.extras();
    if pack.is_none() && has("status") {
        let is_graded = has("rating") || has("rating_at_least");
        let graded = is_graded.then(|| Report::grade(record.grid(), extras));
        let report = graded.unwrap_or_else(|| Report::solved(puzzle));
        return Ok(differences(&claimed, &json!(report)).into());
    }
    let ungraded = |limit| format!("`rating` cannot be checked: {limit}");
    let grade = puzzle.grade().map_err(ungraded)?;
    let index = record.index().unwrap_or_default();
    let origin = pack.and_then(Header::origin);
    let mut extras = extras.to_vec();
    if origin.is_some_and(|origin| origin.request().has_levels()) {
        extras.extend([Extra::Level, Extra::Minutes]);
    }
    let date = origin.map_or(record.date(), |origin| origin.date_of(index));
    let entry = Entry::new(index, &puzzle, &grade, &extras).map_err(ungraded)?.dated(date);
    let mut actual = json!(entry);
    match claimed.get("index") {
        Some(index) => actual["index"] = index.clone(),
        None => drop(actual.as_object_mut().and_then(|fields| fields.remove("index"))),
    }
    let mut verdict = Verdict::from(differences(&claimed, &actual));
    match origin.map(|origin| origin.request().check(index, &puzzle, &grade)) {
        Some(Ok(())) => verdict.meets_request = true,
        Some(Err(cause)) => {
            verdict.faults.push(format!("`puzzle` does not meet the `request`: {cause}"));
        }
        None => {}
    }
    Ok(verdict)
}
