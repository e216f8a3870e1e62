//! The objects that `solve`, `grade` and `explain` print.

use serde_json::json;
use sudokusmith::Grid;
use sudokusmith::pack::{Extra, Report};

use super::easy;

#[test]
fn a_graded_report_is_the_entry_with_a_status_for_its_index() {
    let pack = easy("42", 0..1, Extra::ALL);
    let (entry, grid) = (&pack.entries()[0], pack.entries()[0].puzzle().givens());
    let mut expected = json!(entry);
    expected.as_object_mut().unwrap().remove("index");
    expected["status"] = "unique".into();
    assert_eq!(json!(Report::grade(grid, Extra::ALL)), expected);

    let solved = json!(Report::solve(grid));
    let fields: Vec<_> = solved.as_object().unwrap().keys().collect();
    assert_eq!(fields, ["clues", "id", "puzzle", "solution", "status"]);
}

#[test]
fn a_grid_that_is_no_puzzle_says_why() {
    let report = |cells: &str| json!(Report::grade(&cells.parse().unwrap(), &[]));
    let multiple = report("1...............");
    assert_eq!((&multiple["status"], &multiple["size"]), (&json!("multiple"), &json!(4)));
    assert_ne!(multiple["solutions"][0], multiple["solutions"][1]);
    assert_eq!(report("12....3.......4.")["status"], "none");
    let invalid = report("1..1............");
    assert_eq!(invalid["status"], "invalid");
    assert!(invalid["message"].as_str().unwrap().contains("r1c4"));
}

#[test]
fn a_hint_keeps_the_solution_back_and_names_a_wrong_cell() {
    let pack = easy("42", 0..1, &[]);
    let puzzle = pack.entries()[0].puzzle();
    let report = |position: &Grid| Report::of_steps(puzzle.givens(), |it| it.hint(position));
    let hint = json!(report(puzzle.givens()));
    assert!(hint["steps"][0]["place"][0].is_object() && hint.get("solution").is_none(), "{hint}");

    let (givens, solution) = (puzzle.to_string(), puzzle.solution().to_string());
    let blank = givens.find('.').unwrap();
    let wrong = if &solution[blank..=blank] == "1" { "2" } else { "1" };
    let position: Grid = givens.replacen('.', wrong, 1).parse().unwrap();
    let cell = format!("r{}c{}", blank / 9 + 1, blank % 9 + 1);
    assert!(report(&position).message().unwrap().contains(&cell));
}
