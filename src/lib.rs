//! Sudoku puzzles of many shapes, at [levels](Puzzle::level) that are true to how hard players find
//! them, and rated exactly as Sudoku Explainer 1.2.1 rates them.
//!
//! ```
//! use sudokusmith::{Generator, Profile};
//!
//! let request = Profile::new().level(3).resolve()?;
//! let made = Generator::new(&request, "42").puzzle(0)?;
//! println!("{} is of level {}", made.puzzle(), made.puzzle().level());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A [`Profile`] also takes a size, rules, a symmetry, a technique or a [band of ratings](Difficulty),
//! and resolves to a [`Request`]. [`Generator::batch`] makes many puzzles on all cores.
//!
//! Any [`Grid`] with one solution is a [`Puzzle`], which can be graded and explained:
//!
//! ```
//! let text = "52.9..4..9...1...3.....789..3....9.....5.......5.7......8.342....1......49.7.2.5.";
//! let puzzle = text.parse::<sudokusmith::Grid>()?.solve()?;
//! assert_eq!(puzzle.grade()?.rating().to_string(), "3.2");
//! for step in puzzle.explain()?.steps() {
//!     println!("{}: {}", step.technique(), step.text());
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`pack`] stores and verifies sets of puzzles, `formats` reads and writes other tools' files,
//! and [`render`] draws pictures and books. The library opens no file and reads no clock.
//!
//! | Feature | Adds |
//! |---|---|
//! | `parallel` | Batches and verification on all cores |
//! | `formats` | The `formats` module |
//! | `pdf` | Books and worksheets in [`render`] |
//! | `png` | PNG pictures in [`render`], and all of `pdf` |
//! | `book-file` | The `book_file` module, which makes a book from its TOML file, and all of `pdf` and `formats` |
//! | `schema` | The pack's JSON Schema |
//! | `cli` (default) | All of those, and the command |

// The pipeline. Each module imports only from those before it, and reaches a rule only through the
// trait in `rules`.
mod grid;

mod language;

mod solve;

mod grade;

mod explain;

mod generate;

pub mod pack;

#[cfg(feature = "formats")]
pub mod formats;

pub mod render;

#[cfg(feature = "book-file")]
pub mod book_file;

mod rules;

pub use explain::{
    Claim, Explanation, Highlights, HintError, HouseRef, Link, Mark, PencilMarks, Reason,
    ReasonValue, Step, Tutor,
};
pub use generate::{
    Batch, Date, DateError, GenerateError, Generated, Generator, Profile, Request, RequestError,
    RequestErrorKind, Setting, SettingKind, parse_size,
};
pub use grade::{Difficulty, Grade, Ladder, LimitReached, Rating, RatingError, Technique};
pub use grid::{
    Constraint, Digit, Grid, GridError, GridErrorKind, House, HouseKind, Pattern, PatternError,
    Puzzle, Rules, Shape, ShapeError, Square, Symbols, SymbolsError, Symmetry, UnknownName,
    Variant,
};
pub use language::{Language, Phrasebook, PhrasebookError};
pub use solve::{Conflict, Flaw, Status};
