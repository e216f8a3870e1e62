//! Spreads the consequences of one assumption. The order decides each statement's derivation, and
//! so the size of every chain: first in, first out, but any waiting on before any waiting off.

use std::ops::Range;

use super::depth::Depth;
use super::ledger::{Ledger, Line};
use super::links::related;
use super::patterns::{InnerSearch, for_each_elimination};
use super::proof::Cause;
use crate::grade::filling::KnownFillings;
use crate::grade::{Statement, Task, Work};
use crate::grid::{Candidate, Choice, Geometry, Position};

/// The lines of a [`Ledger`] that follow from one assumption.
#[derive(Clone, Default)]
pub(super) struct Consequences {
    pub(super) lines: Range<Line>,
    /// The statement and its negation at which propagation stopped.
    pub(super) clash: Option<[Line; 2]>,
}

impl Consequences {
    pub(super) fn moved_by(self, offset: Line) -> Self {
        Self {
            lines: self.lines.start + offset..self.lines.end + offset,
            clash: self.clash.map(|lines| lines.map(|line| line + offset)),
        }
    }
}

pub(super) struct Propagator<'a, G: Geometry> {
    real: &'a Position<G>,
    depth: Depth,
    inner_search: InnerSearch<G>,
    pub(super) ledger: Ledger,
    /// The line of each statement. Lines before `first` belong to earlier assumptions.
    known: Vec<Line>,
    first: Line,
    fillings: KnownFillings,
    clash: Option<[Line; 2]>,
}

impl<'a, G: Geometry> Propagator<'a, G> {
    pub(super) fn new(
        real: &'a Position<G>,
        (depth, inner_search): (Depth, InnerSearch<G>),
    ) -> Self {
        let known = vec![0; Statement::count(real.geometry)];
        let fillings = KnownFillings::default();
        Self {
            real,
            depth,
            inner_search,
            ledger: Ledger::new(),
            known,
            first: 0,
            fillings,
            clash: None,
        }
    }

    /// Stops early where every further branch would have `longest` statements or more.
    pub(super) fn assume(
        &mut self,
        assumption: Statement,
        longest: usize,
        work: &mut Work,
    ) -> Consequences {
        (self.first, self.clash) = (self.ledger.end(), None);
        self.derive(assumption, Cause::Assumed, |_, _| {});
        // A dynamic chain takes each off statement out of its own copy of the grid.
        let mut working = None;
        if self.depth.is_dynamic() {
            working = Some(self.real.clone());
        }
        self.expand_ons(working.as_ref().unwrap_or(self.real), self.first);

        let mut next = self.first;
        while self.clash.is_none() && next < self.ledger.end() {
            let statement = self.ledger.statement(next);
            if !statement.is_on() {
                if self.ledger.height(next) + 2 > longest {
                    break;
                }
                let new_ons = self.ledger.end();
                self.expand_off(working.as_ref().unwrap_or(self.real), next);
                if let Some(working) = &mut working {
                    working.remove(statement.candidate());
                }
                self.expand_ons(working.as_ref().unwrap_or(self.real), new_ons);
            }
            next += 1;
            if next == self.ledger.end() && self.clash.is_none() && self.depth >= Depth::DynamicPlus
            {
                working.iter().for_each(|working| self.apply_patterns(working, work));
            }
        }
        work.spend(Task::Assumption, usize::from(working.is_some()));
        work.spend(Task::Inference, (self.ledger.end() - self.first) as usize);
        if self.ledger.weight() > work.room {
            work.left = 0;
        }
        let end = self.clash.map_or(self.ledger.end(), |[_, last]| last);
        Consequences { lines: self.first..end, clash: self.clash }
    }

    fn expand_ons(&mut self, grid: &Position<G>, from: Line) {
        for line in from..self.ledger.end() {
            let statement = self.ledger.statement(line);
            if statement.is_on() {
                self.depth.links().weak(
                    grid,
                    statement.candidate(),
                    #[inline(always)]
                    |rival| {
                        self.derive(Statement::off(rival), Cause::Weak, |ledger, _| {
                            ledger.cite(line)
                        });
                    },
                );
                if self.depth != Depth::Nishio {
                    related(grid, statement.candidate()).for_each(|rival| {
                        self.derive(Statement::off(rival), Cause::Weak, |ledger, _| {
                            ledger.cite(line)
                        });
                    });
                }
            }
        }
    }

    fn expand_off(&mut self, grid: &Position<G>, line: Line) {
        let real = self.real;
        self.depth.links().strong(
            grid,
            self.ledger.statement(line).candidate(),
            |last, choice: Choice| {
                let rivals = real.options(choice).filter(|&rival| rival != last);
                self.derive_from(Statement::on(last), Cause::Strong(choice), rivals);
            },
        );
    }

    fn apply_patterns(&mut self, working: &Position<G>, work: &mut Work) {
        let mut fillings = std::mem::take(&mut self.fillings);
        for_each_elimination(
            self.real,
            working,
            (self.depth, self.inner_search),
            &mut fillings,
            work,
            &mut |victim, cause, premises| {
                let end = self.ledger.end();
                self.derive_from(Statement::off(victim), cause.clone(), premises.iter().copied());
                if let Cause::Inner(proof) = cause
                    && self.ledger.end() > end
                {
                    self.ledger.inner_statements += proof.size;
                }
            },
        );
        self.fillings = fillings;
    }

    /// Derives a statement from candidates that are known to be off.
    #[inline(always)]
    fn derive_from(
        &mut self,
        statement: Statement,
        cause: Cause,
        gone: impl Iterator<Item = Candidate>,
    ) {
        self.derive(statement, cause, |ledger, known| {
            gone.for_each(|candidate| ledger.cite(known[Statement::off(candidate).index()]));
        });
    }

    /// A statement keeps its first derivation, and nothing is derived after a clash.
    #[inline(always)]
    fn derive(
        &mut self,
        statement: Statement,
        cause: Cause,
        cite: impl FnOnce(&mut Ledger, &[Line]),
    ) {
        if self.known[statement.index()] >= self.first || self.clash.is_some() {
            return;
        }
        let line = self.ledger.write(statement, cause);
        cite(&mut self.ledger, &self.known);
        self.known[statement.index()] = line;
        let negation = self.known[statement.negated().index()];
        if negation >= self.first {
            self.clash = Some([negation, line]);
        }
    }
}
