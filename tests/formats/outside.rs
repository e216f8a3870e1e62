//! Other people's samples and programs.

use std::io::Write;
use std::process::{Command, Stdio};

use sudokusmith::Variant;
use sudokusmith::formats::Format;
use sudokusmith::pack::Report;

use super::{read, sample};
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
