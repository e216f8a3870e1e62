//! Books and worksheets as PDF. Lengths are in points.

mod binding;
mod book;
mod error;
mod font;
mod front;
mod layout;
mod page;
mod paper;
mod parts;
mod pdf;
mod typesetter;

pub use book::Book;
pub use error::{PrintError, PrintErrorKind};
pub use font::Font;
pub use paper::Paper;
pub use pdf::Pdf;
