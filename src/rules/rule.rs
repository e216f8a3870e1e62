//! All that a rule can tell the rest of the crate.

use super::Marked;
use crate::generate::{Checked, Drawer, Laying, Request, Scatter};
use crate::grade::{Measures, Rung, Technique};
use crate::grid::{
    Board, Cells256, Constraint, Digit, Extent, Field, Geometry, Grid, Primitive, Square, Sum,
    Tables,
};
use crate::render::{Diagram, Drawing};

/// Only `lower` is needed: solvers, graders, the generator and the search for duplicates all work
/// from the board. The other methods come in the order of the pipeline.
pub(crate) trait Rule: Sync {
    /// Adds its houses, peers, relations, sums or filters. `own` are its constraints in this puzzle.
    fn lower(&self, board: &mut Board, own: &[Constraint]);

    /// The last in order of those that it lowers to.
    fn primitive(&self) -> Primitive {
        Primitive::House
    }

    fn sizes(&self) -> &'static [usize] {
        &[4, 6, 8, 9, 10, 12, 16]
    }

    /// That of its board, if it puts another in the place of the square grid. It then stands alone.
    fn extent(&self) -> Option<Extent> {
        None
    }

    /// What others call it, in small letters alone and without the word "sudoku".
    fn other_names(&self) -> &'static [&'static str] {
        &[]
    }

    /// What holds its constraints, if those differ from puzzle to puzzle.
    fn field(&self) -> Option<Field> {
        None
    }

    /// Whether a puzzle with the rule has at least one of them.
    fn needs_constraints(&self) -> bool {
        self.field().is_some()
    }

    /// Itself, if it is one of those rules.
    fn marked(&self) -> Option<&dyn Marked> {
        None
    }

    /// Its constraints in their one order, or what is wrong with the first that is malformed.
    fn checked(&self, _own: Vec<Constraint>, _size: usize) -> Result<Vec<Constraint>, String> {
        Err("a rule that is the same in every puzzle has no constraints".into())
    }

    /// Sums that follow from its own and from the houses. They only make the solver quicker.
    fn implied_sums(&self, _: &Tables) -> Vec<Sum<Cells256>> {
        Vec::new()
    }

    /// Its techniques, which both ladders fit in among their own by value.
    fn rungs<G: Geometry>(&self) -> Vec<Rung<G>>
    where
        Self: Sized,
    {
        Vec::new()
    }

    /// If each of its sums has a [`Filling`](crate::grade::Filling), the deeper chains use what that
    /// rules out, and name this technique for it.
    fn filling_technique(&self) -> Option<Technique> {
        None
    }

    fn measures(&self) -> Measures {
        Measures::USUAL
    }

    /// What makes its constraints, if they come before the grid is filled.
    fn drawer(&self) -> Option<Drawer> {
        None
    }

    /// What makes them, if they come after.
    fn laying(&self) -> Option<&'static dyn Laying> {
        None
    }

    /// How they lie in a puzzle that has a [`Marked`] rule.
    fn scatter(&self) -> Option<Scatter> {
        None
    }

    /// Its constraint on cells of that form, if their `digits` allow one.
    fn fitted(&self, _cells: &[Square], _digits: &[Digit], _size: usize) -> Option<Constraint> {
        None
    }

    /// What a constraint becomes if the digits are put in reverse order; `None` if no constraint.
    fn reversed(&self, constraint: &Constraint, _size: usize) -> Option<Constraint> {
        Some(constraint.clone())
    }

    /// Refuses settings that it cannot meet, and its own in a request that does not have it.
    fn refuse(&self, _: &Request) -> Checked {
        Ok(())
    }

    /// Says in what way a puzzle does not meet what the request means under this rule, if any.
    fn check(&self, _: &Request, _givens: &Grid) -> Result<(), String> {
        Ok(())
    }

    /// Draws its constraints, for every picture, book and page. Houses are drawn for it.
    fn draw(&self, _: &Diagram, _: &mut Drawing) {}

    /// The same for those that lie beneath the grid's lines.
    fn draw_beneath(&self, _: &Diagram, _: &mut Drawing) {}

    /// Whether a constraint is an outline within its cells, with a sum in the corner. Such cells
    /// need more room, and the terminal can draw them too.
    fn is_outlined(&self) -> bool {
        false
    }

    /// What the drawing of a constraint says of each of its cells, in English, for screen readers.
    fn caption(&self, _: &Constraint) -> Option<String> {
        None
    }

    /// Whether its name is a kind of puzzle even without "Sudoku" beside it.
    fn has_whole_name(&self) -> bool {
        false
    }

    /// A book's worked example, if peers and relations would not show the rule. `full` has a puzzle's
    /// boxes and this rule, but the digits of its solution in reverse order, which may break the rule.
    #[cfg(feature = "pdf")]
    fn example(&self, _full: &Grid) -> Option<crate::render::Example> {
        None
    }
}

/// Declares [`Variant`](super::Variant) from the list of rules.
macro_rules! rules {
    ($($(#[$meta:meta])* $variant:ident = $name:literal => $rule:expr,)*) => {
        $crate::grid::named_enum! {
            /// A rule that a grid has beside its rows and columns. Several make [`Rules`](crate::Rules).
            #[derive(Default)]
            pub enum Variant as "variant" {
                $($(#[$meta])* $variant = $name known as $rule.other_names(),)*
            }
        }

        impl Variant {
            /// The sizes that the variant comes in.
            pub fn sizes(self) -> &'static [usize] {
                self.rule().sizes()
            }

            pub(crate) fn rule(self) -> &'static dyn Rule {
                match self {
                    $(Self::$variant => &$rule,)*
                }
            }

            /// [`Rule::rungs`], which is generic and so cannot be called through [`Variant::rule`].
            pub(crate) fn rungs<G: $crate::grid::Geometry>(self) -> Vec<$crate::grade::Rung<G>> {
                match self {
                    $(Self::$variant => $rule.rungs(),)*
                }
            }
        }
    };
}
pub(super) use rules;
