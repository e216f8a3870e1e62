//! Files as people save and type them.

use sudokusmith::formats::{Format, Input};
use sudokusmith::{Grid, Shape, Variant};

use super::{FIRST, SECOND, both, read, read_with, sample, solution_of};
use crate::grids::{JIGSAW, grid_of, variant_of};

/// The rows of a puzzle, each with `between` between its cells and `blank` for a dot.
pub fn rows(puzzle: &str, between: &str, blank: &str) -> Vec<String> {
    let cells: Vec<String> = puzzle.chars().map(|c| c.to_string().replace('.', blank)).collect();
    cells.chunks(cells.len().isqrt()).map(|row| row.join(between)).collect()
}

fn in_bands(rows: &[String], between: &str) -> String {
    rows.chunks(3).map(|band| band.join("\n")).collect::<Vec<_>>().join(between)
}

/// A drawing with spaces for blanks, and these bars before, between and after its boxes.
fn in_boxes(puzzle: &str, between: &str, [left, middle, right]: [&str; 3], frame: &str) -> String {
    let boxed = |row: &String| {
        let cells: Vec<String> = row.chars().map(String::from).collect();
        let boxes: Vec<String> = cells.chunks(3).map(|cells| cells.join(between)).collect();
        format!("{left}{}{right}", boxes.join(middle))
    };
    in_bands(&rows(puzzle, "", " ").iter().map(boxed).collect::<Vec<_>>(), frame)
}

#[test]
fn every_format_reads_as_windows_and_old_macs_save_it() {
    for format in super::text_formats() {
        let (grids, text) = sample(format);
        for bytes in super::as_saved(&text) {
            assert_eq!(read(bytes.clone()).as_ref(), Ok(&grids), "{format}");
            assert_eq!(read_with(&Input::new().format(format), bytes), Ok(grids.clone()));
        }
    }
}

