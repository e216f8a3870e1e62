//! Puzzles typed as arguments.

use super::folder::{Folder, PUZZLE};

#[test]
fn links_ids_and_other_blanks_are_read_like_a_file_that_holds_them() {
    let (folder, zeros) = (Folder::new(), PUZZLE.replace('.', "0"));
    for (typed, cells) in [
        (format!("https://sudokuexchange.com/play/?s={zeros}"), PUZZLE),
        (format!("https://www.sudokuwiki.org/sudoku.htm?bd={zeros}"), PUZZLE),
        (PUZZLE.replace('.', "?"), PUZZLE),
        (PUZZLE.replacen('5', "+5", 1), PUZZLE),
        ("2x2:4e1b2e3".into(), "4.....1..2.....3"),
    ] {
        assert_eq!(folder.ok(&format!("convert '{typed}' -f line")).trim(), cells, "{typed}");
    }
}

#[test]
fn a_typed_puzzle_may_be_in_symbols_that_look_like_a_file_name() {
    let line = Folder::new().ok("convert a.....b..c....ad --symbols abcd -f line");
    assert_eq!(line, "1.....2..3....14\n");
}

#[test]
fn a_faulty_id_is_a_faulty_puzzle_and_a_missing_file_is_missing() {
    let folder = Folder::new();
    folder.run("grade 2x2:4e1b").refused("the typed puzzle");
    for name in ["2026-01-01_12-00-00.json", "absent", "3x3.txt"] {
        folder.run(&format!("grade {name}")).refused(&format!("cannot read {name}"));
    }
}
