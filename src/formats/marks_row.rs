//! Reads one row of a grid of pencil marks.
//!
//! Signs and letters that point at cells, as in `*18`, `a18` or `18-5`, are dropped. A digit after
//! `-` stays a mark: the poster is about to remove it, and the grid shows the position before that.

use super::lone_cell::lone_symbol;
use crate::grid::{Digit, DigitSet, Set, shortened};
use crate::pack::{Alphabet, is_cell_count, is_space};

const BARS: [char; 6] = ['|', '!', '│', '┃', '║', ':'];
/// A group with more letters than this is a word, and no cell that is pointed at.
const MOST_LETTERS: usize = 2;
/// Enough for the largest row, with a remark.
const MAX_ROW_BYTES: usize = 1024;

pub(super) struct MarksRow {
    pub(super) cells: Vec<DigitSet>,
    /// Whether it cannot be digits alone: neither a row of them, nor a whole grid in even pieces.
    pub(super) shows_marks: bool,
}

/// How the rows of one grid are written.
#[derive(Clone, Copy)]
pub(super) struct Notation<'a> {
    pub(super) size: usize,
    pub(super) alphabet: &'a Alphabet,
}

/// A quick test that spares most lines of other texts the trial at every size: within its frame, a
/// row has several groups, and no blank and no word.
pub(super) fn may_be_row(line: &str, alphabet: &Alphabet) -> bool {
    let inside = frame_of(line).map_or(line, |(start, end)| &line[start..end]);
    let is_blank = |mark| mark == '.' || (mark == '0' && *alphabet == Alphabet::default());
    let is_letter = |mark: char| mark.is_alphabetic() && alphabet.symbol(mark).is_none();
    let groups = inside.split(|mark| is_space(mark) || "|,;".contains(mark));
    !inside.contains(is_blank)
        && groups.clone().nth(2).is_some()
        && groups.clone().all(|group| group.matches(is_letter).count() <= MOST_LETTERS)
}

/// Where the first and the last bar stand.
fn frame_of(line: &str) -> Option<(usize, usize)> {
    line.find(BARS).zip(line.rfind(BARS)).filter(|(start, end)| start < end)
}

impl Notation<'_> {
    /// Reads the whole line or, failing that, leaves out a label or a remark outside its frame.
    pub(super) fn row(self, line: &str) -> Result<MarksRow, String> {
        if line.len() > MAX_ROW_BYTES {
            return Err("this line is too long for a row of pencil marks".into());
        }
        let whole = self.unlabelled_row(line);
        let Some((start, end)) = frame_of(line).filter(|_| whole.is_err()) else { return whole };
        let mut parts = [&line[start..end], &line[start..], &line[..end]].into_iter();
        // With a bar between all cells, the part that is left out may be a cell too many.
        let has_boxes = line.matches(BARS).count() < self.size.max(5);
        parts
            .find_map(|part| self.unlabelled_row(part).ok().filter(|_| has_boxes))
            .map_or(whole, Ok)
    }

    fn unlabelled_row(self, text: &str) -> Result<MarksRow, String> {
        // A comma may part the cells, or the marks of one cell.
        let mut groups = self.groups(text, &[]);
        if groups.len() < self.size {
            groups = self.groups(text, &[',', ';']);
        }
        if groups.len() != self.size {
            let (found, size) = (groups.len(), self.size);
            return Err(format!("pencil marks for {found} cells, but a row has {size}"));
        }
        let cells = groups.iter().map(|group| self.cell(group)).collect::<Result<Vec<_>, _>>()?;
        let (size, each) = (self.size, cells[0].len());
        let is_even = cells.iter().all(|cell| cell.len() == each);
        let is_number = |group: &String| lone_symbol(group, self.alphabet).is_some();
        let are_digits = (is_even && (size * each <= 16 || is_cell_count(size * each)))
            || (size > 9 && groups.iter().all(is_number));
        Ok(MarksRow { cells, shows_marks: !are_digits })
    }

    /// The text of each cell. A sign or a letter by itself is none, nor is a `-5` that is too many.
    fn groups(self, text: &str, commas: &[char]) -> Vec<String> {
        let words = text.split(|m| is_space(m) || BARS.contains(&m) || commas.contains(&m));
        let is_cell = |word: &&str| {
            word.chars().any(|mark| mark == '.' || mark.is_numeric() || self.digit(mark).is_some())
                || word.matches(char::is_alphabetic).count() > MOST_LETTERS
        };
        let words: Vec<&str> = words.filter(is_cell).collect();
        let has_too_many = words.len() > self.size;
        let cells = words.chunk_by(|_, next| has_too_many && next.starts_with('-'));
        cells.map(<[&str]>::concat).collect()
    }

    fn cell(self, group: &str) -> Result<DigitSet, String> {
        let fault = |cause: &str| Err(format!("{:?} among pencil marks {cause}", shortened(group)));
        let (mut marks, mut letters, mut may_repeat) = (DigitSet::EMPTY, 0, false);
        for mark in group.chars() {
            match self.digit(mark) {
                Some(digit) if marks.contains(digit) && !may_repeat => {
                    return fault("has a digit twice");
                }
                Some(digit) => marks.insert(digit),
                None if mark == '.' || mark == '0' => {
                    return fault("has a blank; give each cell its digit or all of its marks");
                }
                None if mark.is_numeric() => return fault("has a digit that the grid has not"),
                None => letters += usize::from(mark.is_alphabetic()),
            }
            may_repeat |= mark == '-';
        }
        if letters > MOST_LETTERS { fault("is a word") } else { Ok(marks) }
    }

    fn digit(self, mark: char) -> Option<Digit> {
        let digit = self.alphabet.symbol(mark).and_then(Digit::from_symbol);
        digit.filter(|digit| digit.index() < self.size)
    }
}
