//! A finished chain argument: its branches, inference by inference.

use std::sync::Arc;

use crate::grade::{Effect, Statement, Technique};
use crate::grid::{Candidate, Choice};

#[derive(Clone, Debug)]
pub(super) enum Cause {
    Assumed,
    /// Its premise is on, and is in its cell, a peer or a partner.
    Weak,
    /// It is the last option of the choice.
    Strong(Choice),
    /// A pattern has appeared among the candidates that are left.
    Pattern(Technique),
    /// A whole chain has.
    Inner(Arc<Proof>),
}

#[derive(Clone, Debug)]
pub(super) struct Inference {
    pub(super) statement: Statement,
    pub(super) cause: Cause,
    pub(super) premises: Vec<Statement>,
}

/// What follows from one assumption, premises first, up to the statement that matters.
pub(super) type Branch = Vec<Inference>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Form {
    /// One branch, from a statement back to itself.
    Cycle,
    /// One branch, from a statement to its negation.
    Refutation,
    /// A candidate on, and the same candidate off, agree on a statement.
    Double,
    /// So do all options of a choice.
    Cases(Choice),
    /// Two branches from one assumption disagree.
    Contradiction,
}

#[derive(Debug)]
pub(super) struct Proof {
    pub(super) form: Form,
    pub(super) branches: Vec<Branch>,
    pub(super) effect: Effect,
    /// The number of statements, with those of inner chains. It sets the rating.
    pub(super) size: usize,
}

impl Proof {
    pub(super) fn linear(form: Form, branch: Branch, effect: Effect, size: usize) -> Self {
        Self { form, branches: vec![branch], effect, size }
    }

    pub(super) fn inferences(&self) -> impl Iterator<Item = &Inference> {
        self.branches.iter().flatten()
    }

    /// The choices that the argument takes to have no further options.
    pub(super) fn choices(&self) -> impl Iterator<Item = Choice> {
        let split = match self.form {
            Form::Cases(choice) => Some(choice),
            _ => None,
        };
        let links = self.inferences().filter_map(|inference| match inference.cause {
            Cause::Strong(choice) => Some(choice),
            _ => None,
        });
        links.chain(split)
    }

    pub(super) fn candidates(&self) -> impl Iterator<Item = Candidate> {
        self.inferences().map(|inference| inference.statement.candidate())
    }

    pub(super) fn argues_like(&self, other: &Self) -> bool {
        let statement = |inference: &Inference| inference.statement;
        self.size == other.size
            && self.inferences().map(statement).eq(other.inferences().map(statement))
    }
}

/// The tenths that a chain's size adds. The table goes on in the same way.
///
/// | Statements, up to | 6 | 8 | 10 | 14 | 18 | 26 | 34 | 50 |
/// |---|---|---|---|---|---|---|---|---|
/// | Tenths | 0 | 1 | 2 | 3 | 4 | 5 | 6 | 7 |
pub(super) fn increment(size: usize) -> usize {
    match size.saturating_sub(3) {
        ..4 => 0,
        steps => {
            let octave = steps.ilog2() as usize;
            2 * octave - 3 + (steps >> (octave - 1) & 1)
        }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn increments_follow_the_published_table() {
        let last_sizes = [6, 8, 10, 14, 18, 26, 34, 50, 66, 98, 130, 194, 258, 386, 514, 770, 1026];
        for size in 1..=1026 {
            assert_eq!(
                Some(super::increment(size)),
                last_sizes.iter().position(|&last| size <= last)
            );
        }
    }
}
