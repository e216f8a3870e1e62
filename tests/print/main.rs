//! SVG and PDF, read back by programs that share no code with the writer.

#[cfg(feature = "pdf")]
mod books;
mod fixtures;
mod front;
#[cfg(feature = "pdf")]
mod pages;
#[cfg(feature = "pdf")]
mod png;
mod poppler;
mod sections;
mod steps;
mod svg;
