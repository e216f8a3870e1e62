//! What each format writes, refuses, and reads back.

use std::path::Path;

use proptest::prelude::*;
use sudokusmith::formats::{Format, Input, Output, WriteError, draw};
use sudokusmith::pack::{Extra, Header, Pack, Report};
use sudokusmith::{Difficulty, Generator, Grid, Shape, Variant};

use super::{FIRST, both, read, read_with, sample, write_with};
use crate::grids::{JIGSAW, any_grid, grid_in, grid_of, requests, seeded, variant_of};

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn classic_grids_read_back(grids in prop::collection::vec(grid_in(Shape::CLASSIC), 1..4)) {
        for &format in Format::ALL.iter().filter(|&&format| format != Format::Json) {
            let grids = &grids[..if format.check_count(2).is_ok() { grids.len() } else { 1 }];
            let bytes = super::bytes_with(Output::new(format), grids).unwrap();
            prop_assert_eq!(read(bytes), Ok(grids.to_vec()), "{}", format);
        }
    }

    #[test]
    fn mixed_shapes_read_back(grids in prop::collection::vec(any_grid(), 1..4)) {
        for format in [Format::Text, Format::Csv, Format::FPuzzles] {
            let text = write_with(Output::new(format), &grids).unwrap();
            prop_assert_eq!(read(text.clone()), Ok(grids.clone()), "\n{}", text);
        }
        prop_assert_eq!(read(grids.iter().map(|grid| draw(grid, &Default::default()).unwrap()).collect::<String>()), Ok(grids));
    }

    #[test]
    fn lines_of_every_size_read_back_given_their_variant(grid in any_grid()) {
        let variant = variant_of(grid.shape());
        let grids = vec![grid; 3];
        match write_with(Output::new(Format::Line).told(variant.into()), &grids) {
            Ok(text) => prop_assert_eq!(read_with(&Input::new().rules(variant), text), Ok(grids)),
            Err(_) => prop_assert_eq!(variant, Variant::Jigsaw),
        }
    }
}

#[test]
fn strict_readers_get_nothing_but_the_cells() {
    let (zeros, one) =
        (FIRST.replace('.', "0"), |format| write_with(Output::new(format), &both()[..1]));
    assert_eq!(one(Format::Line).unwrap(), format!("{FIRST}\n"));
    assert_eq!(one(Format::Sdm).unwrap(), format!("{zeros}\n"));
    assert_eq!(one(Format::Url).unwrap(), format!("https://sudokuexchange.com/play/?s={zeros}\n"));
    assert_eq!(one(Format::Sdk).unwrap().lines().map(str::len).collect::<Vec<_>>(), [9; 9]);
}

#[test]
fn ipuz_has_its_kind_puzzle_and_solution() {
    let file: serde_json::Value = serde_json::from_str(&sample(Format::Ipuz).1).unwrap();
    assert_eq!(file["kind"][0], "http://ipuz.org/sudoku#1");
    assert_eq!(file["puzzle"][0], serde_json::json!([5, 3, 0, 0, 7, 0, 0, 0, 0]));
    assert_eq!(file["solution"][0], serde_json::json!([5, 3, 4, 6, 7, 8, 9, 1, 2]));
}

/// The first puzzle as an entry with these further fields, which are taken on trust.
fn entry_with(fields: serde_json::Value) -> String {
    let mut entry: serde_json::Value =
        write_with(Output::new(Format::Jsonl), &both()[..1]).unwrap().parse().unwrap();
    entry.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    entry.to_string() + "\n"
}

fn table_of(output: Output, entries: &str) -> Result<String, WriteError> {
    let mut bytes = Vec::new();
    let mut writer = output.write_to(&mut bytes)?;
    for record in Input::new().read(Box::new(std::io::Cursor::new(entries.to_owned()))) {
        writer.write_entry(&record.unwrap().to_entry(0, &[]).unwrap())?;
    }
    writer.finish()?;
    Ok(String::from_utf8(bytes).unwrap())
}

fn last_row(table: &str) -> std::collections::HashMap<String, String> {
    csv::Reader::from_reader(table.as_bytes()).deserialize().last().unwrap().unwrap()
}

#[test]
fn a_field_that_only_a_later_row_has_is_never_lost() {
    let later = serde_json::json!({
        "date": "2027-01-31", "minutes": 4.5, "level": 2, "pearl": 1.2, "diamond": 1.2, "position": "12"
    });
    for (name, value) in later.as_object().unwrap() {
        let entries =
            entry_with(serde_json::json!({})) + &entry_with(serde_json::json!({name: value}));
        let summary =
            Input::new().read(Box::new(std::io::Cursor::new(entries.clone()))).summarize();
        let table =
            table_of(Output::new(Format::Csv).room_for(&summary.unwrap()), &entries).unwrap();
        assert_eq!(last_row(&table)[name], value.to_string().trim_matches('"'));
        let unannounced = table_of(Output::new(Format::Csv), &entries);
        assert!(unannounced.unwrap_err().to_string().contains(name));
    }
}

