//! Each technique's finder, on a position where it fires and on a near miss where it must not.

use std::collections::BTreeSet;

use super::ladder::Rungs;
use super::{Deduction, Effect, Finds, Grader, Ladder, Rating, Technique};
use crate::grid::{
    Candidate, Cell, Classic, Digit, Geometry, Grid, Position, Rules, Shape, Tables,
};

/// One line of `fixtures.tsv`, whose header describes the columns.
struct Fixture {
    name: &'static str,
    technique: Technique,
    rating: Rating,
    effect: Effect,
    spoiler: &'static str,
    grid: Grid,
    removed: Vec<Candidate>,
}

/// Reads the start of `r4c2`, `r4c2=7` and the like.
fn cell(text: &str) -> Cell {
    let number = |index: usize| usize::from(text.as_bytes()[index] - b'1');
    Cell::at(number(1), number(3), 9)
}

fn candidates(text: &str) -> Vec<Candidate> {
    let digit = |item: &str| item.chars().last().and_then(Digit::from_symbol).unwrap();
    text.split_terminator(',').map(|item| Candidate::new(cell(item), digit(item))).collect()
}

fn fixtures() -> impl Iterator<Item = Fixture> {
    include_str!("fixtures.tsv").lines().filter(|line| !line.starts_with('#')).map(|line| {
        let columns: Vec<&str> = line.split('\t').collect();
        let changes = candidates(columns[2]);
        Fixture {
            name: columns[0],
            technique: columns[0].split(' ').next().unwrap().parse().unwrap(),
            rating: columns[1].parse().unwrap(),
            effect: if columns[2].contains('=') {
                Effect::Place(changes[0])
            } else {
                Effect::Remove(changes)
            },
            spoiler: columns[3],
            grid: columns[4].parse().unwrap(),
            removed: candidates(columns.get(5).unwrap_or(&"")),
        }
    })
}

impl Fixture {
    fn position<G: Geometry>(&self, geometry: G) -> Position<G> {
        let mut position = Position::from_grid(geometry, &self.grid);
        self.removed.iter().for_each(|&gone| position.remove(gone));
        position
    }

    fn spoiled(mut self) -> Self {
        let spoiled = cell(self.spoiler);
        if self.spoiler.contains('+') {
            self.removed.retain(|gone| !candidates(self.spoiler).contains(gone));
        } else {
            let digit = |cell| self.grid.digit(cell).filter(|_| cell != spoiled);
            self.grid = Grid::from_fn(Shape::CLASSIC, digit);
        }
        self
    }

    /// The first find of the technique's own rung, whatever easier steps there are.
    fn find(&self) -> Option<Deduction> {
        let rungs = Rungs::new(Ladder::Explainer, Rules::CLASSIC);
        let rungs = rungs.iter().filter(|rung| rung.base <= self.rating);
        let own = rungs.filter(|rung| rung.has(self.technique)).last();
        own.unwrap().step(&self.position(Classic), &mut Finds::new(true))
    }
}

#[test]
fn every_technique_has_a_fixture() {
    let covered: BTreeSet<Technique> = fixtures().map(|fixture| fixture.technique).collect();
    assert!(covered.into_iter().eq(Ladder::Explainer.techniques(Rules::CLASSIC)));
}

#[test]
fn each_technique_fires_on_its_pattern() {
    for fixture in fixtures() {
        let found = fixture.find().map(|step| (step.technique, step.rating, step.effect));
        let Fixture { name, technique, rating, effect, grid, .. } = fixture;
        let puzzle = grid.solve().unwrap();
        let is_true = |entry: &Candidate| puzzle.solution().digit(entry.cell) == Some(entry.digit);
        match &effect {
            Effect::Place(entry) => assert!(is_true(entry), "{name}"),
            Effect::Remove(gone) => assert!(!gone.iter().any(is_true), "{name}"),
        }
        assert_eq!(found, Some((technique, rating, effect)), "{name}");
    }
}

#[test]
fn no_technique_draws_its_conclusion_from_a_near_miss() {
    for fixture in fixtures().map(Fixture::spoiled) {
        let found = fixture.find();
        // Among the deeper chains there is nearly always some other to find.
        let is_elsewhere = |step: &Deduction| {
            fixture.technique > Technique::Nishio && step.effect != fixture.effect
        };
        assert!(found.as_ref().is_none_or(is_elsewhere), "{}: {found:?}", fixture.name);
    }
}

#[test]
fn run_time_tables_give_the_same_steps_as_the_constant_ones() {
    fn steps<G: Geometry>(fixture: &Fixture, geometry: G) -> Vec<Deduction> {
        Grader::new(Ladder::Explainer, fixture.position(geometry)).explaining().collect()
    }
    let tables = Tables::of(&Shape::CLASSIC);
    for fixture in fixtures() {
        let classic = steps(&fixture, Classic);
        assert!(!classic.is_empty());
        assert_eq!(steps(&fixture, &tables), classic, "{}", fixture.name);
    }
}
