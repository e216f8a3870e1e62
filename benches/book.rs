//! Times a book of 1,000 puzzles with solutions, and reports the most memory that the run held.

use std::error::Error;
use std::fs;
use std::time::Instant;

use sudokusmith::render::Book;
use sudokusmith::{Difficulty, Generator, Request};

const PUZZLES: u64 = 1_000;

fn main() -> Result<(), Box<dyn Error>> {
    let generator = Generator::new(&Request::from(Difficulty::Easy), "book");
    let mut puzzles = Vec::new();
    for index in 0..PUZZLES {
        puzzles.push((generator.puzzle(index)?.puzzle().clone(), Difficulty::Easy));
    }
    let book = Book::new().copyright("©").how_to_play().dividers().section("Easy", puzzles);
    let layouts =
        [("default", book.clone()), ("one a page", book.per_page(1).solutions_per_page(1))];
    for (name, book) in layouts {
        let start = Instant::now();
        let pdf = book.to_pdf()?;
        let (seconds, megabytes) = (start.elapsed().as_secs_f64(), pdf.bytes().len() as f64 / 1e6);
        println!("{name}: {} pages, {megabytes:.1} MB, {seconds:.2} s", pdf.pages());
    }
    // Only Linux has this file.
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    if let Some(peak) = status.lines().find_map(|line| line.strip_prefix("VmHWM:")) {
        println!("peak memory: {}", peak.trim());
    }
    Ok(())
}
