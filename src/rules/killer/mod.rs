//! Killer: the digits of a cage are all different, and add up to its sum.

mod accounts;
mod blocks;
mod cages;
mod cutter;
mod drawing;
#[cfg(feature = "pdf")]
mod example;
mod innies;
mod requests;
mod steering;

use self::blocks::Blocks;
use super::{Rule, Variant};
use crate::generate::{Checked, Laying, Request, Scatter};
use crate::grade::{Measures, Rung, Technique};
use crate::grid::{
    Board, CellSet, Cells256, Constraint, Digit, DigitSet, Field, Figure, Form, Geometry,
    Primitive, Set, Square, Sum, Tables,
};
use crate::render::{Diagram, Drawing};

const FIELD: Field = Field { name: "cages", noun: "cage", form: Form::List };

#[derive(Debug)]
pub(super) struct Killer;

impl Rule for Killer {
    fn lower(&self, board: &mut Board, cages: &[Constraint]) {
        for cage in cages {
            board.sums.push(Sum::of_peers(Variant::Killer, cage.cell_set(board.side), total(cage)));
        }
    }

    fn primitive(&self) -> Primitive {
        Primitive::Sum
    }

    fn sizes(&self) -> &'static [usize] {
        &[4, 6, 8, 9]
    }

    fn field(&self) -> Option<Field> {
        Some(FIELD)
    }

    /// Cages need not cover the grid, nor be connected.
    fn checked(&self, cages: Vec<Constraint>, size: usize) -> Result<Vec<Constraint>, String> {
        Constraint::checked_apart(cages, FIELD.noun, size, |cage| {
            let count = cage.cells().len();
            if !(1..=size).contains(&count) {
                return Err(format!("has {count} cells, but a cage has 1 to {size}"));
            }
            // Different digits can make every sum between those of the lowest and the highest.
            let least = count * (count + 1) / 2;
            let most = least + count * (size - count);
            if !(least..=most).contains(&total(cage)) {
                return Err(format!(
                    "has an impossible sum: {count} different digits make {least} to {most}"
                ));
            }
            Ok(())
        })
    }

    fn implied_sums(&self, tables: &Tables) -> Vec<Sum<Cells256>> {
        let (blocks, all) = (Blocks::of(tables), tables.cells().cast());
        blocks.all.iter().flat_map(|block| blocks.balances(block, all)).map(Into::into).collect()
    }

    #[rustfmt::skip]
    fn rungs<G: Geometry>(&self) -> Vec<Rung<G>> {
        use Technique::*;
        vec![
            Rung::new(&[(CageRemainder, 11..=11)], cages::remainder),
            Rung::new(&[(CageCombination, 24..=24)], |at, finds| cages::combination(true, at, finds)),
            Rung::new(&[(Innie, 25..=25), (Outie, 25..=25)], |at, finds| innies::find(1..=1, at, finds)),
            Rung::new(&[(CageDigit, 27..=27)], cages::digit),
            Rung::new(&[(CageCombination, 31..=31)], |at, finds| cages::combination(false, at, finds)),
            Rung::new(&[(Innie, 33..=33), (Outie, 33..=33)], |at, finds| innies::find(2..=2, at, finds)),
            Rung::new(&[(Innie, 43..=43), (Outie, 43..=43), (InnieOutie, 43..=43)],
                |at, finds| innies::find(3..=3, at, finds)),
            Rung::new(&[(Innie, 55..=55), (Outie, 55..=55), (InnieOutie, 55..=55)],
                |at, finds| innies::find(4..=5, at, finds)),
        ]
    }

    fn filling_technique(&self) -> Option<Technique> {
        Some(Technique::CageCombination)
    }

    fn measures(&self) -> Measures {
        Measures { more_blanks: 10, fewest_clues: Some(0), ..Measures::USUAL }
    }

    fn laying(&self) -> Option<&'static dyn Laying> {
        Some(&Self)
    }

    fn scatter(&self) -> Option<Scatter> {
        Some(Scatter { lengths: 2..=4, percent: 40..=70, ..Scatter::of(Figure::Patch) })
    }

    fn fitted(&self, cells: &[Square], digits: &[Digit], _: usize) -> Option<Constraint> {
        let all_differ = DigitSet::of(digits.iter().copied()).len() == digits.len();
        let sum = digits.iter().map(|digit| usize::from(digit.value())).sum();
        all_differ.then(|| Constraint::new(Variant::Killer, cells, Some(sum)))
    }

    fn reversed(&self, cage: &Constraint, size: usize) -> Option<Constraint> {
        let sum = cage.cells().len() * (size + 1) - total(cage);
        Some(Constraint::new(Variant::Killer, cage.cells(), Some(sum)))
    }

    fn refuse(&self, request: &Request) -> Checked {
        requests::refuse(request)
    }

    fn check(&self, request: &Request, givens: &crate::Grid) -> Result<(), String> {
        requests::check(request, givens.shape())
    }

    fn draw(&self, diagram: &Diagram, drawing: &mut Drawing) {
        drawing::draw(diagram, drawing);
    }

    fn is_outlined(&self) -> bool {
        true
    }

    fn caption(&self, cage: &Constraint) -> Option<String> {
        Some(format!("in a cage of {} that adds up to {}", cage.cells().len(), total(cage)))
    }

    #[cfg(feature = "pdf")]
    fn example(&self, full: &crate::Grid) -> Option<crate::render::Example> {
        example::last_of_a_cage(full)
    }
}

/// A cage without a sum is refused, as no digits make 0.
fn total(cage: &Constraint) -> usize {
    cage.sum().unwrap_or_default()
}
