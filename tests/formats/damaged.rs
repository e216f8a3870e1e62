//! Damaged files: an error with its line and cause, never a panic or a puzzle lost.

use std::io::{self, Read};

use proptest::prelude::*;
use sudokusmith::formats::{Format, Input};

use super::reading::rows;
use super::{FIRST, SECOND, read, read_with, sample};
use crate::grids::seeded;

#[test]
fn each_fault_is_named_with_its_line() {
    let (first, second) = (rows(FIRST, "", "."), rows(SECOND, "", "."));
    let (short, zeros) = (&SECOND[1..], SECOND.replace('.', "0"));
    let solution = FIRST.parse::<sudokusmith::Grid>().unwrap().solve().unwrap().solution().clone();
    let cases = [
        (format!("{FIRST}\n{short}\n"), 2, "80 cells"),
        (format!("{FIRST}\r\n\r\n{short} 3\r\n"), 3, "80 cells"),
        (format!("{short},{solution}"), 1, "80 cells"),
        (format!("{FIRST}\n{}", SECOND.replace('9', "?")), 2, "'?' in r2c1"),
        (format!("{FIRST}\n{}", SECOND.replace('.', "o")), 2, "'o'"),
        (format!("{FIRST}\n{}\n{}", &SECOND[..40], &SECOND[40..]), 2, "40 cells"),
        (format!("{FIRST}\n53..7\n"), 2, "5 cells"),
        (format!("{FIRST} {SECOND}"), 1, "two puzzles"),
        (first.join("\n").replace("8...6...3", "8...6..3"), 4, "a row of 8 cells"),
        (first.join("\n").replacen("....", "...", 1), 1, "a row of 8 cells"),
        (first.join("\n").replace("8...6...3", "8...O...3"), 4, "'O'"),
        (first[..8].join("\n"), 1, "after 8 rows"),
        (format!("{}\n\n{}", first[..5].join("\n"), second[5..].join("\n")), 1, "blank lines"),
        (format!("{}\nGrid 02\n{}", first[..8].join("\n"), second.join("\n")), 1, "after 8 rows"),
        (format!("{}\n{}", first[..8].join("\n"), second.join("\n")), 10, "after 8 rows"),
        (rows(FIRST, ";", "").join("\n").replace("6;;;1", "6;;;;1"), 2, "a row of 10 cells"),
        (format!("[[{}]]", rows(FIRST, ",", "0")[..8].join("],[")), 1, "after 8 rows"),
        (format!("[[{}]", rows(FIRST, ",", "0").join("],\n[")), 9, "inside a list"),
        ("quizzes,solutions\n5.3007E+80,5.34679E+80\n".into(), 2, "rounded"),
        ("quiz;id\n5,3007E+80;1\n".into(), 2, "rounded"),
        (format!("{FIRST}\n5.30070000600195e+80\n"), 2, "rounded"),
        (format!("id,puzzle\n1,{:0<81}\n", "530070000600195"), 2, "rounded"),
        (format!("id,puzzle\n\n1,{FIRST}\n2,{}\n", &zeros[2..]), 4, "79 cells"),
        (format!("puzzle,id\n#REF!,1\n{FIRST},2\n"), 2, "5 cells"),
        (format!("id,puzzle\n1,{FIRST}\n2,\n"), 3, "no puzzle in this row"),
        (format!("puzzle,note\n{FIRST},\"oops\n{SECOND},fine\n"), 2, "quote is not closed"),
        (format!("puzzle,note\n\"oops\n{SECOND},fine\n"), 2, "quote is not closed"),
        (format!("puzzle\n\"oops\n{SECOND}\n"), 2, "quote is not closed"),
        (format!("id,puzzle\n1,{FIRST},2,{SECOND}\n"), 2, "two rows"),
        (format!("<opensudoku>\n<game data=\"{zeros}\"/>\n"), 3, "ends before"),
        (format!("<opensudoku>\n\n<game data=\"{short}\"/></opensudoku>"), 3, "80 cells"),
        ("<html></html>".into(), 1, "<html>"),
        (sample(Format::Ipuz).1.replace("sudoku#1", "crossword#1"), 1, "crossword"),
        (sample(Format::Ipuz).1.replace("[6, 0, 0, 1", "[6, 0, 1"), 1, "row 2"),
        ("https://sudokuexchange.com/play/?s=1aB2c".into(), 1, "in place of 81"),
        (format!("// mine\n{}", sample(Format::Jsonl).1), 2, "JSON after other text"),
        ("Only words\n".into(), 1, "no puzzle"),
        ("5\x003\x00.\x00".into(), 1, "UTF-16"),
    ];
    for (text, line, cause) in cases {
        let error = read(text.clone()).expect_err(&text);
        assert!(error.line() == line && error.cause().contains(cause), "{error}\n{text}");
    }
}

