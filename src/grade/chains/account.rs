//! The account of a chain, link by link. A long one gets a line for each branch and each inner
//! chain, and one in Eureka notation.

use std::collections::HashSet;
use std::sync::Arc;

use super::proof::{Branch, Cause, Form, Inference, Proof};
use crate::grade::{Account, IntoValue, Reason, Value, reason};
use crate::grid::{Candidate, Cell, Choice};

/// A chain of more statements is long. A skyscraper has just so many.
const SHORT: usize = 6;

/// `cells` are all those of the grid.
pub(super) fn account(proof: &Proof, cells: &mut dyn Iterator<Item = Cell>) -> Account {
    let (is_long, mut inner) = (proof.size > SHORT, InnerChains::default());
    let mut account = Account::new(inner.argument(proof, is_long), proof.candidates())
        .relying_on(proof.choices());
    // An inner chain may add more to the list.
    while let Some(next) = inner.0.get(account.inner_chains.len()).cloned() {
        let (number, chain) = (account.inner_chains.len() + 1, inner.argument(&next, false));
        account.inner_chains.push(reason!("inner-chain", number, chain, effect = &next.effect));
    }
    if is_long {
        let branches = Value::list(proof.branches.iter().map(|branch| inner.eureka(branch)));
        account.notation = Some(reason!("eureka-branches", branches));
    }
    let mut drawn = HashSet::new();
    for Inference { statement, premises, .. } in proof.inferences() {
        let links = premises.iter().map(|&premise| (premise, *statement));
        account.links.extend(links.filter(|&link| drawn.insert(link)));
    }
    // A pattern within a chain can rest on any cell.
    let is_pattern = |step: &Inference| matches!(step.cause, Cause::Pattern(_) | Cause::Inner(_));
    if proof.inferences().any(is_pattern) {
        return account.relying_on(cells.map(Choice::Cell));
    }
    account
}

/// Those met so far. Each is known by its place here, from 1.
#[derive(Default)]
struct InnerChains(Vec<Arc<Proof>>);

impl InnerChains {
    fn number(&mut self, proof: &Arc<Proof>) -> usize {
        let is_same = |known: &Arc<Proof>| known.effect == proof.effect && known.argues_like(proof);
        let place = self.0.iter().position(is_same).unwrap_or_else(|| {
            self.0.push(Arc::clone(proof));
            self.0.len() - 1
        });
        place + 1
    }

    fn argument(&mut self, proof: &Proof, is_long: bool) -> Reason {
        let branches = Value::list(proof.branches.iter().map(|branch| self.branch(branch)));
        let ending = match proof.form {
            Form::Cycle => reason!("cycle"),
            Form::Refutation => reason!("refutation"),
            Form::Contradiction => {
                let Candidate { cell, digit } = proof.candidates().last().unwrap_or_default();
                reason!("contradiction", cell, digit)
            }
            Form::Double => reason!("both-cases"),
            Form::Cases(Choice::Cell(cell)) => reason!("every-candidate", cell),
            Form::Cases(Choice::House(house, digit)) => reason!("every-place", digit, house),
        };
        if is_long {
            reason!("long-chain", branches, ending)
        } else {
            reason!("short-chain", branches, ending)
        }
    }

    fn branch(&mut self, branch: &Branch) -> Reason {
        let assumption = branch[0].statement;
        if branch.len() == 1 {
            return reason!("bare-branch", assumption);
        }
        let steps = branch.windows(2).map(|pair| {
            let step = self.inference(&pair[1]);
            if pair[1].premises.contains(&pair[0].statement) {
                reason!("then-follows", step)
            } else {
                reason!("also-follows", step)
            }
        });
        reason!("branch", assumption, steps = Value::list(steps))
    }

    fn inference(&mut self, Inference { statement, cause, premises }: &Inference) -> Value {
        let (claim, subject) = (*statement, statement.candidate());
        let reason = match (cause, premises.first().map(|premise| premise.candidate())) {
            (Cause::Weak, Some(Candidate { cell, digit })) => {
                if cell == subject.cell {
                    reason!("by-cell", claim, digit)
                } else if digit == subject.digit {
                    reason!("by-peer", claim, cell)
                } else {
                    reason!("by-partner", claim, cell)
                }
            }
            (Cause::Strong(Choice::Cell(_)), _) => reason!("by-last-candidate", claim),
            (&Cause::Strong(Choice::House(house, _)), _) => {
                reason!("by-last-place", claim, house)
            }
            (&Cause::Pattern(technique), _) => {
                let premises = Value::list(premises.iter().copied());
                reason!("by-pattern", claim, technique, premises)
            }
            (Cause::Inner(proof), _) => {
                reason!("by-inner-chain", claim, number = self.number(proof))
            }
            (Cause::Assumed | Cause::Weak, _) => return claim.into_value(),
        };
        reason.into_value()
    }

    /// Where a statement does not follow from the one before it alone, a new stretch starts from
    /// all its premises.
    fn eureka(&mut self, branch: &Branch) -> Reason {
        let (mut terms, mut previous) = (Vec::new(), None);
        for &Inference { statement: to, ref cause, ref premises } in branch {
            if previous.replace(to).is_some_and(|previous| premises[..] != [previous]) {
                let premises = premises.iter().map(|&to| reason!("eureka-start", to));
                terms.push(reason!("eureka-restart", premises = Value::list(premises)));
            }
            terms.push(match cause {
                Cause::Assumed => reason!("eureka-start", to),
                Cause::Weak => reason!("eureka-weak", to),
                Cause::Strong(_) => reason!("eureka-strong", to),
                &Cause::Pattern(technique) => reason!("eureka-pattern", technique, to),
                Cause::Inner(proof) => {
                    reason!("eureka-inner-chain", number = self.number(proof), to)
                }
            });
        }
        reason!("eureka-branch", terms = Value::list(terms))
    }
}
