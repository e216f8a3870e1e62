//! What is written holds the same puzzles, under the same rules, or it is refused.

use proptest::prelude::*;
use serde_json::Value;
use sudokusmith::formats::{Format, Input, Output, WriteError};
use sudokusmith::render::grid_svg;
use sudokusmith::{Grid, Rules, Variant};

use super::{bytes_with, puzzle, read_with};
use crate::grids::seeded;

/// A puzzle of each rule, of some mixes and of some other sizes.
fn puzzles() -> Vec<Grid> {
    let mixes = ["diagonal+anti-king", "windoku+anti-king", "killer+diagonal"];
    let rules = sudokusmith::Variant::ALL.iter().map(|&variant| variant.into());
    let rules = rules.chain(mixes.map(|names| names.parse().unwrap()));
    let others = [
        (4, "classic"),
        (4, "little-killer"),
        (5, "jigsaw+diagonal"),
        (6, "diagonal"),
        (6, "jigsaw+killer+thermo"),
        (6, "xv+greater-than"),
        (6, "non-consecutive+arrow"),
        (7, "jigsaw"),
        (8, "sandwich+odd-even"),
        (10, "anti-knight"),
        (12, "classic"),
        (16, "diagonal"),
    ];
    let others = others.map(|(size, rules)| puzzle(size, rules.parse().unwrap()));
    rules.map(|rules| puzzle(9, rules)).chain(others).collect()
}

/// Whether the format took them.
fn is_written_whole(format: Format, grids: &[Grid], told: Option<Rules>) -> bool {
    match bytes_with(told.into_iter().fold(Output::reports(format), Output::told), grids) {
        Ok(text) => {
            let read = read_with(&told.into_iter().fold(Input::new(), Input::rules), text.clone());
            let text = String::from_utf8_lossy(&text);
            assert_eq!(read.as_deref(), Ok(grids), "{format}, told {told:?}:\n{text}");
            true
        }
        Err(WriteError::Io(error)) => panic!("{error}"),
        Err(_) => false,
    }
}

#[test]
fn every_format_keeps_every_rule_or_refuses_it() {
    for grid in puzzles() {
        let (size, rules) = (grid.shape().size(), grid.shape().rules());
        let is_only_cells = grid.shape().constraints().is_empty() && grid.shape().side() == size;
        for &format in Format::ALL {
            let grids = [grid.clone()];
            let has_room = format.holds_grades()
                || matches!(format, Format::SudokuPad | Format::FPuzzles)
                || (rules.has(Variant::Samurai) && format == Format::Line)
                || (rules == Rules::default() && (size == 9 || format == Format::Line));
            assert_eq!(is_written_whole(format, &grids, None), has_room, "{format} {rules}");
            let takes_cells = format == Format::Line
                || (size == 9 && [Format::Sdm, Format::Sdk].contains(&format));
            assert_eq!(
                is_written_whole(format, &grids, Some(rules)),
                has_room || (takes_cells && is_only_cells),
                "{format} {rules}"
            );
        }
    }
}

#[test]
fn mixed_shapes_are_kept_or_refused_whichever_rule_is_told() {
    let puzzles = puzzles();
    let rules: Vec<_> = puzzles.iter().map(|grid| grid.shape().rules()).collect();
    let grids = prop::collection::vec(prop::sample::select(puzzles), 1..4);
    proptest!(seeded(150), |(grids in grids, told in prop::sample::select(rules))| {
        for &format in Format::ALL {
            is_written_whole(format, &grids, None);
        }
        for format in [Format::Line, Format::Sdm, Format::Sdk] {
            is_written_whole(format, &grids, Some(told));
        }
    });
}

#[test]
fn no_rule_is_missing_from_a_picture_or_a_link() {
    let has_boxes = |it: &Grid| Variant::Classic.sizes().contains(&it.shape().side());
    for grid in puzzles().into_iter().filter(has_boxes) {
        let rules = grid.shape().rules();
        let classic: Grid = grid.to_string().parse().unwrap();
        let drawn = |grid| grid_svg(grid).split_once("</desc>").unwrap().1.to_owned();
        assert_eq!(drawn(&grid) == drawn(&classic), grid == classic, "{rules}");
        let played = |grid| {
            let mut puzzle = linked(grid, false);
            (puzzle["title"], puzzle["ruleset"]) = Default::default();
            puzzle
        };
        assert_eq!(played(&grid) == played(&classic), grid == classic, "{rules}");
    }
}

/// The f-puzzles JSON in a grid's link to SudokuPad.
fn linked(grid: &Grid, is_solved: bool) -> Value {
    let mut link = Vec::new();
    let mut writer = Output::new(Format::SudokuPad).write_to(&mut link).unwrap();
    let report = is_solved.then(|| sudokusmith::pack::Report::solve(grid));
    match report {
        Some(report) => writer.write_report(&report).unwrap(),
        None => writer.write_grid(grid).unwrap(),
    }
    writer.finish().unwrap();
    let link = String::from_utf8(link).unwrap();
    let packed = link.trim().strip_prefix("https://sudokupad.app/fpuzzles").unwrap();
    let json = String::from_utf16(&lz_str::decompress_from_base64(packed).unwrap()).unwrap();
    serde_json::from_str(&json).unwrap()
}

#[test]
fn sudokupad_gets_one_character_a_cell_for_the_givens_and_the_solution() {
    let spelt = |value: &Value| value.to_string().replace("null", ".").replace('"', "");
    for &size in Variant::Classic.sizes() {
        let grid = puzzle(size, Rules::default());
        let link = linked(&grid, true);
        let cells = link["grid"].as_array().unwrap().iter().flat_map(|row| row.as_array().unwrap());
        assert_eq!(String::from_iter(cells.map(|cell| spelt(&cell["value"]))), grid.to_string());
        let solution = link["solution"].as_array().unwrap();
        let expected = grid.solve().unwrap().solution().to_string();
        assert_eq!(String::from_iter(solution.iter().map(spelt)), expected);
        assert!(size > 9 || solution.iter().all(Value::is_number));
    }
}