#[test]
fn a_lost_row_yields_no_shifted_grid_before_its_error() {
    for (between_bands, between_grids) in [("", ""), ("", "\n"), ("\n", "\n")] {
        let drawn = |puzzle| {
            let rows = rows(puzzle, " ", ".").into_iter().map(|row| row + "\n").collect::<Vec<_>>();
            rows.chunks(3).map(<[String]>::concat).collect::<Vec<_>>().join(between_bands)
        };
        for lost in 1..=6 {
            let cut: String = drawn(FIRST).split_inclusive('\n').skip(lost).collect();
            let text = [cut, drawn(SECOND), drawn(FIRST)].join(between_grids);
            let first = Input::new().read(Box::new(io::Cursor::new(text.clone()))).next().unwrap();
            assert!(first.is_err(), "\n{text}");
        }
    }
}

#[test]
fn an_open_quote_is_named_on_its_own_line() {
    let row = format!("{FIRST},fine\n");
    for sound in 0..3 {
        let text =
            format!("puzzle,note\n{}{FIRST},\"oops\n{}", row.repeat(sound), row.repeat(20_000));
        let error = read(text).unwrap_err();
        assert!(error.line() == sound as u64 + 2 && error.cause().contains("1 MiB"), "{error}");
    }
}

#[test]
fn a_huge_value_is_not_echoed_whole() {
    let places = [
        r#"{"puzzle": "FIRST", "size": "HUGE"}"#,
        r#"{"puzzle": "FIRST", "variant": "HUGE"}"#,
        r#"{"puzzle": "FIRST", "cagesHUGE": [1]}"#,
        r#"{"format": "HUGE", "puzzles": []}"#,
        r#"{"version": "HUGE", "puzzles": []}"#,
        r#"{"kind": ["HUGE"], "puzzle": []}"#,
        r#"{"puzzle": [["HUGE"]]}"#,
        "puzzle,variant\nFIRST,HUGE",
        "[1, 2, HUGE]",
        "<HUGE/>",
        "<opensudoku></HUGE>",
        "https://www.sudokuwiki.org/HUGE?bd=FIRST",
    ];
    for place in places {
        let error = read(place.replace("FIRST", FIRST).replace("HUGE", &"zq".repeat(20_000)));
        assert!(error.expect_err(place).cause().len() < 400, "{place}");
    }
}

#[test]
fn endless_inputs_are_refused() {
    let cases: [(&[u8], u8, &str); 9] = [
        (b"", b'1', "a line of more than"),
        (b"", 0, "zero byte"),
        (b"id,puzzle\n1,\"", b'\n', "unclosed quote"),
        (b"[{\"puzzle\": \"1...............\"}", b' ', "of white space"),
        (b"{\"a\":", b'[', "nested more than"),
        (b"{\"puzzle\": \"", b'1', "an object of more than"),
        (b"<opensudoku><game data=\"", b'1', "a tag or text of more than"),
        (&[b'['; 99], b'\n', "nested more than"),
        (&[b"<opensudoku>".as_slice(), &b"<a>".repeat(99)].concat(), b' ', "nested more than"),
    ];
    for (start, filler, cause) in cases {
        let endless = io::Cursor::new(start.to_vec()).chain(io::repeat(filler));
        let error = Input::new().read(Box::new(endless)).summarize().unwrap_err();
        assert!(error.cause().contains(cause), "{error}");
    }
}

#[test]
fn no_slip_in_some_places_loses_a_puzzle() {
    slip_in_every(11);
}

#[test]
#[ignore = "slow"]
fn no_slip_anywhere_loses_a_puzzle() {
    slip_in_every(1);
}

