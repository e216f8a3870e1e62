//! Recomputes what one record claims.

use serde_json::{Value, json};

use super::difference::{differences, quoted};
use super::fields::doubled;
use super::record::Claim;
use super::{Entry, Extra, Fingerprint, Header, Record, Report};
use crate::generate::Date;
use crate::grade::Grade;
use crate::grid::{Puzzle, Symbols};
use crate::solve::Flaw;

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
pub(super) fn verdict(record: &Record, pack: Option<&Header>, symbols: &Symbols) -> Verdict {
    let mut verdict = check(record, pack, symbols).unwrap_or_else(|fault| vec![fault].into());
    verdict.faults.extend(record.json().into_iter().flat_map(doubled));
    verdict
}

fn check(record: &Record, pack: Option<&Header>, symbols: &Symbols) -> Result<Verdict, String> {
    let solved = record.grid().solve().map_err(|flaw| match flaw {
        Flaw::Invalid(conflict) => conflict.in_symbols(symbols),
        other => other.to_string(),
    });
    let puzzle = solved.map_err(|flaw| format!("`puzzle` is not sound: {flaw}"))?;
    let Some(json) = record.json() else {
        return Ok(faults_of_claims(record.claims(), &puzzle).into());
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

/// Checks what a table's row or an ipuz file claims. Their values are text that may have been through
/// a spreadsheet, so they are compared for their meaning, not letter for letter.
fn faults_of_claims(claims: &[Claim], puzzle: &Puzzle) -> Vec<String> {
    const GRADED: [&str; 6] = ["rating", "pearl", "diamond", "difficulty", "hardest", "techniques"];
    let needs_grade = claims
        .iter()
        .any(|claim| matches!(claim, Claim::Field(field, _) if GRADED.contains(field)));
    let grade = match needs_grade.then(|| puzzle.grade()).transpose() {
        Ok(grade) => grade,
        Err(limit) => return vec![format!("`rating` cannot be checked: {limit}")],
    };
    let fault = |claim: &Claim| match claim {
        Claim::Faulty(fault) => Some(fault.clone()),
        Claim::Field("date", value) => value.parse::<Date>().err().map(|e| format!("`date`: {e}")),
        Claim::Field(field, value) => match truth(field, puzzle, grade.as_ref()) {
            Some(truth) if means_the_same(field, value, &truth) => None,
            Some(truth) => Some(format!("`{field}` is {}, but should be {truth}", quoted(value))),
            None => Some(format!("`{field}` is {}, but should be empty", quoted(value))),
        },
    };
    claims.iter().filter_map(fault).collect()
}

/// The field as our own table has it.
fn truth(field: &str, puzzle: &Puzzle, grade: Option<&Grade>) -> Option<String> {
    Some(match field {
        "id" => puzzle.givens().id(),
        "solution" => puzzle.solution().to_string(),
        "clues" => puzzle.givens().clues().to_string(),
        "size" => puzzle.shape().size().to_string(),
        "status" => "unique".into(),
        "minutes" => format!("{:.1}", puzzle.minutes()?),
        "level" => puzzle.level().to_string(),
        "needs" => puzzle.needs().ok()??.to_string(),
        "position" => puzzle.position_needing(puzzle.needs().ok()??)?.to_string(),
        "canonical" => Fingerprint::of(puzzle.givens()).to_string(),
        "rating" => grade?.rating().to_string(),
        "pearl" => grade?.pearl().to_string(),
        "diamond" => grade?.diamond().to_string(),
        "difficulty" => grade?.difficulty().to_string(),
        "hardest" => grade?.hardest()?.to_string(),
        "techniques" => {
            let uses = grade?.techniques().map(|(name, steps)| format!("{name}:{steps}"));
            uses.collect::<Vec<_>>().join(" ")
        }
        _ => return None,
    })
}

fn means_the_same(field: &str, claimed: &str, truth: &str) -> bool {
    let number = |text: &str| text.replace(',', ".").parse::<f64>().ok();
    let words = |text: &str| {
        let mut words: Vec<String> = text.split_whitespace().map(str::to_lowercase).collect();
        words.sort();
        words
    };
    match field {
        "clues" | "size" | "minutes" | "level" | "rating" | "pearl" | "diamond" => {
            number(claimed) == number(truth)
        }
        _ => words(claimed) == words(truth),
    }
}
