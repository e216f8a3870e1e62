//! Jigsaw: irregular regions take the place of the boxes.

mod regions;

use super::{Rule, Variant};
use crate::generate::Drawer;
use crate::grade::{Dug, Measures};
use crate::grid::{Board, Constraint, Field, FieldValue, Form, Shape, ShapeError};

const FIELD: Field = Field { name: "regions", noun: "region", form: Form::Labels };

pub(super) struct Jigsaw;

impl Rule for Jigsaw {
    fn lower(&self, board: &mut Board, regions: &[Constraint]) {
        // The boxes are the first of the houses.
        for (house, region) in board.houses.iter_mut().zip(regions) {
            (house.cells, house.name.noun) = (region.cell_set(board.side), FIELD.noun);
        }
    }

    fn sizes(&self) -> &'static [usize] {
        &[5, 6, 7, 8, 9]
    }

    fn other_names(&self) -> &'static [&'static str] {
        &["irregular", "squiggly", "nonomino", "geometric", "chaos"]
    }

    fn field(&self) -> Option<Field> {
        Some(FIELD)
    }

    fn checked(&self, regions: Vec<Constraint>, size: usize) -> Result<Vec<Constraint>, String> {
        if regions.len() != size {
            return Err(format!(
                "a {size}x{size} jigsaw has {size} regions, not {}",
                regions.len()
            ));
        }
        Constraint::checked_apart(regions, FIELD.noun, size, |region| match region.cells().len() {
            _ if region.sum().is_some() => Err("has a sum, which only a cage can have".into()),
            count if count != size => Err(format!("has {count} cells, not {size}")),
            _ => Ok(()),
        })
    }

    fn measures(&self) -> Measures {
        let alone = &[
            Dug { size: 5, usual: 6, fewest: [0, 0], fewest_turned: 0 },
            Dug { size: 6, usual: 9, fewest: [0, 0], fewest_turned: 0 },
            Dug { size: 7, usual: 13, fewest: [0, 0], fewest_turned: 0 },
            Dug { size: 8, usual: 18, fewest: [11, 10], fewest_turned: 11 },
            Dug { size: 9, usual: 22, fewest: [15, 13], fewest_turned: 12 },
        ];
        Measures { alone, more_blanks: 10, ..Measures::USUAL }
    }

    fn drawer(&self) -> Option<Drawer> {
        Some(regions::draw)
    }
}

impl Shape {
    /// A jigsaw, from one symbol for each cell in reading order. Equal symbols make a region.
    pub fn jigsaw(regions: &str) -> Result<Self, ShapeError> {
        let boxes = Self::plain(Variant::Jigsaw.size_of_labels(regions)?);
        boxes.with_field(Variant::Jigsaw, &FieldValue::Labels(regions.into()), boxes.rules())
    }

    /// A jigsaw's regions, one symbol a cell, numbered from `1` in order of first appearance.
    pub fn regions(&self) -> Option<String> {
        self.fields().find(|(rule, ..)| *rule == Variant::Jigsaw).map(|(.., it)| it.to_string())
    }
}