#[test]
fn a_users_text_is_no_formula_in_a_table() {
    let texts =
        ["=1+1", "+1", "-1", "@A1", "\t=1", "\r=1", " =1", "1,=2", "1;=2", "1\n=2", "\"&A1&\""];
    for text in texts {
        let table =
            table_of(Output::new(Format::Csv), &entry_with(serde_json::json!({"position": text})))
                .unwrap();
        let field = &last_row(&table)["position"];
        assert_eq!(field.replace('\'', ""), text);
        assert!(
            field.split([';', '\t', '\r', '\n']).all(|it| !it.starts_with(['=', '+', '-', '@']))
        );
        assert_eq!(read(table), read(FIRST));
    }
}

#[test]
fn a_refusal_writes_nothing() {
    let jigsaw = grid_of([0; 36], &Shape::jigsaw(JIGSAW).unwrap());
    let small: Grid = "1.....2..3.....4".parse().unwrap();
    let cases = [
        (Format::Sdk, both()),
        (Format::Ipuz, both()),
        (Format::Sdk, vec![]),
        (Format::Line, vec![jigsaw.clone()]),
        (Format::Json, vec![jigsaw]),
        (Format::Sdm, vec![small.clone()]),
        (Format::Url, vec![small.clone()]),
        (Format::OpenSudoku, vec![small]),
    ];
    for (format, grids) in cases {
        let mut bytes = Vec::new();
        let mut writer = Output::new(format).write_to(&mut bytes).unwrap();
        let written = grids.iter().try_for_each(|grid| writer.write_grid(grid));
        let result = written.and_then(|()| writer.finish());
        assert!(matches!(result, Err(WriteError::Refused(_))) && bytes.is_empty(), "{format}");
    }
}

#[test]
fn extensions_name_formats_in_any_case() {
    let of = |name| Format::from_path(Path::new(name));
    assert_eq!(
        [of("a.CSV"), of("a.b.txt"), of("json")],
        [Some(Format::Csv), Some(Format::Text), None]
    );
}

#[test]
fn a_drawing_outlines_regions_and_marks_diagonals() {
    let diagonal = Grid::parse("1.....2..3.....4", &Shape::new(4, Variant::Diagonal).unwrap());
    let expected = "\
Shape: 4x4 diagonal
┌──────┬──────┐
│(1) . │ . (.)│
│ . (.)│(2) . │
├──────┼──────┤
│ . (3)│(.) . │
│(.) . │ . (4)│
└──────┴──────┘
";
    let draw = |grid: &Grid| draw(grid, &Default::default()).unwrap();
    assert_eq!(draw(&diagonal.unwrap()), expected);
    let jigsaw = draw(&grid_of([0; 36], &Shape::jigsaw(JIGSAW).unwrap()));
    let expected = [
        "┌───────────┬───────────┐",
        "│ .   .   . │ .   .   . │",
        "│       ┌───┤           │",
        "│ .   . │ . │ .   .   . │",
        "│   ┌───┘   ├───────────┤",
    ];
    assert_eq!(jigsaw.lines().skip(2).take(5).collect::<Vec<_>>(), expected);
}

#[test]
fn graded_puzzles_of_every_shape_read_back_among_their_facts_and_steps() {
    for request in requests().into_iter().chain([Difficulty::Master.into()]) {
        let pack = Pack::generate(&Generator::new(&request, "42"), 0..2, Extra::ALL).unwrap();
        let grids: Vec<_> = pack.entries().iter().map(|e| e.puzzle().givens().clone()).collect();
        for format in Format::ALL.iter().copied().filter(|format| format.holds_grades()) {
            let (mut entries, mut reports) = (Vec::new(), Vec::new());
            let output = Output::new(format).header(pack.header().clone());
            let mut writers =
                [output.write_to(&mut entries), Output::reports(format).write_to(&mut reports)]
                    .map(Result::unwrap);
            for (entry, grid) in pack.entries().iter().zip(&grids) {
                writers[0].write_entry(entry).unwrap();
                writers[1].write_report(&Report::grade(grid, Extra::ALL)).unwrap();
            }
            writers.into_iter().for_each(|writer| writer.finish().unwrap());
            assert!(format != Format::Json || entries == pack.to_json().as_bytes());
            assert_eq!([read(entries), read(reports)], [Ok(grids.clone()), Ok(grids.clone())]);
        }
    }
}

#[test]
fn a_seed_stays_text_in_xml() {
    let generator = Generator::new(&Difficulty::Easy.into(), "</name><game data='1'/> &\u{7} é");
    let output = Output::new(Format::OpenSudoku).header(Header::seeded(&generator, 0));
    let xml = write_with(output, &both()).unwrap();
    let document = roxmltree::Document::parse(&xml).unwrap();
    let name = document.root_element().first_element_child().unwrap().text();
    assert_eq!(name, Some("Sudoku </name><game data='1'/> & é"));
    assert_eq!(document.root_element().attributes().count(), 0);
    assert_eq!(read(xml), Ok(both()));
}

#[test]
fn an_unfinished_output_is_whole_once_its_closing_is_added() {
    for format in super::text_formats().into_iter().filter(|format| format.check_count(2).is_ok()) {
        for output in [Output::new(format), Output::reports(format)] {
            let mut unclosed = Vec::new();
            let mut writer = output.clone().write_to(&mut unclosed).unwrap();
            both().iter().for_each(|grid| writer.write_grid(grid).unwrap());
            let closing = writer.closing();
            drop(writer);
            unclosed.extend(closing.bytes());
            assert_eq!(write_with(output, &both()).unwrap().as_bytes(), unclosed, "{format}");
        }
    }
}
