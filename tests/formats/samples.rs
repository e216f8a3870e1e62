//! The files in `samples/`, each in a form that another tool writes.

use std::path::Path;

use sudokusmith::Grid;
use sudokusmith::formats::Input;
use sudokusmith::pack::ReadErrorKind;

use super::claims::findings;
use super::{read, read_with, solution_of};

const A: &str = "...4.9.7.142.8.....6..5......4...62..7.....5..39...7......1..8.....3.542.8.2.7...";
const B: &str = "...3.9..7..1.6..4.....1...32.6..31......2......87..9.56...7.....1..9.8..7..5.8...";
const SOLO: &str =
    "3..2.6......39..1.6...7.5..1.7.6.95....5.4....38.1.2.6..9.4...5.5..83......6.5..9";

fn text(name: &str) -> String {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/formats/samples");
    std::fs::read_to_string(folder.join(name)).unwrap()
}

fn lines(name: &str) -> Vec<String> {
    read(text(name)).unwrap().iter().map(Grid::to_string).collect()
}

#[test]
fn each_sample_gives_its_puzzle() {
    let expected = [
        ("export.opensudoku export-of-fork.xml list.1gsudoku short-link.url", A),
        ("packed-link.url count-first.txt letters.ipuz", A),
        ("spaces-for-blanks.txt minus-one.txt", B),
        ("placed-digits.txt", &format!("8{}", &A[1..])),
        ("solo-id.txt", SOLO),
    ];
    for (names, puzzle) in expected {
        names.split(' ').for_each(|name| assert_eq!(lines(name), [puzzle], "{name}"));
    }
    let solution = |name| read(text(name)).unwrap()[0].solve().unwrap().solution().to_string();
    assert!(solution("diagonal-link.url").starts_with("435927168"));
    assert_eq!(solution("marks-grid.txt"), solution_of(A));
    assert_eq!(solution("marks-729.txt"), solution_of(B));
}

#[test]
fn solutions_sums_and_half_a_puzzle_are_not_counted() {
    assert_eq!((lines("solutions-between.txt").len(), lines("total-row.csv").len()), (2, 3));
    assert_eq!(read_with(&Input::new().rescuing(), text("cut-short.json")).unwrap().len(), 3);
}

#[test]
fn a_sample_that_would_be_another_puzzle_is_refused() {
    let kind = |name| read(text(name)).unwrap_err().kind();
    assert_eq!(kind("no-boxes.ipuz"), ReadErrorKind::UnknownRule);
    assert_eq!(kind("zero-to-f.txt"), ReadErrorKind::NeedsSymbols);
    let hex = Input::new().symbols("0123456789ABCDEF".parse().unwrap());
    assert_eq!(read_with(&hex, text("zero-to-f.txt")).unwrap()[0].clues(), 124);
}

#[test]
fn false_claims_are_named() {
    let named = |name| findings(&text(name)).join("\n");
    assert!(named("wrong-solution.csv").contains("`solution`"));
    assert!(named("wrong-solution.csv").contains("`rating`"));
    assert!(named("wrong-solution.ipuz").contains("`solution`"));
    assert!(named("duplicate-key.json").contains("`rating` stands twice"));
    assert_eq!(named("total-row.csv"), "");
}
