//! SVG and PDF, read back by programs that share no code with the writer.

mod books;
mod cover;
pub mod fixtures;
mod front;
mod pages;
mod png;
mod poppler;
mod sections;
mod steps;
mod svg;
