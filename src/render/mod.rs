//! Pictures of grids: SVG for screens and, with the `pdf` feature, books and worksheets.
//!
//! ```
//! let grid = "12.4.41.2.4..3.1".parse()?;
//! assert!(sudokusmith::render::grid_svg(&grid).starts_with("<svg"));
//! # Ok::<(), sudokusmith::GridError>(())
//! ```

mod board;
mod cages;
mod drawing;
#[cfg(feature = "pdf")]
mod print;
mod step;
mod svg;
mod words;

#[cfg(feature = "pdf")]
pub use print::{Book, Font, Paper, Pdf, PrintError, PrintErrorKind};
pub use step::step_svg;
pub use svg::{grid_svg, grid_svg_with, solution_svg, solution_svg_with};
