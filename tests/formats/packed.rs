//! Gzip and workbooks: as other programs write them, damaged, and past their limit.

use std::io::{self, Cursor, Read, Write};

use flate2::Compression;
use flate2::read::GzEncoder;
use proptest::prelude::*;
use sudokusmith::formats::{Format, Input, Output};
use sudokusmith::pack::ReadErrorKind;

use super::{FIRST, SECOND, both, bytes_with, read, sample};
use crate::grids::seeded;

fn gzipped(bytes: impl Read) -> Vec<u8> {
    let mut packed = Vec::new();
    GzEncoder::new(bytes, Compression::default()).read_to_end(&mut packed).unwrap();
    packed
}

/// An archive of these parts, as they are.
fn zipped(parts: &[(&str, &str)]) -> Vec<u8> {
    let mut archive = rawzip::ZipArchiveWriter::new(Vec::new());
    for (name, text) in parts {
        let (mut entry, config) = archive.new_file(*name).start().unwrap();
        let mut writer = config.wrap(&mut entry);
        writer.write_all(text.as_bytes()).unwrap();
        let (_, description) = writer.finish().unwrap();
        entry.finish(description).unwrap();
    }
    archive.finish().unwrap()
}

fn workbook(texts: &str, rows: &str) -> Vec<u8> {
    zipped(&[
        (
            "xl/worksheets/sheet1.xml",
            &format!("<worksheet><sheetData>{rows}</sheetData></worksheet>"),
        ),
        ("xl/sharedStrings.xml", &format!("<sst>{texts}</sst>")),
    ])
}

#[test]
fn every_format_is_read_gzipped_and_in_several_members() {
    for &format in Format::ALL.iter().filter(|format| format.check_count(2).is_ok()) {
        let bytes = bytes_with(Output::new(format), &both()).unwrap();
        let (head, tail) = bytes.split_at(50);
        for packed in [gzipped(&bytes[..]), [gzipped(head), gzipped(tail)].concat()] {
            assert_eq!(read(packed), Ok(both()), "{format}");
        }
    }
}

#[test]
fn packed_input_that_is_cut_short_or_altered_never_passes_for_whole() {
    let book = bytes_with(Output::new(Format::Xlsx), &both()).unwrap();
    let [lines, json] = [Format::Line, Format::Jsonl].map(|it| gzipped(sample(it).1.as_bytes()));
    assert_eq!(read(&json[..json.len() - 9]).unwrap_err().kind(), ReadErrorKind::CutShort);
    for whole in [lines, json, book] {
        for place in (0..whole.len()).step_by(whole.len() / 150 + 1) {
            assert!(read(&whole[..place]).is_err(), "{place}");
            let mut altered = whole.clone();
            altered[place] ^= 0x14;
            assert!(read(altered).ok().is_none_or(|grids| grids == both()), "{place}");
        }
    }
}

#[test]
fn what_unpacks_past_the_limit_is_refused() {
    let comments =
        gzipped(Cursor::new("#").chain(io::repeat(b'#').take(1 << 19)).chain(Cursor::new("\n")));
    let one_text = format!("<si><t>{}</t></si>", "x".repeat(50_000));
    let bombs = [
        comments.repeat(1000),
        workbook(&one_text, &format!("<row>{}</row>", r#"<c t="s"><v>0</v></c>"#.repeat(2000))),
        workbook("", &r#"<row><c r="ZZZ1"><v>1</v></c></row>"#.repeat(9000)),
    ];
    for bomb in bombs {
        assert!(read(bomb).unwrap_err().cause().contains("unpacks to more than"));
    }
    assert!(read(gzipped(&gzipped(FIRST.as_bytes())[..])).unwrap_err().cause().contains("twice"));
    assert!(read(zipped(&[("a.txt", FIRST)])).unwrap_err().cause().contains("no .xlsx"));
}

fn resaved_parts() -> (String, String) {
    let (start, end) = FIRST.split_at(40);
    let texts = format!(
        "<si><t>puzzle</t></si><si/><si><r><t>{start}</t></r><r><t>{end}</t></r><rPh><t>1</t></rPh></si>"
    );
    let rows = format!(
        r#"<row r="2"><c r="B2" t="s"><v>0</v></c><c r="D2" t="str"><f>A1</f><v>Q &amp; A</v></c></row>
           <row r="3"><c r="A3" s="1"/><c r="B3" t="s"><v>2</v></c></row>
           <row r="9"><c/><c t="inlineStr"><is><t>{SECOND}</t></is></c></row>"#
    );
    (texts, rows)
}

#[test]
fn a_workbook_is_read_as_spreadsheets_save_it_with_rows_for_lines() {
    let (texts, rows) = resaved_parts();
    let records = Input::new().read(Box::new(Cursor::new(workbook(&texts, &rows))));
    let found = records.map(Result::unwrap).map(|record| (record.line(), record.grid().clone()));
    assert_eq!(Vec::from_iter(found), Vec::from_iter([3, 9].into_iter().zip(both())));
    let rounded = rows.replace(r#"t="s"><v>2"#, "><v>5.3007000060019503E+80");
    assert!(read(workbook(&texts, &rounded)).unwrap_err().cause().contains("rounded"));
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn any_sheet_gives_puzzles_or_an_error(
        edits in prop::collection::vec((any::<prop::sample::Index>(), 0..9usize, r#"[0-9A-Z<>/"&;c]{0,9}"#), 1..4),
    ) {
        let (texts, mut rows) = resaved_parts();
        for (place, length, scrap) in edits {
            let start = place.index(rows.len());
            rows.replace_range(start..rows.len().min(start + length), &scrap);
        }
        let result = read(workbook(&texts, &rows));
        prop_assert!(result.map_or_else(|error| !error.cause().is_empty(), |grids| !grids.is_empty()));
    }
}
