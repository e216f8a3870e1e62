//! Pencil marks, read and written.

use serde_json::json;
use sudokusmith::formats::{Format, Input, Output, WriteError};
use sudokusmith::pack::{Fingerprint, Pack, Report};
use sudokusmith::{Grid, Shape, Variant};

use super::{FIRST, SECOND, both, read, read_with, write_with};
use crate::grids::{JIGSAW, at, values};

/// A filled cell's digit, or else its marks.
fn cells(grid: &Grid) -> Vec<Vec<u8>> {
    let size = grid.shape().size();
    let places = (1..=size).flat_map(|row| (1..=size).map(move |col| (row, col)));
    places
        .map(|(r, c)| values(grid.get(at(r, c)).into_iter().chain(grid.candidates(at(r, c)))))
        .collect()
}

fn marked(grid: &Grid) -> Grid {
    Grid::from_marks(grid.shape(), &cells(grid)).unwrap()
}

fn groups() -> Vec<String> {
    cells(&both()[0]).iter().map(|cell| cell.iter().map(u8::to_string).collect()).collect()
}

/// The first puzzle's marks, with each row made from its number and its three boxes.
fn rows(groups: &[String], row: impl Fn(usize, [String; 3]) -> String) -> Vec<String> {
    let boxes = |cells: &[String]| [0, 3, 6].map(|start| cells[start..][..3].join("  "));
    groups.chunks(9).enumerate().map(|(index, cells)| row(index + 1, boxes(cells))).collect()
}

fn framed(groups: &[String], [top, middle, bottom]: [&str; 3]) -> String {
    let rows = rows(groups, |_, boxes| format!("| {} |\n", boxes.join(" | ")));
    let bands: Vec<String> = rows.chunks(3).map(<[String]>::concat).collect();
    format!("{top}\n{}{bottom}\n", bands.join(&format!("{middle}\n")))
}

fn every_shape() -> Vec<Grid> {
    let plain = Variant::Classic.sizes().iter().map(|&size| Shape::new(size, Variant::Classic));
    let others = [Shape::new(9, Variant::Diagonal), Shape::jigsaw(JIGSAW)];
    let start = |shape: Shape| {
        let cells = format!("12{}3", ".".repeat(shape.size().pow(2) - 3));
        marked(&Grid::parse(&cells, &shape).unwrap())
    };
    plain.chain(others).map(Result::unwrap).map(start).collect()
}

#[test]
fn a_place_for_each_mark_is_read_at_every_size() {
    for grid in every_shape().into_iter().filter(|g| g.shape().rules().has(Variant::Classic)) {
        let places = grid.marks().unwrap();
        let size = grid.shape().size();
        let apart: Vec<_> = places.as_bytes().chunks(size).map(String::from_utf8_lossy).collect();
        for text in [
            places.replace('.', "0"),
            format!("{places} ED=7.2/1.2/1.2"),
            apart.join(if size > 9 { "" } else { " " }),
            json!([places]).to_string(),
            json!({ "puzzle": places }).to_string(),
            json!({ "marks": places }).to_string(),
            format!("name,puzzle\nmine,{places}"),
        ] {
            assert_eq!(read(&*text), Ok(vec![grid.clone()]), "{text}");
        }
    }
}

#[test]
fn places_that_do_not_add_up_are_refused() {
    let places = marked(&both()[0]).marks().unwrap();
    for (text, cause) in [
        (places[1..].to_owned(), "728 places for marks"),
        (SECOND.repeat(9), "out of order"),
        (json!({"puzzle": FIRST, "marks": places[1..]}).to_string(), "`marks`: 728"),
        (json!({"puzzle": SECOND, "marks": places}).to_string(), "r1c3"),
    ] {
        assert!(read(&*text).unwrap_err().cause().contains(cause), "{text}");
    }
    for score in [json!(7), json!("seven of ten"), json!([1, 2])] {
        assert_eq!(read(json!({"puzzle": FIRST, "marks": score}).to_string()), read(FIRST));
    }
}

#[test]
fn a_grid_of_marks_is_read_in_any_frame() {
    let (groups, expected) = (groups(), marked(&both()[0]));
    let lines = |row: fn(usize, [String; 3]) -> String| rows(&groups, row).join("\n");
    let bare = lines(|_, boxes| boxes.join(" "));
    let starred = framed(&groups, ["*-----------*", "|---+---+---|", "*-----------*"]);
    for text in [
        framed(&groups, [".-----.-----.-----.", ":-----+-----+-----:", "'-----'-----'-----'"]),
        framed(&groups, ["+---+---+---+"; 3]),
        framed(&groups, [""; 3]),
        format!("I am stuck here:\n[code]{}[/code]\nThanks", starred.trim()),
        format!("[quote=\"a\"][code]\n{starred}[/code][/quote]"),
        format!("{starred}(5)r1c2=(5-3)r1c3-(3=5)r4c3 => -5r4c2\n(123)r123c4=(4-5)r12c3"),
        format!("{starred}[r1c2]=5=[r1c3]-5-[r4c3]"),
        format!("Code: Select all\n```\n{starred}```"),
        format!("  1  2  3   4  5  6   7  8  9\n{starred}"),
        format!(
            " c1 c2 c3  c4 c5 c6  c7 c8 c9\n{}",
            lines(|n, b| format!("r{n} | {} |", b.join("|")))
        ),
        lines(|n, boxes| format!("{n} | {} | {n}", boxes.join(" | "))),
        lines(|n, boxes| format!("> | {} | <- see row {n}", boxes.join(" | "))),
        lines(|_, boxes| boxes.join("|")),
        bare.replace("  ", " ").replace(' ', "\t"),
        bare.replace("  ", " ").replace(' ', ","),
        bare.replace(' ', "\u{a0}"),
        bare.clone(),
    ] {
        assert_eq!(read(&*text), Ok(vec![expected.clone()]), "{text}");
    }
    let several = read(format!("{bare}\n{bare}\n{SECOND}"));
    assert_eq!(several, Ok(vec![expected.clone(), expected, both().remove(1)]));
    for sign in ["#", "# "] {
        let comment: String = bare.lines().map(|line| format!("{sign}{line}\n")).collect();
        assert_eq!(read(comment + SECOND), read(SECOND));
    }
}

