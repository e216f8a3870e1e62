//! Other tools' files: [`Input`] reads them, and [`Output`] writes a chosen [`Format`].
//!
//! ```
//! use sudokusmith::formats::{Format, Input, Output};
//!
//! let drawn = "1 . | . .\n. . | 2 .\n----+----\n. 3 | . .\n. . | . 4\n";
//! let mut lines = Vec::new();
//! let mut writer = Output::new(Format::Line).write_to(&mut lines)?;
//! for record in Input::new().read(Box::new(drawn.as_bytes())) {
//!     writer.write_grid(record?.grid())?;
//! }
//! writer.finish()?;
//! assert_eq!(lines, b"1.....2..3.....4\n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod cages;
mod caption;
mod codes;
mod columns;
mod drawing;
mod f_puzzles;
mod facts;
mod format;
mod grid_text;
mod houses;
mod input;
mod ipuz;
mod kind;
mod libresudoku;
mod lines;
mod output;
mod signs;
mod spreadsheet;
mod table;
mod table_row;
mod text;
mod unpacking;
mod xlsx;
mod xml;

pub use codes::is_puzzle_code;
pub use drawing::{draw, draw_frame};
pub use format::{Format, WriteError};
pub use input::{Input, Reader};
pub use output::{Output, Writer};
