//! Writes a workbook with one sheet.

use std::fmt::Write as _;
use std::io::{self, Write};

use flate2::write::DeflateEncoder;
use flate2::{Compression, CrcWriter};
use rawzip::{CompressionMethod, DataDescriptorOutput, ZipArchiveWriter};

use crate::formats::columns::{Column, Content};
use crate::formats::xml::escaped;

/// A sheet's rows, less that of the header.
pub(in crate::formats) const MOST_PUZZLES: u64 = (1 << 20) - 1;

const DECLARATION: &str = r#"<?xml version="1.0" encoding="UTF-8" standalone="yes"?>"#;
const SCHEMAS: &str = "http://schemas.openxmlformats.org";
/// The places of two of the styles below.
const TEXT_STYLE: u8 = 1;
const HEADER_STYLE: u8 = 2;

/// All parts but the sheet, by name.
fn parts() -> [(&'static str, String); 5] {
    let relations = |all: &[(&str, &str)]| {
        let one = |(kind, target): &(&str, &str)| {
            format!(
                r#"<Relationship Id="{kind}" Type="{SCHEMAS}/officeDocument/2006/relationships/{kind}" Target="{target}"/>"#
            )
        };
        let all = String::from_iter(all.iter().map(one));
        format!(
            r#"<Relationships xmlns="{SCHEMAS}/package/2006/relationships">{all}</Relationships>"#
        )
    };
    let kind = "application/vnd.openxmlformats-officedocument.spreadsheetml";
    let types = format!(
        r#"<Types xmlns="{SCHEMAS}/package/2006/content-types">
<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
<Default Extension="xml" ContentType="application/xml"/>
<Override PartName="/xl/workbook.xml" ContentType="{kind}.sheet.main+xml"/>
<Override PartName="/xl/worksheets/sheet1.xml" ContentType="{kind}.worksheet+xml"/>
<Override PartName="/xl/styles.xml" ContentType="{kind}.styles+xml"/>
</Types>"#
    );
    let workbook = format!(
        r#"<workbook xmlns="{SCHEMAS}/spreadsheetml/2006/main" xmlns:r="{SCHEMAS}/officeDocument/2006/relationships">
<sheets><sheet name="Puzzles" sheetId="1" r:id="worksheet"/></sheets>
</workbook>"#
    );
    // Number format 49 is text, so a grid stays text even after it has been edited.
    let styles = format!(
        r#"<styleSheet xmlns="{SCHEMAS}/spreadsheetml/2006/main">
<fonts><font><sz val="11"/><name val="Calibri"/></font><font><b/><sz val="11"/><name val="Calibri"/></font></fonts>
<fills><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>
<borders><border/></borders>
<cellStyleXfs><xf/></cellStyleXfs>
<cellXfs><xf xfId="0"/><xf xfId="0" numFmtId="49" applyNumberFormat="1"/><xf xfId="0" fontId="1" applyFont="1"/></cellXfs>
<cellStyles><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>
</styleSheet>"#
    );
    let of_workbook = [("worksheet", "worksheets/sheet1.xml"), ("styles", "styles.xml")];
    [
        ("[Content_Types].xml", types),
        ("_rels/.rels", relations(&[("officeDocument", "xl/workbook.xml")])),
        ("xl/workbook.xml", workbook),
        ("xl/_rels/workbook.xml.rels", relations(&of_workbook)),
        ("xl/styles.xml", styles),
    ]
}

/// The sheet up to the end of its header row, which is frozen.
pub(in crate::formats) fn opening(columns: &[Column]) -> String {
    let width = |(place, column): (usize, &Column)| {
        let width = if column.content == Content::Long { 36 } else { 13 };
        format!(r#"<col min="{place}" max="{place}" width="{width}" customWidth="1"/>"#)
    };
    let widths = String::from_iter((1..).zip(columns).map(width));
    let names = columns.iter().enumerate();
    let names =
        String::from_iter(names.map(|(place, it)| text_cell(place, 1, HEADER_STYLE, it.name)));
    format!(
        r#"<worksheet xmlns="{SCHEMAS}/spreadsheetml/2006/main">
<sheetViews><sheetView workbookViewId="0"><pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/></sheetView></sheetViews>
<cols>{widths}</cols>
<sheetData><row r="1">{names}</row>"#
    )
}

/// The row with that number, from 1.
pub(in crate::formats) fn row(number: u64, fields: &[(Column, Option<String>)]) -> String {
    /// A spreadsheet keeps no more digits of a number.
    const MOST_DIGITS: usize = 15;
    let mut row = format!(r#"<row r="{number}">"#);
    for (place, (column, field)) in fields.iter().enumerate() {
        match field {
            Some(text) if column.content == Content::Number && text.len() <= MOST_DIGITS => {
                let _ = write!(row, r#"<c r="{}{number}"><v>{text}</v></c>"#, letter(place));
            }
            Some(text) => row += &text_cell(place, number, TEXT_STYLE, text),
            None => {}
        }
    }
    row + "</row>"
}

fn text_cell(place: usize, row: u64, style: u8, text: &str) -> String {
    let (letter, text) = (letter(place), escaped(text));
    format!(r#"<c r="{letter}{row}" s="{style}" t="inlineStr"><is><t>{text}</t></is></c>"#)
}

/// A table has fewer columns than there are letters.
fn letter(place: usize) -> char {
    char::from(b'A' + place as u8)
}

/// One part of the archive, packed in memory.
type Part = CrcWriter<DeflateEncoder<Vec<u8>>>;

fn part(xml: &str) -> io::Result<Part> {
    let mut part = CrcWriter::new(DeflateEncoder::new(Vec::new(), Compression::fast()));
    write!(part, "{DECLARATION}\n{xml}")?;
    Ok(part)
}

/// Holds the sheet, packed, until it is whole.
pub(in crate::formats) struct Workbook(Part);

impl Workbook {
    pub(in crate::formats) fn new() -> io::Result<Self> {
        part("").map(Self)
    }

    pub(in crate::formats) fn sheet(&mut self) -> &mut dyn Write {
        &mut self.0
    }

    pub(in crate::formats) fn finish(mut self, out: &mut dyn Write) -> io::Result<()> {
        self.0.write_all(b"</sheetData></worksheet>")?;
        let mut archive = ZipArchiveWriter::new(out);
        for (name, xml) in parts() {
            store(&mut archive, name, part(&xml)?).map_err(io::Error::other)?;
        }
        store(&mut archive, "xl/worksheets/sheet1.xml", self.0).map_err(io::Error::other)?;
        archive.finish().map(drop).map_err(io::Error::other)
    }
}

fn store(
    archive: &mut ZipArchiveWriter<&mut dyn Write>,
    name: &str,
    part: Part,
) -> Result<(), rawzip::Error> {
    let (checksum, encoder) = (part.crc().sum(), part.into_inner());
    let description = DataDescriptorOutput::new(checksum, encoder.total_in());
    let (mut entry, _) =
        archive.new_file(name).compression_method(CompressionMethod::DEFLATE).start()?;
    entry.write_all(&encoder.finish()?)?;
    entry.finish(description).map(drop)
}
