//! Other people's samples and programs.

use std::io::Write;
use std::process::{Command, Stdio};

use sudokusmith::formats::{Format, Input};
use sudokusmith::pack::{ReadErrorKind, Report};
use sudokusmith::{Grid, Variant};

use super::claims::findings;
use super::{read, read_with, sample};
use crate::grids::variant_of;
use crate::reference::shared_path;

#[test]
#[ignore = "needs ../shared"]
fn shared_samples_give_what_their_names_say() {
    let folder = shared_path("inputs");
    let bytes = |name: &str| std::fs::read(folder.join(name)).unwrap();
    let lines = String::from_utf8(bytes("two-lines.txt")).unwrap();
    let two: Vec<_> = lines.lines().map(|line| line.parse().unwrap()).collect();
    for file in folder.read_dir().unwrap() {
        let name = file.unwrap().file_name().into_string().unwrap();
        let result = read(bytes(&name));
        match &name[..3] {
            "one" => assert_eq!(result, Ok(two[..1].to_vec()), "{name}"),
            "two" => assert_eq!(result, Ok(two.clone()), "{name}"),
            "bad" => {
                let line = name.split_once("on-line-").map_or("2", |(_, end)| &end[..1]);
                assert_eq!(result.unwrap_err().line().to_string(), line, "{name}");
            }
            _ => {
                let table = String::from_utf8(bytes(&name)).unwrap();
                let stated = table.lines().skip(1).map(|row| row.split('\t').nth(1).unwrap());
                let found =
                    result.unwrap().into_iter().map(|grid| Report::solve(&grid).status().name());
                assert_eq!(found.collect::<Vec<_>>(), stated.collect::<Vec<_>>());
            }
        }
    }
}

#[test]
#[ignore = "needs qqwing"]
fn qqwing_solves_our_lines_and_we_read_its_styles() {
    let (grids, lines) = sample(Format::Line);
    let solutions: Vec<_> = grids.iter().map(|g| g.solve().unwrap().solution().clone()).collect();
    let runs = [
        ("--one-line", &solutions),
        ("--compact --puzzle --nosolution", &grids),
        ("--readable --puzzle --nosolution --stats", &grids),
        ("--csv --puzzle --stats", &grids),
        ("--one-line --puzzle", &grids),
        ("--compact --puzzle --stats", &grids),
        ("--readable --puzzle --count-solutions --timer", &grids),
        ("--readable --puzzle --instructions --history", &grids),
        ("--compact", &solutions),
    ];
    for (flags, expected) in runs {
        let mut qqwing = Command::new("qqwing");
        qqwing.arg("--solve").args(flags.split(' ')).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut qqwing = qqwing.spawn().unwrap();
        qqwing.stdin.take().unwrap().write_all(lines.as_bytes()).unwrap();
        assert_eq!(
            read(qqwing.wait_with_output().unwrap().stdout).as_ref(),
            Ok(expected),
            "{flags}"
        );
    }
}

#[test]
#[ignore = "needs ../shared"]
fn shared_faults_are_mended() {
    let folder = shared_path("faults");
    let text = |name: &str| std::fs::read_to_string(folder.join(name)).unwrap();
    let lines = |name| read(text(name)).unwrap().iter().map(Grid::to_string).collect::<Vec<_>>();
    let notes = text("README.md");
    let after = |label: &str| notes.split_once(label).unwrap().1[..81].to_owned();
    let (a, b) = (after("A = "), after("B = "));
    let expected = [
        ("export.opensudoku export-of-fork.xml list.1gsudoku short-link.url", &a),
        ("packed-link.url count-first.txt letters.ipuz", &a),
        ("spaces-for-blanks.txt minus-one.txt", &b),
        ("placed-digits.txt", &format!("8{}", &a[1..])),
        ("solo-id.txt", &after("`solo-id.txt` | Refused | `")),
    ];
    for (names, puzzle) in expected {
        names.split(' ').for_each(|name| assert_eq!(lines(name), [&puzzle[..]], "{name}"));
    }
    assert_eq!((lines("solutions-between.txt").len(), lines("total-row.csv").len()), (2, 3));
    let diagonal = read(text("diagonal-link.url")).unwrap()[0].solve().unwrap();
    assert!(diagonal.solution().to_string().starts_with("435927168"));

    for (name, puzzle) in [("marks-grid.txt", &a), ("marks-729.txt", &b)] {
        let solved = read(text(name)).unwrap()[0].solve().unwrap();
        assert_eq!(solved.solution().to_string(), super::solution_of(puzzle));
    }

    let kind = |name| read(text(name)).unwrap_err().kind();
    assert_eq!(kind("zero-to-f.txt"), ReadErrorKind::NeedsSymbols);
    assert_eq!(kind("no-boxes.ipuz"), ReadErrorKind::UnknownRule);
    let hex = Input::new().symbols("0123456789ABCDEF".parse().unwrap());
    assert_eq!(read_with(&hex, text("zero-to-f.txt")).unwrap()[0].clues(), 124);
    assert_eq!(read_with(&Input::new().rescuing(), text("cut-short.json")).unwrap().len(), 3);

    let named = |name| findings(&text(name)).join("\n");
    assert!(named("wrong-solution.csv").contains("`solution`"));
    assert!(named("wrong-solution.csv").contains("`rating`"));
    assert!(named("wrong-solution.ipuz").contains("`solution`"));
    assert!(named("duplicate-key.json").contains("`rating` stands twice"));
    assert_eq!(named("total-row.csv"), "");
}

/// A grid that is misread, or read with the wrong boxes, hardly ever has one solution.
#[test]
#[ignore = "needs sgt-puzzles"]
fn the_ids_that_solo_makes_are_puzzles() {
    use Variant::{Classic, Diagonal, Jigsaw};
    let kinds = [
        ("2x2", 4, Classic),
        ("2x3", 6, Classic),
        ("3x2", 6, Jigsaw),
        ("2x4", 8, Classic),
        ("4x2", 8, Jigsaw),
        ("3x3db", 9, Classic),
        ("3x3x", 9, Diagonal),
        ("3x4", 12, Classic),
        ("6j", 6, Jigsaw),
        ("8j", 8, Jigsaw),
    ];
    for (parameters, size, variant) in kinds {
        let arguments = ["--generate", "3", &format!("{parameters}#1")];
        let ids = Command::new("/usr/games/sgt-solo").args(arguments).output().unwrap().stdout;
        let grids = read(ids).unwrap();
        assert_eq!(grids.len(), 3);
        for grid in grids {
            assert_eq!((grid.shape().size(), variant_of(grid.shape())), (size, variant));
            assert!(grid.solve().is_ok(), "{grid:?}");
        }
    }
}
