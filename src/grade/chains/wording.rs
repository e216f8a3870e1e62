//! A chain spelled out link by link.

use super::proof::{Branch, Form, Inference, Proof, Reason};
use crate::grade::{Account, Words};
use crate::grid::{Candidate, Constraint, Geometry, list};

const CYCLE_ENDING: &str = "The loop closes, and works backwards too. Wherever two of its cells \
    see each other on a digit, one of them must hold it";

pub(super) fn account<G: Geometry>(say: Words<G>, proof: &Proof) -> Account {
    let mut account = Account::new(argument(say, proof), proof.candidates());
    for inference in proof.inferences() {
        for link in inference.premises.iter().map(|&premise| (premise, inference.statement)) {
            if !account.links.contains(&link) {
                account.links.push(link);
            }
        }
    }
    account
}

fn argument<G: Geometry>(say: Words<G>, proof: &Proof) -> String {
    let branches: Vec<String> = proof.branches.iter().map(|each| branch(say, each)).collect();
    let ending = match proof.form {
        Form::Cycle => CYCLE_ENDING.to_owned(),
        Form::Refutation => "That contradicts the start".to_owned(),
        Form::Contradiction => {
            let Candidate { cell, digit } = proof.candidates().last().unwrap_or_default();
            format!("But {} cannot both be and not be {}", say.cell(cell), say.digit(digit))
        }
        Form::Double => "Both cases agree".to_owned(),
        Form::Cases(Constraint::Cell(cell)) => {
            format!("Every candidate of {} agrees", say.cell(cell))
        }
        Form::Cases(Constraint::House(house, digit)) => {
            format!("Every place for {} in {} agrees", say.digit(digit), say.house(house))
        }
    };
    format!("{}. {ending}", branches.join(". "))
}

fn branch<G: Geometry>(say: Words<G>, branch: &Branch) -> String {
    let mut text = branch
        .first()
        .map(|assumption| format!("If {}", inference(say, assumption)))
        .unwrap_or_default();
    for (previous, step) in branch.iter().zip(branch.iter().skip(1)) {
        let joint = if step.premises.contains(&previous.statement) { "then" } else { "and" };
        text += &format!(", {joint} {}", inference(say, step));
    }
    if branch.len() == 1 { text + ", there is nothing to show" } else { text }
}

fn inference<G: Geometry>(say: Words<G>, inference: &Inference) -> String {
    let (claim, subject) = (say.statement(inference.statement), inference.statement.candidate());
    let premises = || list(inference.premises.iter().map(|&premise| say.statement(premise)), "and");
    let why =
        match (&inference.reason, inference.premises.first().map(|premise| premise.candidate())) {
            (Reason::Weak, Some(cause)) if cause.cell == subject.cell => {
                format!("it is {}", say.digit(cause.digit))
            }
            (Reason::Weak, Some(cause)) => format!("it sees {}", say.cell(cause.cell)),
            (Reason::Strong(Constraint::Cell(_)), _) => "its last candidate".to_owned(),
            (Reason::Strong(Constraint::House(house, _)), _) => {
                format!("the last place in {}", say.house(*house))
            }
            (Reason::Pattern(technique), _) => format!("by {technique}, now that {}", premises()),
            (Reason::Inner(proof), _) => format!(
                "by an inner chain: {}, so {}",
                argument(say, proof),
                say.effect(&proof.effect)
            ),
            (Reason::Assumed | Reason::Weak, _) => return claim,
        };
    format!("{claim} ({why})")
}