#[test]
fn every_way_to_write_a_puzzle_gives_that_puzzle() {
    let ways: &[fn(&str) -> String] = &[
        |p| format!("{p} ED=7.2/1.2/1.2"),
        |p| format!("0123456789ab {}  1.2", p.replace('.', "0")),
        |p| format!("{};page 7", p.replace('.', "-")),
        |p| format!("17,\"{}\",3.5", p.replace('.', "*")),
        |p| format!("123e4567-e89b-12d3-a456-426614174000\t{}", p.replace('.', "x")),
        |p| format!("# Week 12: 123456789\n2027-01-31\n[Easy]\n[1] {p} # or 1..2.3"),
        |p| format!("See https://www.sudokuwiki.org/sudoku.htm?bd={}&x=1", p.replace('.', "0")),
        |p| format!("#DNo 17\n#B01-02-2026\n{}", rows(p, "", ".").join("\n")),
        |p| format!("[Puzzle]\n{}\n[State]\n{}", rows(p, "", ".").join("\n"), "1".repeat(81)),
        |p| format!("{p}\nStep 1 (8.2): It is 5 (box 9). So is r7c8 (it is 2). Not 9 (it is 5)."),
        |p| format!("Grid 01\n{}", rows(p, "", "0").join("\n")),
        |p| format!("31/01/2027\n9x9\n12 Dec 2026\n12.\n{}", rows(p, "", "X").join("\n")),
        |p| rows(p, " ", "_").join("\n\n"),
        |p| p.replace('.', "?"),
        |p| rows(p, " ", "?").join("\n"),
        |p| rows(p, " ", "-1").join("\n"),
        |p| rows(p, ",", "-1.0").join("\n"),
        |p| format!("[[{}]]", rows(p, ", ", "-1").join("], [")),
        |p| format!("{{\"puzzle\": [[{}]]}}", rows(p, ",", "-1").join("],[")),
        |p| format!("{{\"puzzle\": \"{}\"}}", p.replace('.', " ")),
        |p| format!("n,puzzle\n1,{}", p.replace('.', " ")),
        |p| format!("n,puzzle\n1,{}", p.replace('.', "?")),
        |p| p.replace('.', " "),
        |p| p.replace('.', " ").trim_end().into(),
        |p| rows(p, "", " ").join("\n"),
        |p| in_bands(&rows(p, " ", " "), "\n\n"),
        |p| rows(p, " ", " ").iter().map(|row| row.trim_end().to_owned() + "\n").collect(),
        |p| in_boxes(p, " ", ["| ", " | ", " |"], "\n+-------+-------+-------+\n"),
        |p| in_boxes(p, " ", ["", " | ", ""], "\n------+-------+------\n"),
        |p| in_boxes(p, "", ["|", "|", "|"], "\n|---+---+---|\n"),
        |p| in_boxes(p, " │ ", ["║ ", " ║ ", " ║"], "\n╠═══════════╬═══════════╬═══════════╣\n"),
        |p| format!("id,puzzle,solution\n1,{p},{}\nTotal,,{}", solution_of(p), "7".repeat(82)),
        |p| format!("id,puzzle\n1,{}\nTotal,{}", p.replace('.', "0"), "7".repeat(81)),
        |p| format!("a;id;puzzle\n;1;{p}\n;Sum:;5,3007E+80"),
        |p| format!("1,{p},{}\nTotal,,{}", solution_of(p), "7".repeat(82)),
        |p| format!("clues,puzzle,id\n30,{p},1\n30,,Total"),
        |p| format!("name,puzzle\nTotal,{}", p.replace('.', "0")),
        |p| format!("{p}\n{}", solution_of(p)),
        |p| {
            format!(
                "{}\n\n{}\n",
                rows(p, "", ".").join("\n"),
                rows(&solution_of(p), "", "").join("\n")
            )
        },
        |p| format!("{p}\nSolution:\n{}", rows(&solution_of(p), " ", "").join("\n")),
        |p| rows(p, "", ".").join(" "),
        |p| rows(p, "", "0").join("/"),
        |p| in_bands(&rows(p, " ", "."), "\n\n"),
        |p| in_bands(&rows(p, "", "."), "\n---------\n"),
        |p| in_bands(&rows(p, " ", "-"), "\n------+------\n"),
        |p| {
            format!(
                "*-----------*\n{}\n*-----------*",
                in_bands(&rows(p, "", "."), "\n|---|---|---|\n")
            )
        },
        |p| {
            format!(
                ".---.---.---.\n{}\n'---'---'---'",
                in_bands(&rows(p, " ", "."), "\n:---+---:\n")
            )
        },
        |p| format!("| {} |", rows(p, " | ", " ").join(" |\n| ")),
        |p| rows(p, "\t", "").join("\n"),
        |p| format!("Puzzle;;;;;;;;\n;;;;;;;;\n{}\n;;;;;;;;", rows(p, ";", "").join("\n")),
        |p| format!("c1,c2,c3,c4,c5,c6,c7,c8,c9\n\"{}\"", rows(p, "\",\"", "").join("\"\n\"")),
        |p| format!("[[{}]]", rows(p, ",", "0").join("],[")),
        |p| format!("[\n [\n  {}\n ]\n]", rows(p, ",\n  ", "null").join("\n ],\n [\n  ")),
        |p| format!("board = [['{}']]  # 9x9", rows(p, "', '", ".").join("'],\n['")),
        |p| format!("array([[{}]], dtype=int8)", rows(p, ", ", "0").join("],\n [")),
        |p| format!("[[{}]]", rows(p, " ", "0").join("]\n [")),
        |p| format!("int grid[9][9] = {{{{{}}}}};", rows(p, ",", "0").join("},\n{")),
        |p| format!("[{}]", rows(p, ", ", "None").join(",\n")),
        |p| format!("[\"{}\"]", rows(p, "", ".").join("\", \"")),
        |p| format!("[\"{p}\"]"),
        |p| format!("{{\"puzzle\": [[{}]]}}", rows(p, ",", "0").join("],[")),
        |p| format!("[{{\"name\": \"a\", \"puzzle\": \"{p}\"}}]"),
        |p| format!("# Title, 2027\nNo;QUIZ;Note\n1; {p} ;\"two\nlines\"\n;;\n# 2 more\nTotal;;1"),
        |p| format!("{}\n\nid;Quiz\n1;{p}", if p == FIRST { "Puzzles, March" } else { "" }),
        |p| format!("Puzzle, easy\n{}\n7.2", rows(p, "", "–").join("\n")),
        |p| format!("Puzzle,Difficulty,\n{p},Easy,"),
        |p| format!("puzzle\n'{}", p.replace('.', "0")),
        |p| format!("| n | puzzle |\n|---|:--|\n| 1 | {p} |"),
        |p| {
            let game = format!("<game state=\"0\" data=\"{}\"/>", p.replace('.', "0"));
            format!(
                "<opensudoku version=\"2\"><folder name=\"a &amp; b\">{game}</folder></opensudoku>"
            )
        },
    ];
    for way in ways {
        let text = format!("{}\n{}\n", way(FIRST), way(SECOND));
        assert_eq!(read(text.clone()), Ok(both()), "\n{text}");
        assert_eq!(read(way(FIRST)), Ok(both()[..1].to_vec()), "\n{}", way(FIRST));
    }
}

#[test]
fn an_empty_first_row_is_kept_in_every_style() {
    let solution = both()[0].solve().unwrap().solution().to_string();
    let sparse = format!(".........{}", solution[9..].replacen('6', ".", 1));
    for (between, blank) in [("", "-"), (" ", "_"), (";", ""), ("\t", ""), ("", ".")] {
        let text = rows(&sparse, between, blank).join("\n");
        assert_eq!(read(text.clone()), Ok(vec![sparse.parse().unwrap()]), "\n{text}");
    }
}