#[test]
fn signs_that_point_at_cells_are_dropped() {
    let styles = "*AB,AB*,#AB,AB#,@AB,^AB,aAB,ABb,uAB,(AB),[AB],<AB>,A-B,-AB,A+B,A(B),A -B,AB *,\
                  AB-B,[b]AB[/b],A[color=#FF0000]B[/color]";
    for (style, every) in styles.split(',').flat_map(|style| [(style, 4), (style, 7)]) {
        let mut groups = groups();
        for group in groups.iter_mut().step_by(every) {
            let (start, last) = group.split_at(group.len() - 1);
            if !start.is_empty() || !style.contains(' ') {
                *group = style.replace('A', start).replace('B', last);
            }
        }
        let bare = rows(&groups, |_, boxes| boxes.join(" ")).join("\n");
        for text in [framed(&groups, ["+---+"; 3]), bare] {
            assert_eq!(read(&*text), Ok(vec![marked(&both()[0])]), "{text}");
        }
    }
}

#[test]
fn a_damaged_grid_of_marks_is_refused_on_its_line() {
    for damage in ["", "12 34", "121", ".", "102"] {
        for cell in (0..81).step_by(5) {
            let mut groups = groups();
            groups[cell] = damage.into();
            let text = rows(&groups, |_, boxes| format!("| {} |", boxes.join(" | "))).join("\n");
            assert_eq!(
                read(&*text).map_err(|error| error.line()),
                Err(cell as u64 / 9 + 1),
                "{text}"
            );
        }
    }
    let short = rows(&groups()[9..], |_, boxes| boxes.join(" ")).join("\n");
    assert!(read(short).unwrap_err().cause().contains("8 rows of pencil marks"));
}

#[test]
fn hodoku_removes_marks_from_a_position_and_not_from_a_puzzle() {
    let placed = format!(":0000:x:53+4{}:214 272 911::", &FIRST[3..]);
    let grid = read(placed.replace("214 272 911", "")).unwrap().remove(0);
    let mut marks = cells(&grid);
    [3, 55].into_iter().for_each(|cell| marks[cell].retain(|&digit| digit != 2));
    assert_eq!(read(&*placed), Ok(vec![grid.with_marks(&marks).unwrap()]));
    assert!(read(placed.replace("214", "2140")).unwrap_err().cause().contains("2140"));

    let unplaced = format!(":0000:x:{FIRST}:113::");
    assert_eq!(read(&*unplaced), read(FIRST));
    assert_eq!(
        values(read_with(&Input::new().position(), unplaced).unwrap()[0].candidates(at(1, 3))),
        [2, 4]
    );
}

#[test]
fn a_format_keeps_the_marks_or_writes_nothing() {
    let grids = [marked(&both()[0])];
    let pack: Pack = write_with(Output::new(Format::Jsonl), &grids).unwrap().parse().unwrap();
    for &format in Format::ALL {
        if format.check_marks().is_ok() {
            let output = Output::new(format).header(pack.header().clone());
            assert_eq!(read(write_with(output, &grids).unwrap()).unwrap(), grids);
            continue;
        }
        let mut bytes = Vec::new();
        let refusal = Output::new(format).write_to(&mut bytes).unwrap().write_grid(&grids[0]);
        assert!(matches!(refusal, Err(WriteError::Refused(why)) if why.contains("pencil marks")));
        assert_eq!(bytes, b"");
    }
    for format in [Format::Jsonl, Format::Text] {
        let text = write_with(Output::reports(format), &every_shape()).unwrap();
        assert_eq!(read(&*text), Ok(every_shape()), "{text}");
    }
}

#[test]
fn a_report_keeps_a_last_mark_unwritten() {
    let grid =
        both()[0].with_marks(&cells(&both()[0].solve().unwrap().solution().clone())).unwrap();
    let json = json!(Report::grade(&grid, &[])).to_string();
    assert_eq!(read(&*json), Ok(vec![grid]));
    assert_eq!(super::claims::findings(&json), [""; 0]);
    assert!(
        Input::new().read(Box::new(std::io::Cursor::new(json))).summarize().unwrap().has_marks()
    );
}

#[test]
fn marks_count_in_a_fingerprint() {
    let grid = &both()[0];
    let without = |cell: usize, digit: u8| {
        let mut marks = cells(grid);
        marks[cell].retain(|&mark| mark != digit);
        marks
    };
    let class =
        |marks: &[Vec<u8>]| Fingerprint::of(&Grid::from_marks(grid.shape(), marks).unwrap());
    let (one, other) = (without(2, 1), without(2, 2));
    let disguised: Vec<Vec<u8>> =
        (0..81).map(|n| one[n % 9 * 9 + n / 9].iter().map(|digit| 10 - digit).collect()).collect();
    assert_eq!(class(&one), class(&disguised));
    assert_ne!(class(&one), class(&other));
    assert_ne!(class(&one), Fingerprint::of(grid));
}
