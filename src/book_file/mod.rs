//! A whole book, described in one TOML file. `docs/books.md` has the keys.
//!
//! ```
//! use sudokusmith::book_file::BookFile;
//!
//! let file: BookFile = "title = 'Sunday'\n[[section]]\nlevel = 1\ncount = 4".parse()?;
//! let filled = file.fill(&mut |name| Ok(Box::new(std::fs::File::open(name)?)), &mut || {})?;
//! assert_eq!(filled.pack.entries().len(), 4);
//! assert!(filled.book.to_pdf()?.bytes().starts_with(b"%PDF"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod error;
mod field;
mod file;
mod filling;
mod section;

pub use error::{BookFileError, BookFileErrorKind};
pub use file::BookFile;
pub use filling::{FilledBook, Open};
