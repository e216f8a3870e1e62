//! Recomputes what a table's row or an ipuz file claims. Their values are text that may have been
//! through a spreadsheet, so they are compared for their meaning, not letter for letter.

use super::difference::quoted;
use super::record::Claim;
use crate::generate::Date;
use crate::grade::Grade;
use crate::grid::Puzzle;

pub(super) fn faults(claims: &[Claim], puzzle: &Puzzle) -> Vec<String> {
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
        "level" => puzzle.level()?.to_string(),
        "needs" => puzzle.needs().ok()??.to_string(),
        "position" => puzzle.position_needing(puzzle.needs().ok()??)?.to_string(),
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