/// Whatever byte is lost or mistyped, the result is an error or as many puzzles as there were.
fn slip_in_every(bytes_apart: usize) {
    for format in super::text_formats() {
        // A slip in a site's name makes a line of words.
        let (grids, text) = sample(format);
        let is_in_name = |place: &usize| {
            format == Format::SudokuPad && place - text[..*place].rfind('\n').unwrap_or(0) < 32
        };
        for (place, typed) in (0..text.len())
            .step_by(bytes_apart)
            .filter(|place| !is_in_name(place))
            .flat_map(|place| ["", "z", "7", " ", "\n", ",", "\""].map(|typed| (place, typed)))
        {
            let bytes =
                [&text.as_bytes()[..place], typed.as_bytes(), &text.as_bytes()[place + 1..]]
                    .concat();
            let count = read(bytes.clone()).map_or(grids.len(), |found| found.len());
            let damaged = String::from_utf8_lossy(&bytes);
            let is_now_a_comment = damaged.contains("\n//") || damaged.contains(" //");
            assert!(count == grids.len() || is_now_a_comment, "\n{damaged}");
        }
    }
}

fn damaged_sample() -> impl Strategy<Value = Vec<u8>> {
    let samples = super::text_formats().into_iter().map(|format| sample(format).1);
    let samples = samples.chain(super::killers::samples()).chain(super::f_puzzles::samples());
    let others = [
        rows(FIRST, ";", "").join("\n"),
        rows(FIRST, " ", " ").join("\n"),
        "6j:3b4c2b6_4l2_1b3c6b2,abab_aba_aafcbbabaa_a_abb".into(),
        format!("https://www.sudokuwiki.org/sudoku.htm?bd=S9B{}", "05".repeat(81)),
        format!(":0000:x:+{FIRST}:113 213::"),
        "| *12 3 | a14 2-4 |\n".repeat(4),
        "12.4..3.".repeat(8),
        format!("b = [[{}]]", rows(FIRST, ",", "0").join("],\n[")),
    ];
    let edit = (any::<prop::sample::Index>(), 0..40usize, scraps(4));
    let edits = prop::collection::vec(edit, 1..5);
    (prop::sample::select(samples.chain(others).collect::<Vec<_>>()), edits).prop_map(
        |(text, edits)| {
            edits.into_iter().fold(text.into_bytes(), |mut bytes, (place, length, scrap)| {
                let start = place.index(bytes.len() + 1);
                bytes.splice(start..bytes.len().min(start + length), scrap);
                bytes
            })
        },
    )
}

fn scraps(most: usize) -> impl Strategy<Value = Vec<u8>> {
    let pieces = "0 1 9 12 G . - _ x é · │ \u{feff} [ ] { } ( ) < > / = # , ; : | \" ' \\ \n \r \t \
                  puzzle \"puzzles\": Shape: 99999999999999999999 255 null R0C0 ^ + J Regions: ......... ;;;;;;;; --------- 1..2.3..4....1..";
    let piece = prop::sample::select(pieces.split(' ').chain([" "]).collect::<Vec<_>>());
    prop::collection::vec(piece, 0..most).prop_map(|pieces| pieces.concat().into())
}

proptest! {
    #![proptest_config(seeded(4000))]

    #[test]
    fn any_bytes_give_puzzles_or_an_error_on_one_of_their_lines(
        bytes in prop_oneof![damaged_sample(), scraps(30), any::<Vec<u8>>()],
        format in prop::option::of(prop::sample::select(Format::ALL)),
    ) {
        let lines = 1 + bytes.iter().filter(|byte| b"\r\n".contains(byte)).count() as u64;
        let input = format.map_or(Input::new(), |format| Input::new().format(format));
        if let Err(error) = read_with(&input, bytes) {
            prop_assert!((1..=lines).contains(&error.line()) && !error.cause().is_empty(), "{error}");
        }
    }
}

#[test]
fn a_puzzle_in_strange_symbols_is_not_taken_for_words() {
    let wide = |mark| char::from_u32(mark as u32 + 0xfee0).unwrap();
    let blanks = ["o", "□", "~"].map(|blank| FIRST.replace('.', blank));
    for strange in blanks.into_iter().chain([FIRST.chars().map(wide).collect()]) {
        let drawn = ["", " "].map(|between| rows(&strange, between, "").join("\n"));
        for text in drawn.into_iter().chain([strange]) {
            assert_eq!(read(format!("{text}\n\n{SECOND}")).expect_err(&text).line(), 1);
        }
    }
}

/// No digits clash here, so only solving shows that the rows are not those of one puzzle.
#[test]
fn rows_that_merely_fit_are_not_joined_across_a_gap() {
    let top = rows(FIRST, "", ".")[..5].join("\n");
    let bottom = "2........\n.........\n........7\n.1.......";
    assert_eq!(read(format!("{top}\n{bottom}")).unwrap()[0].conflicts(), []);
    assert!(read(format!("{top}\n\n{bottom}")).unwrap_err().cause().contains("blank lines"));
}
