//! A chain spelled out link by link. A long one gets a line for each branch and each inner chain,
//! and one in Eureka notation.

use std::sync::Arc;

use super::proof::{Branch, Form, Inference, Proof, Reason};
use crate::grade::{Account, Statement, Words};
use crate::grid::{Candidate, Constraint, Geometry, Set, list};

/// A chain of more statements is long. A skyscraper has just so many.
const SHORT: usize = 6;

const CYCLE_ENDING: &str = "The loop closes, and works backwards too. Wherever two of its cells \
    see each other on a digit, one of them must hold it";

pub(super) fn account<G: Geometry>(say: Words<G>, proof: &Proof) -> Account {
    let is_long = proof.size > SHORT;
    let mut writer = Writer { say, inner: Vec::new() };
    let argument = writer.argument(proof, if is_long { ".\n" } else { ". " });
    let mut account = Account::new(argument, proof.candidates()).relying_on(proof.constraints());
    // Writing an inner chain may add more to the list.
    while let Some(inner) = writer.inner.get(account.notes.len()).cloned() {
        let (argument, effect) = (writer.argument(&inner, ". "), say.effect(&inner.effect));
        account
            .notes
            .push(format!("Inner chain {}: {argument}, so {effect}", account.notes.len() + 1));
    }
    if is_long {
        let branches: Vec<String> = proof.branches.iter().map(|each| writer.eureka(each)).collect();
        account.notes.push(format!("In Eureka notation: {}", branches.join(" || ")));
    }
    for inference in proof.inferences() {
        for link in inference.premises.iter().map(|&premise| (premise, inference.statement)) {
            if !account.links.contains(&link) {
                account.links.push(link);
            }
        }
    }
    // A pattern within a chain can rest on any cell.
    let has_pattern =
        |step: &Inference| matches!(step.reason, Reason::Pattern(_) | Reason::Inner(_));
    let cells = say.geometry.cells().iter().map(Constraint::Cell);
    if proof.inferences().any(has_pattern) { account.relying_on(cells) } else { account }
}

struct Writer<G> {
    say: Words<G>,
    /// The inner chains met so far. Each is known by its place here, from 1.
    inner: Vec<Arc<Proof>>,
}

impl<G: Geometry> Writer<G> {
    fn argument(&mut self, proof: &Proof, joint: &str) -> String {
        let say = self.say;
        let mut parts: Vec<String> = proof.branches.iter().map(|each| self.branch(each)).collect();
        parts.push(match proof.form {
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
        });
        parts.join(joint)
    }

    fn branch(&mut self, branch: &Branch) -> String {
        let assumption = branch.first().map(|assumption| self.inference(assumption));
        let mut text = format!("If {}", assumption.unwrap_or_default());
        for (previous, step) in branch.iter().zip(branch.iter().skip(1)) {
            let joint = if step.premises.contains(&previous.statement) { "then" } else { "and" };
            text += &format!(", {joint} {}", self.inference(step));
        }
        if branch.len() == 1 { text + ", there is nothing to show" } else { text }
    }

    fn inference(&mut self, inference: &Inference) -> String {
        let say = self.say;
        let (claim, subject) =
            (say.statement(inference.statement), inference.statement.candidate());
        let premises = || list(inference.premises.iter().map(|&each| say.statement(each)), "and");
        let cause = inference.premises.first().map(|premise| premise.candidate());
        let why = match (&inference.reason, cause) {
            (Reason::Weak, Some(cause)) if cause.cell == subject.cell => {
                format!("it is {}", say.digit(cause.digit))
            }
            (Reason::Weak, Some(cause)) if cause.digit != subject.digit => {
                format!("it is next to {}", say.cell(cause.cell))
            }
            (Reason::Weak, Some(cause)) => format!("it sees {}", say.cell(cause.cell)),
            (Reason::Strong(Constraint::Cell(_)), _) => "its last candidate".to_owned(),
            (Reason::Strong(Constraint::House(house, _)), _) => {
                format!("the last place in {}", say.house(*house))
            }
            (Reason::Pattern(technique), _) => format!("by {technique}, now that {}", premises()),
            (Reason::Inner(proof), _) => format!("by inner chain {}", self.number(proof)),
            (Reason::Assumed | Reason::Weak, _) => return claim,
        };
        format!("{claim} ({why})")
    }

    fn number(&mut self, proof: &Arc<Proof>) -> usize {
        let is_same = |known: &Arc<Proof>| known.effect == proof.effect && known.argues_like(proof);
        let place = self.inner.iter().position(is_same).unwrap_or_else(|| {
            self.inner.push(Arc::clone(proof));
            self.inner.len() - 1
        });
        place + 1
    }

    /// `-` is a weak link and `=` a strong one. Where a statement does not follow from the one
    /// before it alone, a new stretch starts from all its premises.
    fn eureka(&mut self, branch: &Branch) -> String {
        let say = self.say;
        let node = |statement: Statement| {
            let Candidate { cell, digit } = statement.candidate();
            say.eureka(digit, G::Cells::single(cell))
        };
        let (mut text, mut previous) = (String::new(), None);
        for Inference { statement, reason, premises } in branch {
            if previous.replace(*statement).is_some_and(|previous| premises[..] != [previous]) {
                text += &format!(
                    "; {}",
                    premises.iter().copied().map(node).collect::<Vec<_>>().join("|")
                );
            }
            text += &match reason {
                Reason::Assumed => String::new(),
                Reason::Weak => " - ".to_owned(),
                Reason::Strong(_) => " = ".to_owned(),
                Reason::Pattern(technique) => format!(" = [{technique}] - "),
                Reason::Inner(proof) => format!(" = [chain {}] - ", self.number(proof)),
            };
            text += &node(*statement);
        }
        text
    }
}
