//! Pictures of grids and, with the `pdf` feature, books and worksheets.
//!
//! ```
//! let grid = "12.4.41.2.4..3.1".parse()?;
//! assert!(sudokusmith::render::grid_svg(&grid).starts_with("<svg"));
//! # Ok::<(), sudokusmith::GridError>(())
//! ```

mod backdrop;
mod diagram;
mod drawing;
mod length;
mod picture;
#[cfg(feature = "pdf")]
mod print;
mod step;
mod svg;
mod wrapping;

pub use backdrop::Backdrop;
pub use length::{Width, WidthError};
pub use picture::Picture;
#[cfg(feature = "pdf")]
pub use print::{
    Book, Cover, Font, Label, Logo, Paper, Pdf, PrintError, PrintErrorKind, Section, Stock,
};
pub use svg::{grid_svg, solution_svg, step_svg};

// For the rules, which draw themselves.
pub(crate) use diagram::Diagram;
pub(crate) use drawing::{
    Align, Colour, Drawing, Path, Pen, Point, Segment, Style, disc, point, polygon, rectangle,
    turned, unit,
};
#[cfg(feature = "pdf")]
pub(crate) use print::{Example, Reasoning};
