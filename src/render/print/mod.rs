//! All that needs a font: books and worksheets as PDF, and pictures with their type drawn.
//! Lengths on a page are in points.

mod binding;
mod book;
mod cover;
mod dealing;
mod embedding;
mod error;
mod example;
mod flow;
mod font;
mod front;
mod how_to_play;
mod image;
mod layout;
mod naming;
mod objects;
mod outlines;
mod page;
mod painter;
mod paper;
mod pdf;
#[cfg(feature = "png")]
mod png;
mod section;
mod tips;
mod title_pages;
mod typesetter;

pub use book::Book;
pub use cover::{Cover, Stock};
pub use error::{PrintError, PrintErrorKind};
pub use font::Font;
pub use image::Logo;
pub use paper::Paper;
pub use pdf::Pdf;
pub use section::{Label, Section};

pub(crate) use example::{Example, Reasoning};
