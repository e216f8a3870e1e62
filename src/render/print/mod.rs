//! All that needs a font: books and worksheets as PDF, and pictures with their type drawn.
//! Lengths on a page are in points.

mod binding;
mod book;
mod dealing;
mod embedding;
mod error;
mod flow;
mod font;
mod front;
mod how_to_play;
mod layout;
mod logo;
mod naming;
mod objects;
mod outlines;
mod page;
mod paper;
mod pdf;
#[cfg(feature = "png")]
mod png;
mod section;
mod title_pages;
mod typesetter;

pub use book::Book;
pub use error::{PrintError, PrintErrorKind};
pub use font::Font;
pub use logo::Logo;
pub use paper::Paper;
pub use pdf::Pdf;
pub use section::{Label, Section};

pub(crate) use how_to_play::Example;
