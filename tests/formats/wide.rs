//! A samurai and the further sizes, as people type them.

use serde_json::Value;
use sudokusmith::formats::{Format, Input, Output};
use sudokusmith::{Generator, Grid, Profile, Variant};

use super::{read, read_with};
use crate::reference::shared;

fn givens(size: usize, variant: Variant, level: u8) -> Grid {
    let request = Profile::new().size(size).variant(variant).level(level).resolve().unwrap();
    Generator::new(&request, "typed").puzzle(0).unwrap().puzzle().givens().clone()
}

fn rows(grid: &Grid, row: impl Fn(&str) -> String) -> String {
    let (text, side) = (grid.to_string(), grid.shape().side());
    (0..side).map(|number| row(&text[number * side..][..side]) + "\n").collect()
}

fn five_lines(grid: &Grid) -> String {
    let text = grid.to_string();
    let line =
        |first: usize| String::from_iter((0..9).map(|row| &text[first + 21 * row..][..9])) + "\n";
    [0, 12, 132, 252, 264].map(line).concat()
}

#[test]
fn a_samurai_is_read_in_every_way_that_it_is_typed() {
    let grid = givens(9, Variant::Samurai, 3);
    let spaced = |row: &str, by| Vec::from_iter(row.chars().map(String::from)).join(by);
    for text in [
        format!("{grid}\n"),
        rows(&grid, str::to_owned),
        rows(&grid, |row| row.replace('#', " ").trim_end().into()),
        rows(&grid, |row| row.replace('.', "0").replace('#', ".")),
        rows(&grid, |row| spaced(row, " ").replace('#', " ") + "\r\n"),
        rows(&grid, |row| spaced(row, ",").replace(['#', '.'], "")),
        format!("Samurai Sudoku\n\n{}", five_lines(&grid)),
    ] {
        assert_eq!(read(text.repeat(2)), Ok(vec![grid.clone(); 2]), "\n{text}");
    }
}

#[test]
fn a_damaged_samurai_is_named_and_five_classics_stay_five() {
    let grid = givens(9, Variant::Samurai, 3);
    let mut lines =
        Vec::from_iter(rows(&grid, |row| row.replace('#', " ")).lines().map(String::from));
    lines[7].pop();
    let error = read(lines.join("\n")).unwrap_err();
    assert!(error.line() == 8 && error.to_string().contains("row 8 of a samurai"), "{error}");
    let in_a_gap = read(grid.to_string().replacen('#', "5", 1)).unwrap_err().to_string();
    assert!(in_a_gap.contains("r1c10 is outside"), "{in_a_gap}");

    let solution = grid.solve().unwrap().solution().clone();
    let both = five_lines(&solution);
    assert!(read(both.clone()).unwrap_err().to_string().contains("samurai or classic"));
    assert_eq!(read_with(&Input::new().rules(Variant::Samurai), both.clone()), Ok(vec![solution]));
    assert_eq!(read_with(&Input::new().rules(Variant::Classic), both).unwrap().len(), 5);
}

#[test]
fn the_further_sizes_are_read_back_or_refused() {
    for (size, variant) in
        [(25, Variant::Classic), (10, Variant::Classic), (5, Variant::Jigsaw), (7, Variant::Jigsaw)]
    {
        let grids = [givens(size, variant, 1)];
        for &format in Format::ALL {
            match super::bytes_with(Output::reports(format), &grids) {
                Ok(bytes) => assert_eq!(read(bytes).as_deref(), Ok(&grids[..]), "{format}"),
                Err(_) => assert!(!format.holds_grades()),
            }
        }
        if variant == Variant::Classic {
            let number = |symbol: char| symbol.to_digit(36).unwrap_or(0).to_string();
            let numbered = rows(&grids[0], |row| Vec::from_iter(row.chars().map(number)).join(" "));
            for text in [rows(&grids[0], str::to_owned), numbered] {
                assert_eq!(read(text.clone()).as_deref(), Ok(&grids[..]), "\n{text}");
            }
        }
    }
}

#[test]
#[ignore = "needs ../shared"]
fn shared_samurai_are_solved_and_graded() {
    for line in shared("data/samurai.jsonl").lines() {
        let puzzle = read(line).unwrap()[0].solve().unwrap();
        assert_eq!(line.parse::<Value>().unwrap()["solution"], puzzle.solution().to_string());
        puzzle.grade().unwrap();
    }
    for name in ["rows", "dots-for-gaps", "five-lines"] {
        let grids = read(shared(&format!("faults-2/samurai-{name}.txt"))).unwrap();
        assert!(
            grids.len() == 1
                && grids[0].solve().unwrap().solution().to_string().starts_with("984165273")
        );
    }
}
