//! Verification of tables and ipuz files.

use std::io::Cursor;

use sudokusmith::formats::{Format, Input, Output};
use sudokusmith::pack::{Extra, Verifier};

use super::{FIRST, SECOND, sample, solution_of};

pub fn findings(text: &str) -> Vec<String> {
    let open = || Input::new().read(Box::new(Cursor::new(text.to_owned())));
    let (summary, mut found) = (open().summarize().unwrap(), Vec::new());
    let mut note = |finding: sudokusmith::pack::Finding| found.push(finding.to_string());
    Verifier::new().check("", &summary, &mut open(), &mut note).unwrap();
    found
}

fn graded(output: Output, count: usize) -> String {
    let mut bytes = Vec::new();
    let mut writer = output.write_to(&mut bytes).unwrap();
    let records = Input::new().read(Box::new(Cursor::new(format!("{FIRST}\n{SECOND}"))));
    for (index, record) in (0..).zip(records.take(count)) {
        let entry = record.unwrap().to_entry(index, &[Extra::Minutes]);
        writer.write_entry(&entry.unwrap()).unwrap();
    }
    writer.finish().unwrap();
    String::from_utf8(bytes).unwrap()
}

/// As a German spreadsheet saves it.
fn resaved(table: &str) -> String {
    let field = |field: &str| match field.parse::<f64>() {
        Ok(number) if field.len() < 6 => number.to_string().replace('.', ","),
        _ => field.replace(['=', '"'], ""),
    };
    table
        .lines()
        .map(|row| row.split(',').map(field).collect::<Vec<_>>().join(";") + "\r\n")
        .collect()
}

#[test]
fn every_claim_in_our_own_table_is_checked() {
    let other_solution = solution_of(FIRST);
    let altered = [
        ("id", "0123456789abcdef0123456789abcdef"),
        ("solution", &other_solution),
        ("solution", "5.34679E+80"),
        ("solution", "12"),
        ("clues", "17"),
        ("rating", "9.9"),
        ("rating", "high"),
        ("difficulty", "master"),
        ("hardest", "x-wing"),
        ("techniques", "full-house:21"),
        ("minutes", "99.5"),
        ("size", "nine"),
        ("status", "multiple"),
    ];
    let plain = graded(Output::new(Format::Csv), 2);
    for table in [super::with_formulas(&plain), plain] {
        assert_eq!((findings(&table), findings(&resaved(&table))), (vec![], vec![]));
        for (name, value) in altered {
            let mut rows: Vec<Vec<&str>> =
                table.lines().map(|row| row.split(',').collect()).collect();
            let column = rows[0].iter().position(|&other| other == name).unwrap();
            rows[2][column] = value;
            let table: String = rows.iter().map(|row| row.join(",") + "\n").collect();
            for found in [findings(&table), findings(&resaved(&table))] {
                let start = format!("line 3: `{name}`");
                assert!(found.len() == 1 && found[0].starts_with(&start), "{name}: {found:?}");
            }
        }
    }
    assert_eq!(findings(&sample(Format::Csv).1), [""; 0]);
}

#[test]
fn another_tool_is_held_only_to_its_solution() {
    let tables = [
        "id,puzzle,solution,clues,difficulty,rating\n1,PUZZLE,SOLUTION,30,hard,4.5",
        "quizzes,solutions\nPUZZLE,SOLUTION",
        "source;Question;Answer;rating\nkaggle;PUZZLE;SOLUTION;18",
        "PUZZLE,SOLUTION",
    ];
    for table in tables.map(|table| table.replace("PUZZLE", FIRST)) {
        assert_eq!(findings(&table.replace("SOLUTION", &solution_of(FIRST))), [""; 0]);
        let found = findings(&table.replace("SOLUTION", &solution_of(SECOND)));
        assert!(found.len() == 1 && found[0].contains("`solution`"), "{found:?}");
    }
    for no_grid in ["1", "page 12", ""] {
        assert_eq!(findings(&format!("puzzle,solutions\n{FIRST},{no_grid}")), [""; 0]);
    }
}

#[test]
fn an_ipuz_file_is_held_to_its_solution_and_to_our_difficulty() {
    let file = graded(Output::new(Format::Ipuz), 1);
    let harder = file.replace("beginner", "hard");
    let faulty = [
        (file.replace("[5, 3, 4, 6", "[5, 3, 6, 4"), "`solution` is"),
        (file.replace("[5, 3, 4, 6", "[5, 3, 6"), "`solution` cannot be read"),
        (file.replace("\"boxes\"", "\"solution\": [], \"boxes\""), "`solution` stands twice"),
        (harder.clone(), "`difficulty` is hard"),
    ];
    for (text, fault) in faulty {
        let found = findings(&text);
        assert!(found.len() == 1 && found[0].contains(fault), "{found:?}");
    }
    let from_elsewhere = harder.replace("\"boxes\"", "\"origin\": \"Other\", \"boxes\"");
    for sound in [file.replace("beginner", "Fiendish"), from_elsewhere, file] {
        assert_eq!(findings(&sound), [""; 0]);
    }
}