#[test]
fn sixteen_cells_are_a_puzzle_or_a_row_as_their_digits_show() {
    let small = "1.....2..3.....4\n";
    for count in [1, 16, 17, 40] {
        assert_eq!(read(small.repeat(count)), Ok(vec![small.parse().unwrap(); count]));
    }
    let large = small.repeat(15) + "G.....a..9.....5\n";
    let grid: Grid = large.replace('\n', "").parse().unwrap();
    assert_eq!(read(large.clone()), Ok(vec![grid]));
    assert_eq!(read_with(&Input::new().size(16), small.repeat(16)).unwrap()[0].shape().size(), 16);
    assert_eq!(read_with(&Input::new().format(Format::Line), large).unwrap_err().line(), 16);
    assert!(read(small.repeat(15) + "1.....2..3.....5\n").is_err());
}

#[test]
fn large_grids_may_use_numbers() {
    for size in [12, 16] {
        let values: Vec<usize> = (0..size * size).map(|cell| cell * 7 % (size + 1)).collect();
        let grid = grid_of(values.clone(), &Shape::new(size, Variant::Classic).unwrap());
        let listed = format!("{:?}", values.chunks(size).collect::<Vec<_>>());
        let spaced = listed.replace("], ", "\n").replace(['[', ']', ','], "");
        for text in [listed, spaced.replace(' ', ";"), spaced] {
            assert_eq!(read(text), Ok(vec![grid.clone()]));
        }
    }
}

#[test]
fn hints_say_only_what_the_input_does_not() {
    let diagonal = Input::new().rules(Variant::Diagonal);
    let variant = |text: String| variant_of(read_with(&diagonal, text).unwrap()[0].shape());
    assert_eq!(variant(FIRST.into()), Variant::Diagonal);
    assert_eq!(variant(format!("{{\"puzzle\": \"{FIRST}\"}}")), Variant::Diagonal);
    assert_eq!(variant(sample(Format::Json).1), Variant::Classic);
    assert_eq!(variant(sample(Format::Csv).1), Variant::Classic);
    let jigsaw = format!("{{\"puzzle\": \"{}\", \"regions\": \"{JIGSAW}\"}}", ".".repeat(36));
    assert_eq!(variant(jigsaw), Variant::Jigsaw);
    let refusal = |input: Input| read_with(&input, FIRST).unwrap_err().to_string();
    assert_eq!(refusal(Input::new().size(6)), "line 1: 81 cells, but a 6x6 grid has 36");
    assert!(refusal(Input::new().rules(Variant::Jigsaw)).contains("needs its regions"));
}

#[test]
fn a_row_of_one_digit_is_no_title() {
    let lone = FIRST.replace("7...2...6", "7........");
    for (between, blank) in [(";", ""), (",", ""), ("\t", ""), ("", "."), ("", "-"), (" ", "x")] {
        let text = rows(&lone, between, blank).join("\n");
        assert_eq!(read(text.clone()), Ok(vec![lone.parse().unwrap()]), "\n{text}");
    }
}

#[test]
fn a_first_number_is_a_count_unless_it_is_a_row() {
    for count in ["2", "1000", "49151", "100000", "1000000"] {
        for puzzles in [format!("{FIRST}\n{SECOND}"), sample(Format::Text).1] {
            assert_eq!(read(format!("# Title\n{count}\n{puzzles}")), Ok(both()), "{count}");
        }
    }
    assert_eq!(read("1000\n0020\n0300\n0004"), Ok(vec!["1.....2..3.....4".parse().unwrap()]));
    assert_eq!(read(format!("{FIRST}\n1000\n{SECOND}")).unwrap_err().line(), 2);
}

#[test]
fn a_full_grid_is_read_unless_it_solves_the_puzzle_before_it() {
    let (first, second) = (solution_of(FIRST), solution_of(SECOND));
    let wrong = first.replacen("534", "535", 1);
    let empty = ".".repeat(81);
    for lines in [
        [&first[..], &second],
        [&first, &first],
        [FIRST, &second],
        [FIRST, &wrong],
        [&empty, &first],
    ] {
        let expected = lines.map(|line| line.parse().unwrap()).to_vec();
        assert_eq!(read(lines.join("\n")), Ok(expected.clone()));
        assert_eq!(
            read(lines.map(|line| rows(line, " ", ".").join("\n")).join("\n\n")),
            Ok(expected)
        );
    }
}

#[test]
fn a_small_grid_may_have_spaces_or_minus_one_for_blanks() {
    let small = Ok(vec!["1..........3.2..".parse().unwrap()]);
    assert_eq!(
        read("| 1   |     |\n|     |     |\n|-----+-----|\n|     |   3 |\n|   2 |     |"),
        small
    );
    assert_eq!(read(rows("1..........3.2..", " ", "-1").join("\n")), small);
}

#[test]
fn a_line_of_spaces_between_full_grids_is_no_row() {
    let full = [FIRST, SECOND].map(solution_of);
    let text = format!(
        "         \n{}",
        full.each_ref().map(|grid| rows(grid, "", "").join("\n")).join("\n   \n")
    );
    assert_eq!(read(text), Ok(full.map(|grid| grid.parse().unwrap()).to_vec()));
}
