//! Cells, digits, houses and shapes, which the rest of the crate is built on.

mod cell;
mod classic;
mod const_table;
mod constraint;
mod contents;
mod geometry;
mod grid_error;
mod house;
mod house_table;
mod marks;
mod names;
mod phrases;
mod position;
mod puzzle;
mod rules;
mod sets;
mod shape;
mod slot_table;
mod square;
mod symbols;
mod symmetry;
mod tables;
mod variant;

pub use contents::Grid;
pub use grid_error::{GridError, GridErrorKind};
pub use house::{House, HouseKind};
pub use names::UnknownName;
pub use puzzle::Puzzle;
pub use shape::{Shape, ShapeError, ShapeErrorKind};
pub use square::Square;
pub use symbols::{Symbols, SymbolsError};
pub use symmetry::Symmetry;
pub use variant::Variant;

pub(crate) use cell::{Candidate, Cell, Digit, HouseId, MAX_CELLS, MAX_HOUSES, MAX_SIZE};
pub(crate) use classic::Classic;
pub(crate) use constraint::Constraint;
pub(crate) use geometry::{Geometry, with_geometry};
pub(crate) use house_table::{Crossing, HouseTable, Seat};
pub(crate) use marks::parse_places;
pub(crate) use names::{named_enum, serde_as_text};
pub(crate) use phrases::{list, shortened};
pub(crate) use position::Position;
pub(crate) use sets::{Cells128, Cells256, DigitSet, HouseSet, Set, SlotSet};
pub(crate) use tables::{MAX_SEATS, Tables};
