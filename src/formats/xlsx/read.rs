//! Turns a workbook into the text that a spreadsheet would save it as, a line for each row.

use std::io::{BufReader, Read};

use flate2::bufread::DeflateDecoder;
use quick_xml::events::Event;
use rawzip::{CompressionMethod, ZipArchive};

use crate::formats::columns::quoted;
use crate::formats::table::names_puzzles;
use crate::formats::unpacking::check_unpacked;
use crate::formats::xml::{Xml, attribute};
use crate::pack::Cause;

/// A workbook is read whole. A full sheet of ours takes a quarter of this.
const MOST_BYTES: u64 = 1 << 30;
const MOST_ROWS: usize = 1 << 20;

/// The sheets that have a column of puzzles, in order, or else the first that is not empty.
pub(in crate::formats) fn as_csv(input: impl Read) -> Result<String, Cause> {
    let mut file = Vec::new();
    if input.take(MOST_BYTES + 1).read_to_end(&mut file)? as u64 > MOST_BYTES {
        return Err("a workbook of more than 1 GiB".into());
    }
    let damaged = |error| format!("the workbook is damaged or cut short: {error}");
    let archive = ZipArchive::from_slice(&file).map_err(damaged)?;
    let (mut entries, mut parts, mut unpacked) = (archive.entries(), Vec::new(), 0u64);
    while let Some(entry) = entries.next_entry().map_err(damaged)? {
        let name = String::from_utf8_lossy(entry.file_path().as_ref()).into_owned();
        let is_sheet = name.starts_with("xl/worksheets/") && name.ends_with(".xml");
        if is_sheet || name == "xl/sharedStrings.xml" {
            unpacked = unpacked.saturating_add(entry.uncompressed_size_hint());
            // The texts come first, and sheet 9 before sheet 10.
            parts.push(((is_sheet, name.len(), name), entry));
        }
    }
    check_unpacked(unpacked, file.len() as u64)?;
    parts.sort_by(|(one, _), (other, _)| one.cmp(other));
    if !parts.last().is_some_and(|((is_sheet, ..), _)| *is_sheet) {
        return Err("this zip archive is no .xlsx workbook; unpack it first".into());
    }
    let mut book = Book { packed: file.len() as u64, ..Book::default() };
    for ((.., name), entry) in parts {
        let part = archive.get_entry(entry.wayfinder()).map_err(damaged)?;
        let bytes: Box<dyn Read + Send> = match entry.compression_method() {
            CompressionMethod::STORE => Box::new(part.data()),
            _ => Box::new(DeflateDecoder::new(part.data())),
        };
        // This fails as soon as the part is longer than it claims.
        let xml = Xml::new(Box::new(BufReader::new(part.verifying_reader(bytes))));
        book.read(xml).map_err(|cause| cause.within(name))?;
    }
    let (tables, others): (Vec<_>, Vec<_>) = book.sheets.into_iter().partition(|it| it.is_table);
    let sheets = if tables.is_empty() { others.into_iter().take(1).collect() } else { tables };
    Ok(sheets.into_iter().map(|sheet| sheet.csv).collect())
}

#[derive(Default)]
struct Book {
    packed: u64,
    /// The length of all that has been written out. One short cell may stand for a long text.
    written: u64,
    /// The texts that cells refer to by number.
    shared: Vec<String>,
    sheets: Vec<Sheet>,
}

#[derive(Default)]
struct Sheet {
    csv: String,
    is_table: bool,
    rows: usize,
    /// The fields that a row has at least, and those that the last has so far.
    width: usize,
    fields: usize,
}

impl Book {
    /// Reads a sheet, or the shared texts.
    fn read(&mut self, mut xml: Xml) -> Result<(), Cause> {
        let (mut buffer, mut sheet, mut text) = (Vec::new(), Sheet::default(), String::new());
        let (mut is_in_text, mut is_aside, mut is_shared, mut column) = (false, false, false, None);
        loop {
            let length = sheet.csv.len();
            let (_, event) = xml.next(&mut buffer).map_err(|error| error.cause().to_owned())?;
            match &event {
                Event::Start(tag) | Event::Empty(tag) => match tag.local_name().as_ref() {
                    "dimension" => {
                        sheet.width = attribute(tag, "ref")
                            .map_or(0, |it| column_of(it.rsplit(':').next().unwrap_or_default()))
                    }
                    "row" => sheet.start_row(attribute(tag, "r").and_then(|it| it.parse().ok()))?,
                    "c" => {
                        is_shared = attribute(tag, "t").is_some_and(|kind| kind == "s");
                        column = attribute(tag, "r").map(|name| column_of(&name));
                        if let Event::Empty(_) = event {
                            sheet.put(column, "");
                        }
                    }
                    "t" | "v" => is_in_text = !is_aside && matches!(event, Event::Start(_)),
                    // How a text is pronounced.
                    "rPh" => is_aside = true,
                    "si" if matches!(event, Event::Empty(_)) => self.shared.push(String::new()),
                    _ => {}
                },
                Event::Text(piece) if is_in_text => text += piece,
                Event::GeneralRef(name) if is_in_text => {
                    text += &quick_xml::escape::unescape(&format!("&{};", &**name))?
                }
                Event::End(tag) => match tag.local_name().as_ref() {
                    "t" | "v" => is_in_text = false,
                    "rPh" => is_aside = false,
                    "si" => self.shared.push(std::mem::take(&mut text)),
                    "c" if is_shared && !text.is_empty() => {
                        let shared = std::mem::take(&mut text)
                            .parse()
                            .ok()
                            .and_then(|it: usize| self.shared.get(it));
                        sheet.put(column, shared.ok_or("a cell refers to a text that is missing")?);
                    }
                    "c" => sheet.put(column, &std::mem::take(&mut text)),
                    _ => {}
                },
                Event::Eof => break,
                _ => {}
            }
            self.written += (sheet.csv.len() - length) as u64;
            check_unpacked(self.written, self.packed)?;
        }
        sheet.end_row();
        self.sheets.extend(Some(sheet).filter(|sheet| sheet.csv.contains(char::is_alphanumeric)));
        Ok(())
    }
}

impl Sheet {
    /// Rows without cells may be left out.
    fn start_row(&mut self, number: Option<usize>) -> Result<(), Cause> {
        let number = number.unwrap_or(self.rows + 1);
        if !(self.rows + 1..=MOST_ROWS).contains(&number) {
            return Err(format!("row {number} is out of order, or past the end of a sheet").into());
        }
        self.end_row();
        self.csv += &"\n".repeat(number - self.rows - 1);
        (self.rows, self.fields) = (number, 0);
        Ok(())
    }

    fn end_row(&mut self) {
        if self.rows > 0 {
            self.csv += &",".repeat(self.width.saturating_sub(self.fields.max(1)));
            self.csv.push('\n');
        }
    }

    /// Empty cells may be left out too. Columns count from 1.
    fn put(&mut self, column: Option<usize>, text: &str) {
        let column = column.unwrap_or(0).max(self.fields + 1);
        self.csv += &",".repeat(column - self.fields.max(1));
        self.csv += &quoted(text.to_owned());
        self.is_table |= names_puzzles(text);
        self.fields = column;
    }
}

/// The column of a cell such as `AB12`, from 1. A column's name has up to three letters.
fn column_of(cell: &str) -> usize {
    let letters = cell.bytes().take_while(u8::is_ascii_uppercase).take(3);
    letters.fold(0, |number, letter| 26 * number + usize::from(letter - b'A') + 1)
}
