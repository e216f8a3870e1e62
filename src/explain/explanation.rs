//! Steps, and the pencil marks that each starts from.

use super::speaker::Speaker;
use super::{Highlights, PencilMarks, Step};
use crate::grade::{Deduction, Effect, Ladder, Reason, Sketch, Technique};
use crate::grid::{Grid, House, Position, Symbols, with_geometry};
use crate::language::{Filler, Phrasebook};

/// Steps from a grid. They follow one another, unless they come from
/// [`Tutor::all_steps`](super::Tutor::all_steps).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    start: Grid,
    ladder: Ladder,
    symbols: Symbols,
    phrasebook: Phrasebook,
    steps: Vec<Step>,
    /// What each step changes for those after it.
    effects: Vec<Effect>,
    accounts: Vec<(Sketch, Reason)>,
    incomplete: Vec<Technique>,
}

impl Explanation {
    pub(super) fn new(
        start: &Grid,
        ladder: Ladder,
        (symbols, phrasebook): (Symbols, Phrasebook),
        deductions: Vec<Deduction>,
    ) -> Self {
        let speaker = Speaker { shape: start.shape(), symbols, phrasebook: &phrasebook };
        let (mut steps, mut effects, mut accounts) = (Vec::new(), Vec::new(), Vec::new());
        for deduction in deductions {
            steps.push(Step::new(&speaker, &deduction));
            effects.push(deduction.effect);
            accounts.extend(deduction.account.map(|account| (account.sketch, account.reason)));
        }
        let (start, incomplete) = (start.clone(), Vec::new());
        Self { start, ladder, symbols, phrasebook, steps, effects, accounts, incomplete }
    }

    /// The same steps as alternatives, each of which starts from the same marks.
    pub(super) fn into_alternatives(self, incomplete: Vec<Technique>) -> Self {
        Self { effects: Vec::new(), incomplete, ..self }
    }

    /// The grid that it starts from, which has pencil marks only if the puzzle or position had.
    pub fn start(&self) -> &Grid {
        &self.start
    }

    /// The ladder that the steps and their ratings come from.
    pub fn ladder(&self) -> Ladder {
        self.ladder
    }

    /// The symbols of its sentences and pictures.
    pub fn symbols(&self) -> Symbols {
        self.symbols
    }

    /// The language of its sentences and pictures.
    pub fn phrasebook(&self) -> &Phrasebook {
        &self.phrasebook
    }

    /// The heading of the step with this index, if there is one: its number, technique and rating.
    pub fn title(&self, index: usize) -> Option<String> {
        self.title_in("", index)
    }

    pub(crate) fn title_in(&self, form: &str, index: usize) -> Option<String> {
        let step = self.steps.get(index)?;
        Some(self.phrasebook.say("step-title", form, &|slot, form| match slot {
            "number" => Filler::Number(index + 1),
            "technique" => Filler::Text(self.phrasebook.technique(step.technique(), form)),
            _ => Filler::Text(step.rating().to_string()),
        }))
    }

    /// The first part of the text of the step with this index, if there is one: its argument, without
    /// the result. It is a hint's second stage, after the [nudge](Step::nudge).
    pub fn argument(&self, index: usize) -> Option<String> {
        Some(self.speaker().say(&self.accounts.get(index)?.1))
    }

    /// Such as "rows 1 and 3".
    pub(crate) fn name_of(&self, houses: &[House]) -> String {
        self.speaker().houses(&Vec::from_iter(houses.iter().map(|house| house.name)), "")
    }

    fn speaker(&self) -> Speaker<'_> {
        Speaker { shape: self.start.shape(), symbols: self.symbols, phrasebook: &self.phrasebook }
    }

    /// The steps, in order.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The techniques that may have more steps on offer than [`Tutor::all_steps`](super::Tutor::all_steps)
    /// has listed, because their search reached its limit. Every step that is listed holds.
    pub fn incomplete(&self) -> &[Technique] {
        &self.incomplete
    }

    /// The grid and its candidates once the first `step` steps are taken.
    pub fn marks_before(&self, step: usize) -> PencilMarks {
        let taken = || self.effects.iter().take(step);
        let placed = taken().filter_map(Effect::placement);
        let digits =
            Grid::from_entries(self.start.shape().clone(), self.start.entries().chain(placed));
        with_geometry!(self.start.shape(), geometry => {
            let mut position = Position::from_grid(geometry, &self.start);
            taken().for_each(|effect| effect.apply(&mut position));
            PencilMarks::new(digits, &position)
        })
    }

    /// What to show of the step with this index, if there is one.
    pub fn highlights(&self, step: usize) -> Option<Highlights> {
        Some(Highlights::new(&self.accounts.get(step)?.0, self.start.shape(), &self.phrasebook))
    }
}
