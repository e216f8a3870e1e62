//! The record of every statement that a search has derived, and of what it was derived from.

use std::sync::Arc;

use super::proof::{Branch, Cause, Inference, Proof};
use crate::grade::Statement;
use crate::grid::Candidate;

pub(super) type Line = u32;

/// Enough for most searches never to move their records.
const USUAL_LINES: usize = 1 << 15;

struct Record {
    statement: Statement,
    /// A cheap floor under the number of statements in its derivation.
    height: u16,
    /// Where its premises begin in `citations`.
    premises: u32,
    cause: Cause,
}

pub(super) struct Ledger {
    records: Vec<Record>,
    citations: Vec<Line>,
    /// The sum of the sizes of the inner chains that its records hold.
    pub(super) inner_statements: usize,
}

impl Ledger {
    /// Line 0 is a blank, so that a zeroed table of lines means that nothing is known.
    pub(super) fn new() -> Self {
        let mut ledger = Self {
            records: Vec::with_capacity(USUAL_LINES),
            citations: Vec::with_capacity(2 * USUAL_LINES),
            inner_statements: 0,
        };
        ledger.write(Statement::off(Candidate::default()), Cause::Assumed);
        ledger
    }

    pub(super) fn end(&self) -> Line {
        self.records.len() as Line
    }

    /// Its memory, counted in records. A statement of an inner chain takes that of three.
    pub(super) fn weight(&self) -> usize {
        self.records.len() + 3 * self.inner_statements
    }

    #[inline]
    pub(super) fn write(&mut self, statement: Statement, cause: Cause) -> Line {
        self.records.push(Record {
            statement,
            height: 1,
            premises: self.citations.len() as u32,
            cause,
        });
        self.end() - 1
    }

    /// Adds a premise to the last line.
    #[inline]
    pub(super) fn cite(&mut self, premise: Line) {
        self.citations.push(premise);
        let height = self.records[premise as usize].height + 1;
        if let Some(last) = self.records.last_mut() {
            last.height = last.height.max(height);
        }
    }

    /// Takes over the lines of another, and tells by how much their numbers have risen.
    pub(super) fn append(&mut self, other: Self) -> Line {
        let (offset, cited) = (self.end(), self.citations.len() as u32);
        let moved = |record: Record| Record { premises: record.premises + cited, ..record };
        self.records.extend(other.records.into_iter().map(moved));
        self.citations.extend(other.citations.into_iter().map(|line| line + offset));
        offset
    }

    pub(super) fn statement(&self, line: Line) -> Statement {
        self.records[line as usize].statement
    }

    pub(super) fn height(&self, line: Line) -> usize {
        self.records[line as usize].height.into()
    }

    fn premises(&self, line: Line) -> &[Line] {
        let next = self.records.get(line as usize + 1);
        let end = next.map_or(self.citations.len(), |next| next.premises as usize);
        &self.citations[self.records[line as usize].premises as usize..end]
    }

    /// Sets `lines` to `end` and all that it rests on, in ascending order.
    fn derivation(&self, end: Line, lines: &mut Vec<Line>) {
        lines.clear();
        lines.push(end);
        // Premises come before their conclusions, so one sweep from the back meets them all.
        let mut done = 0;
        while done < lines.len() {
            for &premise in self.premises(lines[lines.len() - 1 - done]) {
                if let Err(place) = lines.binary_search(&premise) {
                    lines.insert(place, premise);
                }
            }
            done += 1;
        }
    }

    /// The statements of each branch, even those that branches share, and each inner chain once.
    pub(super) fn size(&self, ends: &[Line], scratch: &mut Vec<Line>) -> usize {
        let mut size = 0;
        let mut inner: Vec<&Arc<Proof>> = Vec::new();
        for &end in ends {
            self.derivation(end, scratch);
            size += scratch.len();
            for &line in scratch.iter() {
                if let Cause::Inner(proof) = &self.records[line as usize].cause
                    && !inner.iter().any(|counted| counted.argues_like(proof))
                {
                    size += proof.size;
                    inner.push(proof);
                }
            }
        }
        size
    }

    pub(super) fn branch(&self, end: Line) -> Branch {
        let mut lines = Vec::new();
        self.derivation(end, &mut lines);
        let inference = |line: Line| Inference {
            statement: self.statement(line),
            cause: self.records[line as usize].cause.clone(),
            premises: self.premises(line).iter().map(|&premise| self.statement(premise)).collect(),
        };
        lines.into_iter().map(inference).collect()
    }
}
