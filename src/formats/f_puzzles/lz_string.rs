//! Unpacks what lz-string's `compressToBase64` writes.
//!
//! The crate that packs it would unpack without limit, and a link of one megabyte can stand for
//! many gigabytes.

use std::ops::Range;

/// A 25x25 puzzle with every cell coloured and marked takes a tenth of this.
const MOST_CHARACTERS: usize = 2 << 20;
const BASE_64: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
/// The codes below those of the phrases: a new character of 8 bits, one of 16, and the end.
const FIRST_PHRASE: usize = 3;

/// The text is a series of codes, each just wide enough for the phrases so far. A code adds a
/// phrase to the output, and that phrase with the character after it becomes a new one.
pub(super) fn unpack(text: &str) -> Result<String, String> {
    let damaged = || "the link is damaged or cut short".to_owned();
    let digits = text.bytes().map_while(|mark| BASE_64.iter().position(|&own| own == mark));
    let mut bits = digits.flat_map(|digit| (0..6).rev().map(move |place| digit >> place & 1));
    let mut number = |width: u32| {
        (0..width).try_fold(0, |all, place| Some(all | bits.next()? << place)).ok_or_else(damaged)
    };
    let (mut output, mut phrases) = (Vec::<u16>::new(), Vec::<Range<usize>>::new());
    let mut last: Option<Range<usize>> = None;
    while output.len() <= MOST_CHARACTERS {
        let (start, highest) = (output.len(), FIRST_PHRASE + phrases.len());
        // The next code may already mean this phrase, which ends in its own first character.
        let growing = last.map(|last| last.start..last.end + 1);
        match number(highest.ilog2() + 1)? {
            code @ (0 | 1) => {
                output.push(number(8 << code)? as u16);
                phrases.push(start..start + 1);
            }
            2 => return Ok(String::from_utf16_lossy(&output)),
            code => {
                let phrase = if code == highest { &growing } else { &None };
                let phrase = phrases.get(code - FIRST_PHRASE).or(phrase.as_ref());
                phrase.ok_or_else(damaged)?.clone().for_each(|place| output.push(output[place]));
            }
        }
        phrases.extend(growing);
        last = Some(start..output.len());
    }
    Err(format!("the link unpacks to more than {} MiB", MOST_CHARACTERS >> 20))
}
